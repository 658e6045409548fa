import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportKernel, exportShader } from '@isofield/engines';
import { parseScene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { DOT, openShell } from './shell.ts';

test('writes the files of exportShader, named after the scene file', async () => {
  const { run, made, folder } = openShell();
  const { stderr } = await run(
    'export dot.json -t unity -o out --fix radius=12 --fix at --bounds -20,-20,20,20',
  );
  expect(stderr).toBe('isofield: wrote out/dot.shader and out/dot.hlsl (unity is experimental)\n');
  expect(made()).toEqual(['out', 'out/dot.hlsl', 'out/dot.shader']);
  const options = {
    target: 'unity',
    name: 'dot',
    bounds: [-20, -20, 20, 20],
    fixed: { radius: 12, at: [0, 0] },
  };
  for (const [name, text] of Object.entries(exportShader(parseScene(DOT), options).files))
    expect(readFileSync(join(folder, 'out', name), 'utf8')).toBe(text);
});

test('writes the library, and prints one kernel', async () => {
  const { run, made } = openShell();
  await run('export --library -t godot -o .');
  expect(made()).toEqual(['isofield.gdshaderinc']);
  const { stdout } = await run('export --kernel sdBox -t hlsl');
  expect(String(stdout)).toBe(exportKernel('sdBox', { target: 'hlsl' }));
});

test.each([
  ['export -t glsl -o .', 'one of a scene file, --library and --kernel'],
  ['export dot.json -t unity -o -', 'unity has 2 files, so give a folder'],
  ['export dot.json -t glsl -o dot.glsl', 'give a folder'],
])('%s says what is wrong, and writes nothing', async (line, message) => {
  const { run, made } = openShell();
  expect(await run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(made()).toEqual([]);
});
