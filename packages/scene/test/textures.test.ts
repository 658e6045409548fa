import { circle, param } from '@isofield/field';
import { sin } from '@isofield/field/animate';
import { expect, test } from 'vitest';
import { component, isTexture, layer, parseScene, scene, stringifyScene, texture } from '../src/index.ts';
import { checkSceneParams } from '../src/limits.ts';

const pixel = (red = 255) => ({ data: Uint8Array.of(red, 0, 0, 255), width: 1, height: 1 });
const filled = (image) => layer(circle({ radius: 5 }), { fill: { type: 'image', image } });
const file = (version, params, image = { param: 'photo' }) =>
  JSON.stringify({
    version,
    params,
    layers: [{ fill: { type: 'image', image }, field: { type: 'circle', radius: 5 } }],
  });

test("a texture is among a scene's parameters, once for each name", () => {
  const card = component('card', { radius: 5 }, ({ radius }) =>
    layer(circle({ radius }), { stroke: { color: { type: 'image', image: texture('a', pixel()) } } }),
  );
  const { params } = scene([filled(texture('a', pixel())), card({ radius: param('r', 1) })]);
  expect([...params].map(([name, one]) => [name, isTexture(one)]).sort()).toEqual([
    ['a', true],
    ['r', false],
  ]);
});

test.each([
  [/texture: name must be a string/, () => texture('')],
  [/"time" is reserved/, () => texture('time')],
  [/texture "a": default\.data must be 8 bytes long/, () => texture('a', { ...pixel(), width: 2 })],
  [/past the limit of 268435456/, () => texture('a', { ...pixel(), width: 20_000, height: 20_000 })],
  [/"a" is declared twice/, () => scene([filled(texture('a', pixel())), filled(texture('a', pixel(9)))])],
  [/"a" is declared twice/, () => scene([filled(texture('a')), circle({ radius: param('a', 1) })])],
  [/"a" is declared twice/, () => scene([circle({ radius: param('a', 1) }), filled(texture('a'))])],
  [/fill\.image must be .* a texture\(name\)/, () => filled(param('a', 1))],
  [/fill\.image must be .* a texture\(name\)/, () => filled({ width: 1, height: 1, createView() {} })],
  [/radius \(param "a"\) must be a number/, () => circle({ radius: texture('a') })],
  [/"a", which holds an image/, () => sin(texture('a'))],
  [/fill.*must be a.* colour/, () => layer(circle({ radius: 1 }), { fill: texture('a') })],
])('refuses %s', (message, make) => expect(make).toThrow(message));

test.each([null, 'photo.png', 3, {}, { width: 1, height: 1 }, { ...pixel(), height: 2 }])(
  'a texture is not given %j',
  (a) => expect(() => checkSceneParams(scene([filled(texture('a'))]), { a })).toThrow(/^texture "a"/),
);

test('a file of version 2 holds textures, and their defaults once', () => {
  const text = stringifyScene(
    scene([filled(texture('a', pixel())), filled(texture('a', pixel())), filled(texture('b'))]),
  );
  const { version, params, layers } = JSON.parse(text);
  expect([version, layers[1].fill.image]).toEqual([2, { param: 'a' }]);
  expect(params).toEqual({
    a: { type: 'texture', default: { width: 1, height: 1, data: '/wAA/w==' } },
    b: { type: 'texture' },
  });
  expect(stringifyScene(parseScene(text))).toBe(text);
});

test('an image is of version 1 only if that could hold it', () => {
  const versionOf = (width) => {
    const text = stringifyScene(filled({ data: new Uint8Array(4 * width * 2048), width, height: 2048 }));
    return /"version": (\d)/.exec(text)[1];
  };
  expect([1, 2049].map(versionOf)).toEqual(['1', '2']);
});

test.each([
  [/is a texture, which version 1 doesn't have/, file(1, { photo: { type: 'texture' } })],
  [/"texture", or left out/, file(2, { photo: { type: 'image' } })],
  [/min/, file(2, { photo: { type: 'texture', min: 0 } })],
  [
    /default\.data.*8 bytes long/,
    file(2, { photo: { type: 'texture', default: { width: 2, height: 1, data: '/wAA/w==' } } }),
  ],
  [/a name from "params".*photos/, file(2, { photos: { type: 'texture' } })],
  [/image must be .* a texture/, file(2, { photo: 1 })],
])('a file is refused with %s', (message, text) => expect(() => parseScene(text)).toThrow(message));
