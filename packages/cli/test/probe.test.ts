import { expect, test } from 'vitest';
import { openShell } from './shell.ts';

test('probe takes negative coordinates', async () => {
  const { stdout, status } = await openShell().run('probe dot.json -3 -4');
  expect([status, String(stdout)]).toEqual([
    0,
    'value     -5\ngradient  -0.6, -0.8\nexact     yes\nid        "dot"\n',
  ]);
});

test('probe prints JSON, and warns of a value that is clamped', async () => {
  const { stdout, stderr } = await openShell().run(
    'probe dot.json -30 0 --set radius=99 --set fade=0 --json',
  );
  expect(JSON.parse(stdout)).toEqual({
    value: 10,
    gradient: [expect.closeTo(-1), expect.closeTo(0)],
    exact: true,
    id: null,
  });
  expect(stderr).toContain('radius is clamped to its range, 2 to 20');
});

test("probe gives a group's id where its layers have none", async () => {
  const layers = [{ type: 'group', id: 'fire', center: [50, 0], of: [{ type: 'circle', radius: 9 }] }];
  const { run } = openShell({ 'hud.json': JSON.stringify({ version: 2, layers }) });
  expect(JSON.parse((await run('probe hud.json 51 0 --json')).stdout)).toMatchObject({
    value: -8,
    id: 'fire',
  });
});
