import { grid, round, translate } from '@isofield/field';
import { definitions } from '@isofield/field/internal/options';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../src/file/schema.ts';
import { layer, parseScene, stringifyScene } from '../../src/index.ts';
import { fileOf, fixtures } from './samples.ts';

const texture = grid({ data: new Uint8Array(4), width: 2, height: 2, range: 8 });
const gridOf = (options) => ({ type: 'grid', width: 2, height: 2, data: [1, 2, 3, 4], ...options });

test.each([Uint8Array, Uint16Array, Float32Array])('data comes back bit for bit, and stays short', (Type) => {
  const data = Type.from({ length: 10_001 }, (_, at) => (at * 77.7) % 255).subarray(1);
  const text = stringifyScene(grid({ data, width: 100, height: 100, range: Type === Float32Array ? 0 : 4 }));
  expect(parseScene(text).layers[0].field.options.data).toEqual(data);
  expect(text.length).toBeLessThan((4 / 3) * data.byteLength + 300);
});

test('the schema takes each form of data, and no parameter', () => {
  const validate = new Ajv({ strictTuples: false }).compile(
    sceneSchema(definitions.filter(({ name }) => /^(grid|circle)$/.test(name))),
  );
  expect(validate(JSON.parse(fixtures['grids.json']))).toBe(true);
  for (const wrong of [{ width: 1 }, { range: { param: 'time' } }, { data: { int8: '' } }])
    expect(validate(JSON.parse(fileOf(gridOf(wrong))))).toBe(false);
});

test.each([
  [{ data: { float32: 'AAAA' } }, /data\.float32 must be numbers of 32 bits in base64/],
  [{ data: { uint8: '!' }, range: 4 }, /data\.uint8 must be numbers of 8 bits in base64/],
  [{ data: { unit8: '' } }, /Did you mean "uint8"/],
  [{ data: {} }, /data must have one key/],
  [{ data: { float32: 'AADAfwAAAAAAAAAAAAAAAA==' } }, /data\[0\] must be a number/],
  [{ data: { uint8: 'AAAAAA==' } }, /range/],
  [{ data: undefined }, /data/],
  [{ width: 1e9 }, /data must be 2000000000 numbers long/],
  [{ width: { param: 'time' } }, /width must be a whole number/],
])('bad grid %# names its cause', (options, message) => {
  expect(() => parseScene(fileOf(gridOf(options)))).toThrow(message);
});

test("paint past a texture's range is refused, in code and in a file", () => {
  layer(texture, { stroke: { width: 8 }, shadow: { blur: 0, offset: [50, 50] } });
  layer(round(translate(texture, [9, 9]), 3), { bevel: { width: 7 } });
  for (const paint of [
    { stroke: { width: 5, align: 'outside' } },
    { glow: { radius: 5 } },
    { stroke: { width: 4 }, glow: { radius: 3 } },
    { shadow: { blur: 5 } },
  ])
    expect(() => layer(texture, paint)).toThrow(/paint reaches 5 outside the edge.* range of 8 texels/);
  expect(() => layer(texture, { bevel: { width: 5 } })).toThrow(/5 inside the edge/);
  expect(() => parseScene(fileOf({ field: gridOf({ data: [0, 0, 1, 1], range: 8 }), glow: {} }))).toThrow(
    /range of 8/,
  );
});
