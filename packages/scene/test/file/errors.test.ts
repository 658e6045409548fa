import { expect, test } from 'vitest';
import { parseScene, SceneFileError } from '../../src/index.ts';
import { fileOf } from './samples.ts';

const dot = { type: 'circle', radius: 1 };
const many = (options) => ({
  type: 'union',
  of: [{ type: 'instances', of: 'circle', radius: 1, ...options }],
});

function errorOf(text) {
  try {
    parseScene(text);
  } catch (error) {
    return error;
  }
}

test('an error gives the line, the column and the path', () => {
  const error = errorOf(`{
  "version": 1, // a comment
  "layers": [
    { "type": "union", "of": [
      { "type": "circle", "radius": 1, "center": [0, 0] },
      { "type": "circle", "radius": 1, "center": [0, true] }
    ] }
  ]
}`);
  expect(error).toBeInstanceOf(SceneFileError);
  expect(error).toMatchObject({ line: 6, column: 54, path: ['layers', 0, 'of', 1, 'center', 1] });
  expect(error.message).toBe(
    'Line 6, column 54: layers[0].of[1].center[1] must be a number within ±1e18, but is true',
  );
});

test.each([
  [
    { type: 'cirlce' },
    'layers[0].type must be the name of a shape or operator, but is "cirlce". Did you mean "circle"?',
  ],
  [{ type: 'smooth_union' }, 'Did you mean "smoothUnion"?'],
  [{ Type: 'circle' }, 'layers[0].Type is unknown. Did you mean "type"?'],
  [{ radius: 1 }, 'layers[0] needs a "field" to be a layer, or a "type" to be a field'],
  [{ type: 'circle', raduis: 1 }, 'layers[0].raduis is unknown. Did you mean "radius"?'],
  [{ ...dot, x: 1 }, 'layers[0].x is unknown. circle takes type, id, radius, center, rotation, color'],
  [{ type: 'circle' }, 'layers[0].radius must be a number from 0 to 1e18, but is missing'],
  [{ ...dot, radius: '5px' }, 'but is "5px". Write numbers without quotes or units'],
  [{ ...dot, radius: null }, 'layers[0].radius must be a number from 0 to 1e18, but is null'],
  [{ ...dot, radius: 'size' }, 'To use the parameter, write { "param": "size" }'],
  [
    { ...dot, radius: { param: 'sise' } },
    'radius.param must be a name from "params", but is "sise". Did you mean "size"?',
  ],
  [{ ...dot, radius: { parm: 'size' } }, 'radius.parm is unknown. Did you mean "param"?'],
  [{ ...dot, radius: { param: 'size' } }, 'radius (param "size") must be a number from 0 to 1e18, but is -2'],
  [{ ...dot, radius: { each: [1] } }, 'Only "instances" take a value for each'],
  [{ ...dot, center: { x: 1, y: 2 } }, 'layers[0].center must be 2 numbers, but is an object'],
  [
    { ...dot, color: 'tomatoe' },
    'layers[0].color must be a CSS colour, but is "tomatoe". Did you mean "tomato"?',
  ],
  [{ ...dot, fill: 'red' }, 'layers[0].fill belongs to a layer'],
  [{ feild: dot }, 'Did you mean "field"?'],
  [{ field: dot, opacity: 50 }, 'layers[0].opacity must be a number from 0 to 1, but is 50'],
  [{ field: dot, fill: { type: 'distance', scale: 0 } }, 'layers[0].fill.scale must be a number'],
  [{ type: 'halfPlane', normal: [0, 0] }, 'layers[0]: halfPlane: normal must not be [0, 0]'],
  [{ type: 'union', of: dot }, 'layers[0].of must be a list of fields, but is an object'],
  [{ type: 'invert', of: [dot] }, 'layers[0].of must be a field'],
  [{ type: 'subtract', of: [dot] }, 'layers[0].of must hold at least 2 fields'],
  ['spto', 'layers[0] must be a field or a name from "fields", but is "spto". Did you mean "spot"?'],
  [
    { type: 'invert', of: many({ center: { each: [] } }).of[0] },
    'layers[0].of must be one field, but is instances',
  ],
  [many({ of: 'union' }), 'of[0].of must be the name of a shape'],
  [many({ radius: { each: [1, -1] } }), 'of[0].radius.each[1] must be a number from 0 to 1e18, but is -1'],
  [
    many({ center: { each: [[0, 0]] } }),
    'center.each[0] must be a number, but is [0, 0]. List all the numbers end to end',
  ],
  [
    many({ center: { each: [0, 0] }, radius: { each: [1, 2] } }),
    'center holds 1 instances, but radius holds 2',
  ],
  [many({}), 'must have an option with a value for each instance'],
])('the layer %j', (layer, message) => {
  expect(errorOf(fileOf(layer, { params: { size: -2 }, fields: { spot: dot } })).message).toContain(message);
});

test.each([
  [{ version: 3, hologram: true }, 'version 3 is newer than this release, which reads up to version 2'],
  [{ version: '1' }, 'version must be 1 or 2, but is "1"'],
  [{ version: undefined }, 'version must be 1 or 2, but is missing'],
  [{ parms: {} }, 'parms is unknown. Did you mean "params"?'],
  [{ background: 7 }, 'background must be a CSS colour'],
  [{ params: { k: { value: 1 } } }, 'params.k.value is unknown. A parameter takes default, min, max'],
  [{ params: { k: { default: 9, min: 0, max: 5 } } }, 'params.k: param "k" must be from 0 to 5, but is 9'],
  [{ params: { time: 1 } }, 'the name "time" is reserved'],
  [{ fields: { unused: { type: 'box' } } }, 'fields.unused.size must be'],
  [{ fields: { a: { type: 'invert', of: 'b' }, b: 'a' } }, 'fields.b makes the field "a" a part of itself'],
])('a file with %j', (rest, message) => {
  expect(errorOf(fileOf(dot, rest)).message).toContain(message);
});

test.each([
  ['', 'Line 1, column 1: Not valid JSON: expected a value, but found the end of the file'],
  ['```json\n{}\n```', 'Markdown fence'],
  ['<!doctype html>', 'as in a web page or an SVG file'],
  ['{ "version": 1px }', 'found "px". Numbers are finite'],
  ['{ "version": \u22121 }', 'written as in 5, -5 and 0.5'],
  [fileOf('caf\u00e9', { fields: { 'cafe\u0301': dot } }), 'its accents are encoded differently'],
  ['[]', 'The file must be an object'],
  ['{\r\n "version": 1\r\n "layers": []}', 'Line 3, column 2: Not valid JSON: expected a comma'],
  ['{"version": 1, "layers": [', 'expected a closing ]'],
  ["{'version': 1}", 'Keys and strings take straight double quotes'],
  ['{“version”: 1}', 'Keys and strings take straight double quotes'],
  ['{"version":\u00a01}', 'the invisible character U+00A0'],
  ['{"version": .5}', 'written as in 5, -5 and 0.5'],
  ['{"version": 1, "layers": [],\n"layers": []}', 'Line 2, column 1: The key "layers" appears twice'],
  ['{"version": 1, "layers": []} {}', 'expected the end of the file'],
  ['{"version": 1, "layers": [{"type": "circle", "radius": 1e999}]}', 'but is Infinity'],
  ['{"version": 1, "layers": [], "__proto__": {"background": "red"}}', '__proto__ is unknown'],
])('the text %j', (text, message) => {
  expect(errorOf(text).message).toContain(message);
});

test('bytes are not taken for text', () => {
  expect(errorOf(Buffer.from(fileOf(dot))).message).toContain(
    'must be the text of a scene file, but is a Buffer',
  );
});

const chain = (length, link) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`f${at}`, at ? link(`f${at - 1}`) : dot]));

test.each([
  [
    'doubled 40 times',
    () => fileOf('f40', { fields: chain(41, (name) => ({ type: 'union', of: [name, name] })) }),
    '2000000 nodes',
  ],
  [
    'nested by 20,000 names',
    () => fileOf('f19999', { fields: chain(20_000, (of) => ({ type: 'invert', of })) }),
    '1000 levels',
  ],
  ['nested by a million brackets', () => '['.repeat(1e6), '1000 levels'],
  ['nested by a million objects', () => '{"a":'.repeat(1e6), '1000 levels'],
  [
    'of 10,000 uses of 200,000 instances',
    () => {
      const [crowd] = many({ radius: { param: 'radii' } }).of;
      return fileOf(
        { type: 'union', of: Array(10_000).fill(crowd) },
        { params: { radii: { each: Array(200_000).fill(1) } } },
      );
    },
    '2000000 nodes',
  ],
  ['that is too long', () => ' '.repeat(200_000_001), '200000000'],
])('a file %s is refused by its limit', (_, text, limit) => {
  expect(errorOf(text()).message).toContain(`past the limit of ${limit}`);
});

test('a long path is cut short in the message', () => {
  const error = errorOf(
    fileOf(
      Array(900)
        .fill(0)
        .reduce((of) => ({ type: 'invert', of }), 5),
    ),
  );
  expect(error.path).toHaveLength(902);
  expect(error.message.length).toBeLessThan(200);
});
