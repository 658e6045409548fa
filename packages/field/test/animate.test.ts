import { describe, expect, test } from 'vitest';
import { listFunctions } from '../src/animate/catalogue.ts';
import * as animate from '../src/animate/index.ts';
import { readArgument } from '../src/graph/read.ts';
import {
  bounds,
  box,
  circle,
  evaluate,
  instances,
  param,
  polyline,
  repeat,
  scale,
  smoothUnion,
  twist,
  union,
  wave,
} from '../src/index.ts';
import * as spatial from '../src/spatial/index.ts';
import { toNode } from '../src/tree/node.ts';
import { toArgument } from '../src/tree/options.ts';

const {
  add,
  divide,
  keyframes,
  length,
  mix,
  multiply,
  polar,
  sin,
  smoothKeyframes,
  subtract,
  time,
  xOf,
  yOf,
} = animate;
const at = (expression, params?) => readArgument(toArgument('test', {}, expression), params);

// Operands and then the result, worked by hand.
const CASES = {
  add: [
    [1, 2, 3],
    [1, 2, 3, 6],
  ],
  subtract: [[1, 3, -2]],
  multiply: [
    [2, 3, 4, 24],
    [1e18, 1e18, 1e18],
  ],
  divide: [
    [3, -2, -1.5],
    [3, 0, 0],
    [0, 0, 0],
    [-1, 1e-300, -1e18],
  ],
  negate: [[2, -2]],
  mod: [
    [7, 3, 1],
    [-1, 3, 2],
    [1, -3, -2],
    [1, 0, 0],
  ],
  abs: [[-2, 2]],
  sign: [
    [-3, -1],
    [0, 0],
  ],
  sqrt: [
    [9, 3],
    [-9, 0],
  ],
  exp: [[1, Math.E]],
  log: [
    [Math.E, 1],
    [-2, -18 * Math.LN10],
  ],
  pow: [
    [2, 10, 1024],
    [-2, 3, -8],
    [-2, -2, 0.25],
    [-2, 0.5, 0],
    [0, -1, 0],
    [0, 0, 1],
    [10, 99, 1e18],
  ],
  min: [[3, 1, 2, 1]],
  max: [[1, 3, 2, 3]],
  clamp: [
    [5, 0, 2, 2],
    [-5, 0, 2, 0],
  ],
  floor: [[-1.5, -2]],
  ceil: [[-1.5, -1]],
  round: [
    [-1.5, -1],
    [2.4, 2],
  ],
  fract: [[-0.25, 0.75]],
  step: [
    [1, 1, 1],
    [1, 0.9, 0],
  ],
  smoothstep: [
    [2, 6, 3, 0.15625],
    [1, 1, 1, 1],
    [1, 1, 0, 0],
  ],
  sin: [[Math.PI / 6, 0.5]],
  cos: [[Math.PI / 3, 0.5]],
  tan: [[Math.PI / 4, 1]],
  atan2: [
    [1, 0, Math.PI / 2],
    [0, -0, 0],
  ],
  progress: [
    [3, 2, 6, 0.25],
    [9, 2, 6, 1],
    [3, 6, 2, 0.75],
    [2, 2, 2, 1],
  ],
  loop: [
    [5, 4, 0.25],
    [-1, 4, 0.75],
    [1, 0, 0],
  ],
  pingPong: [
    [1, 4, 0.5],
    [2, 4, 1],
    [7.5, 4, 0.25],
  ],
  oscillate: [
    [0, 6, 0],
    [1, 6, 0.25],
    [9, 6, 1],
  ],
  easeIn: [[0.5, 0.125]],
  easeOut: [[0.5, 0.875]],
  easeInOut: [
    [0.25, 0.0625],
    [0.75, 0.9375],
  ],
  easeInBack: [[0.5, -0.0876975]],
  easeOutBack: [[0.5, 1.0876975]],
  easeOutElastic: [[0.3, 1 - 127 / 1023]],
  easeOutBounce: [
    [0.2, 0.3025],
    [0.5, 0.765625],
    [0.9, 0.988125],
  ],
  mix: [
    [2, 6, 0.25, 3],
    [2, 6, 2, 10],
    [1e18, 1, 1, 1],
  ],
};

describe.each(Object.entries(CASES))('%s', (name, rows) => {
  test('gives its values, of numbers and of parameters', () => {
    for (const row of rows) {
      const operands = row.slice(0, -1);
      const declared = operands.map((value, index) => param(`p${index}`, value));
      expect(at(animate[name](...operands)), `${row}`).toBeCloseTo(row.at(-1), 12);
      expect(at(animate[name](...declared)), `${row}`).toBeCloseTo(row.at(-1), 12);
    }
  });

  test('is finite on extreme operands', () => {
    const names = listFunctions()
      .get(name)
      .operands.map((operand) => operand.name);
    const argument = toArgument('test', {}, animate[name](...names.map((one) => param(one, 0))));
    const extremes = [0, 1, -1, 0.5, 5e-324, -1e-30, 1e18, 1e308, -1e308];
    const settings = names.reduce(
      (list, one) => list.flatMap((rest) => extremes.map((value) => ({ ...rest, [one]: value }))),
      [{}],
    );
    expect(settings.filter((params) => !(Math.abs(readArgument(argument, params)) <= 1e18))).toEqual([]);
  });
});

test('each function is listed under the name it is exported by, and is tested here', () => {
  const others = ['xOf', 'yOf', 'length', 'polar', 'keyframes', 'smoothKeyframes'];
  const own = [...listFunctions()].filter(([name]) => !(name in spatial));
  expect(own.map(([name]) => name).sort()).toEqual([...Object.keys(CASES), ...others].sort());
  for (const [name, definition] of listFunctions())
    expect((animate[name] ?? spatial[name]).definition).toBe(definition);
});

test.each(Object.keys(CASES).filter((name) => name.startsWith('ease')))(
  '%s runs from 0 to 1 without a jump',
  (name) => {
    const eased = toArgument('test', {}, animate[name](time));
    const values = Array.from({ length: 1201 }, (_, step) =>
      readArgument(eased, { time: (step - 100) / 1000 }),
    );
    expect([values[0], values[100], values[1100], values[1200]].map(Math.abs)).toEqual([0, 0, 1, 1]);
    expect(Math.max(...values.slice(1).map((value, step) => Math.abs(value - values[step])))).toBeLessThan(
      0.02,
    );
  },
);

test('points are worked on one axis at a time, and a number stands for both', () => {
  const point = add(multiply(param('at', [1, 2]), 3), [0, time]);
  expect([xOf(point), yOf(point), length(point)].map((one) => at(one, { time: -2 }))).toEqual([3, 4, 5]);
  const moon = circle({ radius: 1, center: mix([0, 0], polar(10, time), 0.5) });
  expect(evaluate(moon, 0, 5, { time: Math.PI / 2 })).toBeCloseTo(-1, 12);
  expect(bounds(box({ size: add(time, 2) }), { params: { time: 2 } })).toEqual([-2, -2, 2, 2]);
});

test('keyframes hold their ends, and jump between keys at one moment', () => {
  const keys = [
    [1, 10],
    [3, 30],
    [3, 0],
    [5, 8],
  ] as const;
  const along = (expression) => [0, 1.5, 3, 4, 9].map((moment) => at(expression, { time: moment }));
  expect(along(keyframes(time, ...keys))).toEqual([10, 15, 0, 4, 8]);
  expect(along(smoothKeyframes(time, ...keys))).toEqual([10, 13.125, 0, 4, 8]);
});

describe('in a field', () => {
  const dot = circle({ radius: 1 });

  test('time is 0 until it is set, and harmless where nothing uses it', () => {
    const growing = circle({ radius: add(time, 1) });
    expect([evaluate(growing, 0, 0), evaluate(growing, 0, 0, { time: 2 })]).toEqual([-1, -3]);
    expect([...growing.params.keys()]).toEqual(['time']);
    expect(() => evaluate(growing, 0, 0, { time: Number.NaN })).toThrow(
      'param "time" must be a finite number',
    );
    expect(evaluate(dot, 0, 0, { time: 2 })).toBe(-1);
    expect(bounds(dot, { params: { time: 2 } })).toEqual([-1, -1, 1, 1]);
  });

  test("an expression is clamped to its option's range, after a parameter is to its own", () => {
    const field = circle({ radius: subtract(param('size', 1, { max: 5 }), 2) });
    expect([evaluate(field, 7, 0), evaluate(field, 7, 0, { size: 9 })]).toEqual([7, 4]);
    const row = repeat(dot, { spacing: [10, 10], count: [add(time, 0.2), 1] });
    expect(bounds(row, { params: { time: 2.6 } })).toEqual(
      bounds(repeat(dot, { spacing: [10, 10], count: [3, 1] })),
    );
  });

  test('outlines and instances follow one', () => {
    const line = polyline({ points: [[0, 0], polar(time, 0)], width: multiply(time, 0.5) });
    expect(evaluate(line, 10, 0, { time: 4 })).toBe(5);
    const dots = union([instances(circle, { center: new Float32Array([0, 0, 9, 0]), radius: add(time, 1) })]);
    expect(evaluate(dots, 9, 5, { time: 1 })).toBe(3);
  });

  test('folds with expressions that are written alike absorb each other', () => {
    let chain = dot;
    for (let step = 0; step < 1200; step++) chain = smoothUnion([chain, dot], add(time, 1));
    expect(toNode('', chain).body.list).toHaveLength(1201);
    expect(toNode('', smoothUnion([chain, dot], add(time, 2))).body.list).toHaveLength(2);
  });

  test('lipschitz holds at all times', () => {
    expect(wave(dot, { amplitude: 5, wavelength: add(time, 40) }).lipschitz).toBeGreaterThanOrEqual(
      wave(dot, { amplitude: 5, wavelength: 1e-6 }).lipschitz,
    );
    expect(twist(dot, { angle: sin(time), radius: 9 }).lipschitz).toBe(Infinity);
    const fixed = { amplitude: 5, wavelength: 40 };
    expect(wave(dot, { ...fixed, phase: multiply(time, 3) }).lipschitz).toBe(wave(dot, fixed).lipschitz);
    expect([scale(dot, add(time, 1)).exact, scale(dot, [add(time, 1), add(time, 2)]).exact]).toEqual([
      true,
      false,
    ]);
  });

  test('a colour parameter belongs to its field, and is checked', () => {
    const field = circle({ radius: 1, color: mix(param('tint', 'red'), [0, 0, 0, param('alpha', 1)], time) });
    expect([...field.params.keys()].sort()).toEqual(['alpha', 'time', 'tint']);
    expect(evaluate(field, 0, 0, { tint: [0, 1, 0, 1] })).toBe(-1);
    expect(() => evaluate(field, 0, 0, { tint: [0, 2, 0, 1] })).toThrow('param "tint" must be a CSS colour');
    expect(() => union([field, circle({ radius: 1, color: param('tint', 'blue') })])).toThrow(
      'declared twice',
    );
  });
});

test("an expression can't be changed through what it was given", () => {
  const point: [number, number] = [3, 4];
  const expression = length(point);
  point[0] = 0;
  expect(at(expression)).toBe(5);
  expect(Object.isFrozen(expression)).toBe(true);
});

const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, time);

test('a part that is read for both axes is worked out once', () => {
  expect(
    at(
      nest(30, (inner) => length(polar(inner, 1))),
      { time: 2 },
    ),
  ).toBeCloseTo(2, 12);
});

test.each([
  [() => add(1, Number.NaN), 'add: operands[1] must be a number within ±1e18, but is NaN'],
  [() => add(1), 'add takes 2 or more operands (a, b, …), but is given 1'],
  [() => divide(1, 2, 3), 'divide takes 2 operands (a, b), but is given 3'],
  [() => sin('red'), 'sin: operands[0] must be a number or a point, but is "red"'],
  [() => sin(param('all', new Float32Array(1))), 'the parameter "all", which holds a packed array'],
  [() => mix(1, 'red', 0), 'mix: operands[1] must be a number or a point like the first'],
  [() => keyframes(time, 3), 'keyframes: operands[1] must be a key, [moment, value], but is 3'],
  [() => add(param('a', 1), param('a', 2)), 'param "a" is declared twice'],
  [
    () => circle({ radius: 1, center: sin(time) }),
    'circle: center must be a point, but is an expression that gives a number',
  ],
  [() => circle({ radius: 1, color: sin(time) }), 'circle: color must be a colour'],
  [() => circle({ radius: 1, center: param('tint', [0, 0, 0, 1]) }), 'circle: center must be 2 numbers'],
  [() => param('tint', 'red', { min: 0 }), 'a colour takes no min or max'],
  [() => nest(65, (inner) => sin(inner)), 'nested past the limit of 64 levels'],
  [() => nest(60, (inner) => add(inner, ...Array(40).fill(1))), 'past the limit of 2000'],
])('bad input is refused: %#', (build, message) => {
  expect(build).toThrow(message);
});

test('a part that is used twice is counted and worked out once', () => {
  const doubled = Array.from({ length: 50 }).reduce((inner) => add(inner, inner), time);
  expect(evaluate(circle({ radius: doubled }), 0, 0, { time: 3 })).toBe(-3 * 2 ** 50);
});
