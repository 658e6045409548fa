import { pixelAt } from '@isofield/harness';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { openShell, RED } from './shell.ts';

const card = (photo = {}) =>
  JSON.stringify({
    version: 2,
    params: { photo: { type: 'texture', ...photo } },
    layers: [{ fill: { type: 'image', image: { param: 'photo' } }, field: { type: 'box', size: 8 } }],
  });

const files = {
  'card.json': card(),
  'red.json': card({ default: { width: 1, height: 1, data: '/wAA/w==' } }),
  'a=b.png': encode({ width: 2, height: 1, channels: 1, data: Uint8Array.of(30, 200) }),
};

test('render takes a texture from a file, and warns of one that has none', async () => {
  const { run, image } = openShell(files);
  const line = 'render card.json -o out.png --size 2x1 --bounds -1,-0.5,1,0.5 --backend cpu -q';
  expect((await run(line)).stderr).toContain('--texture photo=FILE');
  expect((await run(`${line} --texture photo=a=b.png`)).stderr).toBe('');
  expect([...image('out.png').data]).toEqual([30, 30, 30, 255, 200, 200, 200, 255]);
});

test.each([
  ['-o out.png --texture phota=a=b.png', /no texture "phota".*"photo"/],
  ['-o out.png --texture photo=card.json', /photo=card.json: not a PNG, JPEG or WebP file/],
  ['-o out.png --set photo=a.png', /photo is a texture.*--texture/],
  ['-o a=b.png --texture photo=a=b.png', /a=b\.png/],
])('render refuses %s', async (flags, message) => {
  const { status, stderr } = await openShell(files).run(`render card.json ${flags}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test("export writes a slot's image beside the shader", async () => {
  const { run, image } = openShell(files);
  await run('export red.json -t godot -o out/');
  expect(pixelAt(image('out/red-photo.png'), 0, 0)).toEqual(RED);
});
