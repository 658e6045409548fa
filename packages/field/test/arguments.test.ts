import { describe, expect, test } from 'vitest';
import {
  box,
  circle,
  evaluate,
  exclude,
  halfPlane,
  instances,
  param,
  ring,
  rotate,
  round,
  scale,
  smoothUnion,
  star,
  subtract,
  translate,
  union,
} from '../src/index.ts';

const disc = circle({ radius: 1 });
const pair = new Float32Array([0, 0, 10, 0]);

test.each([
  [() => circle({ radius: -1 }), /circle: radius must be a number from 0.*but is -1/],
  [() => circle({ radius: Number.NaN }), /circle: radius.*NaN/],
  [() => circle({ radius: '5' }), /circle: radius.*"5"/],
  [() => circle({}), /circle: radius.*undefined/],
  [() => circle(5), /circle: options must be an object/],
  [() => circle({ radius: 1, colour: 'red' }), /circle: unknown option "colour".*color/],
  [() => circle({ radius: 1, color: [255, 0, 0, 1] }), /circle: color.*from 0 to 1/],
  [() => circle({ radius: 1, center: [1] }), /circle: center must be 2 numbers/],
  [() => box({ size: [1, Infinity] }), /box: size\[1\]/],
  [() => star({ count: 4.5, radius: 2, innerRadius: 1 }), /star: count must be a whole number/],
  [() => halfPlane({ normal: [0, 0] }), /halfPlane: normal must not be/],
  [() => union(disc, disc), /union: the first argument must be a list/],
  [() => union([disc, undefined]), /union: item 1 must be a field/],
  [() => smoothUnion([disc]), /smoothUnion: k/],
  [() => ring(disc, -2), /ring: radius/],
  [() => subtract(disc, instances(circle, { center: pair, radius: 1 })), /Put instances in a list/],
  [() => evaluate(disc, Number.NaN, 0), /evaluate: the point/],
  [() => evaluate({ type: 'scene' }, 0, 0), /evaluate: the first argument must be a field, but is a scene/],
  [() => subtract(disc, disc, disc), /subtract takes two fields/],
  [() => exclude(disc, disc, disc), /exclude takes two fields/],
  [() => scale(disc, 1, 2), /scale\(field, \[x, y\]\)/],
  [() => rotate(disc, 1, [5, 5]), /rotate takes no pivot/],
])('%s names its cause', (build, message) => {
  expect(build).toThrow(message);
});

test('reduce cuts many fields from the first', () => {
  const plate = [box({ size: 40 }), disc, translate(disc, [10, 0])].reduce(subtract);
  expect([0, 5, 10].map((x) => evaluate(plate, x, 0))).toEqual([1, -4, 1]);
});

test('a field is immutable, and keeps no hold on what it was given', () => {
  const center = [5, 0];
  const radius = new Float32Array([1, 2]);
  const list = [circle({ center, radius: 1 }), instances(circle, { center: pair, radius })];
  const field = union(list);
  center[0] = radius[1] = 99;
  list.length = 0;
  expect([5, 10].map((x) => evaluate(field, x, 0))).toEqual([-1, -2]);
  expect(Object.isFrozen(field) && Object.isFrozen(field.operands)).toBe(true);
});

describe('parameters', () => {
  const size = param('size', 2, { min: 1, max: 5 });
  const field = translate(circle({ radius: size }), param('at', [0, 0]));

  test('take their defaults, and then what is set', () => {
    expect([...field.params.keys()].sort()).toEqual(['at', 'size']);
    expect(evaluate(field, 0, 0)).toBe(-2);
    expect(evaluate(field, 0, 0, { size: 3, at: [6, 8] })).toBe(7);
    expect(evaluate(field, 0, 0, { size: undefined })).toBe(-2);
  });

  test('are clamped to their own range, and to the range of their option', () => {
    expect([0, 9].map((size) => evaluate(field, 0, 0, { size }))).toEqual([-1, -5]);
    expect(evaluate(circle({ radius: param('free', 1) }), 3, 4, { free: -7 })).toBe(5);
  });

  test('see a change made inside the same object', () => {
    const params = { size: 3, at: [0, 0] };
    expect(evaluate(field, 0, 0, params)).toBe(-3);
    params.at[0] = 10;
    params.size = 4;
    expect(evaluate(field, 0, 0, params)).toBe(6);
  });

  test('may have any name', () => {
    for (const name of ['constructor', '__proto__', '1 up', 'größe']) {
      const named = circle({ radius: param(name, 1) });
      expect([{}, { [name]: 4 }].map((params) => evaluate(named, 0, 0, params))).toEqual([-1, -4]);
    }
  });

  test('have one declaration for each name', () => {
    expect(round(field, param('size', 2, { min: 1, max: 5 })).params.size).toBe(2);
    expect(() => round(field, param('size', 3))).toThrow(/"size" is declared twice/);
  });

  test('belong only to the trees that use them', () => {
    const branches = ['left', 'right'].map((name) => round(field, param(name, 1)));
    expect(branches.map(({ params }) => [params.has('left'), params.has('right')])).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test.each([
    [() => evaluate(field, 0, 0, { sise: 1 }), /Unknown parameter "sise".*size/],
    [() => evaluate(field, 0, 0, { size: Number.NaN }), /"size" must be a finite number/],
    [() => evaluate(field, 0, 0, { at: 1 }), /"at" must be two finite numbers/],
    [() => param('time', 0), /reserved/],
    [() => param('k', 9, { max: 5 }), /param "k" must be from/],
  ])('%s names its cause', (build, message) => {
    expect(build).toThrow(message);
  });
});

describe('instances', () => {
  test('equal the same shapes written out', () => {
    const packed = instances(box, { center: pair, size: new Float32Array([4, 6, 8, 2]), rotation: 0.5 });
    const written = [
      box({ size: [4, 6], rotation: 0.5 }),
      box({ center: [10, 0], size: [8, 2], rotation: 0.5 }),
    ];
    for (const x of [-5, 0, 4, 6, 20]) {
      expect(evaluate(smoothUnion([disc, packed], 6), x, 1)).toBe(
        evaluate(smoothUnion([disc, ...written], 6), x, 1),
      );
    }
  });

  test('number as many as their parameter holds', () => {
    const field = union([instances(circle, { center: param('at', pair), radius: 1 })]);
    expect(evaluate(field, 20, 0)).toBe(9);
    expect(evaluate(field, 20, 0, { at: new Float32Array([0, 0, 10, 0, 20, 0]) })).toBe(-1);
    expect(evaluate(field, 20, 0, { at: new Float32Array() })).toBe(evaluate(union([]), 0, 0));
  });

  test.each([
    [{ center: pair, radius: new Float32Array(3) }, /center holds 2 instances, but radius holds 3/],
    [{ center: new Float32Array(3), radius: 1 }, /length of center must be a multiple of 2/],
    [{ center: pair, radius: new Float32Array([1, -1]) }, /radius\[1\]/],
    [{ radius: 1 }, /at least one option must be a Float32Array/],
  ])('refuse %o', (options, message) => {
    expect(() => instances(circle, options)).toThrow(message);
  });
});

test.each([1, 7, 8, 21, 40])(
  'a number that is not finite is found anywhere among %i packed ones',
  (length) => {
    const huge = new Float32Array(length).fill(3e38);
    expect(param('sizes', huge).value).toEqual(huge);
    for (let index = 0; index < length; index++) {
      const spoiled = huge.slice().fill([Number.NaN, Infinity, -Infinity][index % 3], index, index + 1);
      expect(() => param('sizes', spoiled)).toThrow(`"sizes"[${index}] must be a finite number`);
    }
  },
);
