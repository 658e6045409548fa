import { box, circle, halfPlane, param, union } from '@isofield/field';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { paintBounds } from '../src/bounds.ts';
import { builtInKinds } from '../src/file/format.ts';
import { sceneSchema } from '../src/file/schema.ts';
import { layer, parseScene, scene, stringifyScene } from '../src/index.ts';
import { stepKindsOf } from '../src/program/paints.ts';
import { Program } from '../src/program/program.ts';
import { toScene } from '../src/scene.ts';
import { fileOf, fixtures } from './file/samples.ts';

const disc = circle({ radius: 10 });
const radial = { type: 'radial', radius: 1, colors: ['red', 'blue'] };
const imageOf = (data, width = 1, height = 1) => ({ type: 'image', image: { data, width, height } });

test.each([
  [{ stroke: 'red' }, 'layer: stroke must be an object with any of color, width, align, units, but is "red"'],
  [{ stroke: { colour: 'red' } }, 'layer: stroke: unknown option "colour"'],
  [{ stroke: { align: 'middle' } }, 'layer: stroke.align must be "inside" or "center" or "outside"'],
  [{ stroke: { color: { type: 'distance' } } }, 'layer: stroke.color.type must be "linear" or'],
  [{ glow: { radius: -1 } }, 'layer: glow.radius must be a number from 0'],
  [{ shadow: { offset: 4 } }, 'layer: shadow.offset must be 2 numbers'],
  [{ bevel: { shade: 'blak' } }, 'layer: bevel.shade must be a CSS colour'],
  [{ fill: { type: 'linear', colors: radial.colors } }, 'layer: fill.from must be 2 numbers'],
  [{ fill: { ...radial, colors: ['red'] } }, 'layer: fill.colors must be a list of 2 to 64 colours'],
  [{ fill: { ...radial, colors: Array(65).fill('red') } }, 'but is a list of 65'],
  [{ fill: { ...radial, stops: [0, 0.5, 1] } }, 'layer: fill.stops must be 2 numbers, one for each colour'],
  [{ fill: { ...radial, stops: [0, 50] } }, 'layer: fill.stops[1] must be a number from 0 to 1'],
  [{ fill: imageOf(new Uint8Array(3)) }, 'layer: fill.image.data must be 4 bytes long, but is 3'],
  [{ fill: imageOf([0, 0, 0, 0]) }, 'layer: fill.image.data must be a Uint8ClampedArray or a Uint8Array'],
  [{ fill: imageOf(new Uint8Array(), 2 ** 15, 2 ** 14) }, 'pixels are past the limit of 268435456'],
  [{ fill: { type: 'distance' }, glow: {} }, 'put the glow on another layer'],
  [{ blendMode: 'dissolve' }, 'layer: blendMode must be one of "normal", "add", "multiply", "screen",'],
  [{ stroke: [{}, { width: -1 }] }, 'layer: stroke[1].width must be a number from 0'],
  [{ stroke: [{}, { units: 'pixels' }] }, 'all strokes of one layer must have the same units'],
  [{ innerShadow: Array(5).fill({}) }, 'layer: innerShadow must be a list of at most 4'],
  [{ bevel: [{}] }, 'layer: bevel must be an object'],
  [{ clip: layer(disc) }, 'layer: clip must be a field'],
])('bad paint names its cause: %#', (paint, message) => {
  expect(() => layer(disc, paint)).toThrow(message);
});

const isValid = new Ajv().compile(sceneSchema([builtInKinds().get('circle')]));

test.each([
  [{ stroke: { widht: 2 } }, 'layers[0].stroke.widht is unknown. Did you mean "width"?'],
  [{ glow: { radius: '4px' } }, 'layers[0].glow.radius must be a number from 0 to 1e18, but is "4px"'],
  [{ fill: { ...radial, type: 'radiall' } }, 'Did you mean "radial"?'],
  [{ fill: { ...radial, colours: [] } }, 'layers[0].fill.colours is unknown. Did you mean "colors"?'],
  [{ fill: { ...radial, colors: ['red', 7] } }, 'layers[0].fill.colors[1] must be a CSS colour'],
  [{ fill: { type: 'conic' } }, 'layers[0].fill.colors must be a list of 2 to 64 colours, but is missing'],
  [{ fill: imageOf([0, 0, 0, 0]) }, 'layers[0].fill.image.data must be RGBA bytes in base64'],
  [{ clip: { type: 'circle' } }, 'layers[0].clip.radius must be a number'],
])('the reader and the schema refuse %j', (paint, message) => {
  const text = fileOf({ ...paint, field: { type: 'circle', radius: 1 } });
  expect(() => parseScene(text)).toThrow(message);
  expect(isValid(JSON.parse(text))).toBe(false);
});

test('a file keeps the bytes of an image', () => {
  expect([...parseScene(fixtures['paint.json']).layers[4].fill.image.data]).toEqual([
    255, 0, 0, 255, 0, 0, 255, 128,
  ]);
  const data = Uint8ClampedArray.from({ length: 40_000 }, (_, at) => (at * 7) % 256);
  const { layers } = parseScene(stringifyScene(layer(disc, { fill: imageOf(data, 100, 100) })));
  expect(layers[0].fill.image.data.join()).toBe(data.join());
});

test('paint is copied, and layers with the same image share its texels', () => {
  const data = Uint8Array.of(1, 2, 3, 4);
  const shadow = { offset: [1, 2] };
  const [first, second] = [0, 1].map(() => layer(disc, { fill: imageOf(data), shadow }));
  data[0] = shadow.offset[0] = 9;
  const third = layer(disc, { fill: imageOf(data) });
  expect([first, third].map(({ fill }) => fill.image.data[0])).toEqual([1, 9]);
  expect(first.shadow.offset).toEqual([1, 2]);
  expect(new Program(scene([first, second, third])).values.images.size).toBe(2);
});

test('a layer gathers the parameters of all its paint, and they have no say in its shaders', () => {
  const painted = layer(disc, {
    fill: { ...radial, colors: ['red', param('a', 'blue')], stops: [0, param('b', 1)] },
    shadow: { offset: param('c', [0, 0]) },
    clip: circle({ radius: param('d', 1) }),
  });
  expect([...painted.params.keys()].sort()).toEqual(['a', 'b', 'c', 'd']);
  const effects = (paint) => stepKindsOf(toScene(layer(disc, paint)));
  expect(effects({ feather: param('soft', 0) })).toEqual(effects({ feather: 5 }));
  expect(effects({ fill: 'red', opacity: 0.5, feather: 0, blendMode: 'normal' }).size).toBe(0);
});

test('each shadow counts toward the limit on nodes', () => {
  let large = disc;
  for (let step = 0; step < 19; step++) large = union([large, large]);
  expect(() => scene([layer(large, { shadow: {} })])).toThrow(/nodes are past the limit/);
});

test.each([
  [{ stroke: { width: 4 }, glow: { radius: param('reach', 1) } }, [-20, -20, 20, 20]],
  [{ stroke: { width: 4, align: 'outside', units: 'pixels' } }, [-12, -12, 12, 12]],
  [{ feather: 6, innerShadow: { offset: [50, 0] } }, [-13, -13, 13, 13]],
  [{ shadow: { offset: [30, 0], blur: 4, spread: 1 } }, [-10, -15, 45, 15]],
  [{ glow: { radius: 50 }, clip: box({ size: [8, 500] }) }, [-4, -60, 4, 60]],
  [{ clip: halfPlane({ normal: [1, 0], offset: -99 }) }, [Infinity, Infinity, -Infinity, -Infinity]],
])('bounds hold the paint: %#', (paint, expected) => {
  expect(paintBounds(layer(disc, paint), { reach: 8 }, 0.5)).toEqual(expected);
});
