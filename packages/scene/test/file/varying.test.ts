import { circle, evaluate, param, repeat, star, union } from '@isofield/field';
import * as $ from '@isofield/field/animate';
import { cell, displace, fieldNormal, fieldValue, formula, position, warp } from '@isofield/field/spatial';
import { expect, test } from 'vitest';
import { component, parseScene, stringifyScene } from '../../src/index.ts';

const [x, y] = [$.xOf(position), $.yOf(position)];
const disc = circle({ radius: param('size', 20) });
const fileOf = (field, version = 2, others = {}) => JSON.stringify({ version, ...others, layers: [field] });

function deepFormula() {
  let value = x;
  for (let at = 0; at < 1100; at++) value = (at % 2 ? $.min : $.max)($.sin($.add(y, at)), value);
  return formula(value);
}

const bumpy = component('bumpy', { amount: 1, base: circle({ radius: 5 }) }, ({ amount, base }) =>
  displace(base, $.multiply(amount, $.sin(fieldValue(base)))),
);

test.each([
  ['a formula', formula($.subtract($.length(position), 9), { id: 'round', color: 'red', center: [1, 2] })],
  [
    'a field that is read twice',
    union([disc, displace(star({ count: 5, radius: 30, innerRadius: 9 }), fieldValue(disc))]),
  ],
  ['a warp', warp(disc, $.add(position, fieldNormal(circle({ radius: 3 }))))],
  [
    'a varied grid',
    repeat(circle({ radius: $.add(2, $.xOf(cell)), color: $.mix('red', 'blue', $.yOf(cell)) }), {
      spacing: 20,
      count: 3,
    }),
  ],
  ['a use with an input that varies', bumpy({ amount: x, base: disc })],
  ['a formula 1,100 deep', deepFormula()],
])('%s is written as version 2, and read back the same', (_, field) => {
  const text = stringifyScene(field);
  const read = parseScene(text);
  expect(JSON.parse(text).version).toBe(2);
  expect(stringifyScene(read)).toBe(text);
  for (const [px, py] of [
    [1, 2],
    [-17, 8],
    [25, 21],
  ])
    expect(evaluate(read.layers[0].field, px, py)).toBe(evaluate(field, px, py));
});

test('a deep formula may also be written in place', () => {
  let value = { xOf: { position: [] } };
  for (let at = 0; at < 1000; at++) value = { [at % 2 ? 'min' : 'max']: [value, at % 2 ? 5 : -5] };
  const [{ field }] = parseScene(fileOf({ type: 'formula', value })).layers;
  expect([-9, 2, 9].map((px) => evaluate(field, px, 0))).toEqual([-5, 2, 5]);
});

const X = { xOf: { position: [] } };
const DOT = { type: 'circle', radius: 1 };

test.each([
  [fileOf({ ...DOT, radius: X }, 1), /radius.xOf uses position, which version 1 doesn't have/],
  [fileOf({ type: 'displace', amount: 1, of: DOT }, 1), /is "displace", which version 1 doesn't have/],
  [fileOf({ type: 'twist', angle: X, radius: 1, of: DOT }), /twist: angle can't vary across the picture/],
  [fileOf({ ...DOT, radius: { xOf: { cell: [] } } }), /cell is used outside any repeat/],
  [fileOf({ ...DOT, radius: DOT }), /radius must be a number .* For the value of a field, write/],
  [fileOf({ ...DOT, radius: { fieldValue: 3 } }), /radius.fieldValue must be a field/],
  [fileOf({ ...DOT, center: { position: true } }), /position must be an empty list/],
  [
    fileOf('a', 2, { fields: { a: { ...DOT, radius: { fieldValue: 'a' } } } }),
    /makes the field "a" a part of itself/,
  ],
])('a mistake is named: %#', (text, message) => {
  expect(() => parseScene(text)).toThrow(message);
});
