// Intervals are narrow enough to be of use, and what is built on them claims no more than is true.
import { compileKernel } from '@isofield/compiler';
import * as field from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { defineShape } from '@isofield/field/custom';
import {
  Interpreter,
  type Kernel,
  rangeEverywhere,
  readArguments,
  statementsIn,
} from '@isofield/field/internal/graph';
import { intervalProgram } from '@isofield/field/internal/intervals';
import { toArguments } from '@isofield/field/internal/options';
import { toNode, withoutSeams } from '@isofield/field/internal/tree';
import { cell, displace, formula, gradientNoise, position, random } from '@isofield/field/spatial';
import { describe, expect, test } from 'vitest';
import { programOf } from './intervals/trials.ts';
import { rowsFor } from './kernels/inputs.ts';
import { loadField } from './kernels/library.ts';
import { seeded } from './kernels/random.ts';
import { SHAPES } from './trees/random-tree.ts';
import { valueMaker } from './trees/random-values.ts';

const { bounds, box, circle, evaluate, param, repeat, union } = field;
const { add, mix, multiply, sin, subtract, xOf, yOf } = animate;
const { kernels } = await loadField();
const near = (numbers: number[], digits = 3) => numbers.map((one) => expect.closeTo(one, digits));

function bounder(program: readonly Kernel[], wide: number) {
  const interpreter = new Interpreter({ kernels: intervalProgram(program, wide) });
  return (...numbers: number[]) => [interpreter.call(numbers), interpreter.member(1)];
}

const builtIn = (name: string) =>
  programOf(
    kernels,
    kernels.find((kernel) => kernel.name === name),
  );
const ownShape = (source: string, declared = {}) => defineShape(compileKernel(source), declared);
const ownProgram = (source: string): Kernel[] =>
  (ownShape(source).definition as never as { program: Kernel[] }).program;

describe('an interval', () => {
  // A search is left out: its last steps are too close to call, so such a shape is bounded by its Lipschitz constant.
  test('of every built-in kernel with no search in it shrinks with its box', () => {
    const stubborn = kernels.filter((kernel) => {
      const program = programOf(kernels, kernel);
      const loops = program.some(({ body }) => statementsIn(body).some(({ kind }) => kind === 'loop'));
      if (!kernel.exported || kernel.result !== 'float' || (loops && !kernel.name.startsWith('noise')))
        return false;
      const wide = Math.min(2, kernel.parameters.length);
      const [bound, value] = [bounder(program, wide), new Interpreter({ kernels: program })];
      const isNarrow = (row: number[]) => {
        const ends = row.slice(0, wide).flatMap((one) => [one - 1e-6, one + 1e-6]);
        const [low, high] = bound(...ends, ...row.slice(wide));
        return high - low < 0.05 * Math.max(2, Math.abs(value.call(row)));
      };
      // Those off the lattice, at the scale of 1.
      const rows = rowsFor(kernel)
        .map((row) => row.map(Math.abs))
        .filter((row, at) => at < 30 && at % 3 > 0 && Math.abs(value.call(row)) < 1e9);
      return rows.filter(isNarrow).length < rows.length / 2;
    });
    expect(stubborn.map(({ name }) => name)).toEqual([]);
  });

  test.each([
    ['fnMix', 3, [1, 2, 5, 9, 0.25, 0.5], [2, 5.5]],
    ['fnProgress', 1, [1, 6, 0, 4], [0.25, 1]],
    ['easeInOut', 1, [0.25, 0.75], [0.0625, 0.9375]],
    ['fnFract', 1, [3.25, 3.5], [0.25, 0.5]],
    ['fnFract', 1, [3.9, 4.1], [0, 1]],
    ['fnMod', 1, [-7, -6, 5], [3, 4]],
    ['fnMod', 1, [4, 6, 5], [0, 5]],
    ['fnDivide', 2, [1, 2, 4, 5], [0.2, 0.5]],
    ['fnPow', 1, [-0.5, 0.25, 2], [0, 0.25]],
    ['fnPow', 1, [-4, 0.25, 0.5], [0, 0.5]],
    ['fnSin', 1, [1, 2], [Math.sin(1), 1]],
    ['easeInBack', 1, [0, 1], [-0.1, 1]],
    ['easeOutBounce', 1, [0.5, 0.8], [0.75, 1]],
  ])('of %s with %i wide, over %j, is the true range', (name, wide, numbers, range) => {
    expect(bounder(builtIn(name), wide)(...numbers)).toEqual(near(range, 2));
  });

  test.each([
    ['Math.sqrt(x * x + y * y)', [-3, 1, 4, 4], [4, 5]],
    ['x > 0 ? Math.sqrt(x) : y', [-4, 4, 1, 1], [0, 2]],
    ['{ if (x < 5) return 1; return 1 / (y - y); }', [0, 1, 0, 1], [1, 1]],
    [
      '{ let d = 1e30; for (let i = 0; i < 9; i++) { if (i > x) break; d = Math.min(d, y - i); } return d; }',
      [2.5, 3.5, 0, 1],
      [-3, -1],
    ],
  ])("of a user's %s is too", (body, numbers, range) => {
    expect(bounder(ownProgram(`(x, y) => ${body}`), 2)(...numbers)).toEqual(near(range));
  });

  test('of a hash is one number within a cell', () => {
    const [low, high] = bounder(builtIn('noiseWhite'), 2)(3.1, 3.9, -1.8, -1.2, 0);
    expect(high - low).toBeLessThan(1e-5);
  });

  test("does not take a user's function for the built-in of its name", () => {
    const source =
      'function fnMix(a, b, t) { return a * b * t; } function own(x, y) { return fnMix(x, y, 10); }';
    expect(bounder(ownProgram(source), 2)(1, 2, 3, 4)).toEqual(near([30, 80]));
  });
});

describe('a box', () => {
  test('around a varied grid is that of its largest copies', () => {
    const radius = mix(4, param('largest', 12), random(cell));
    const grid = repeat(circle({ radius }), { spacing: 32, count: [3, 2] });
    expect(bounds(grid)).toEqual(near([-44, -28, 44, 28]));
    expect(bounds(grid, { params: { largest: 20 } })).toEqual(near([-52, -36, 52, 36]));
  });

  test('has no end where none can be proved', () => {
    const [x, y] = [xOf(position), yOf(position)];
    expect(bounds(formula(add(sin(x), sin(y))))).toEqual([-Infinity, -Infinity, Infinity, Infinity]);
    expect(bounds(formula(subtract(multiply(x, x), y)))).toEqual([
      -Infinity,
      expect.closeTo(0),
      Infinity,
      Infinity,
    ]);
    expect(bounds(ownShape('(x, y) => x * x + 1')())).toEqual([Infinity, Infinity, -Infinity, -Infinity]);
  });

  test("is found for a user's shape far from its origin, and lets it be repeated", () => {
    const dot = ownShape('(x, y, at) => hypot(x - at, y) - 2');
    expect(bounds(dot({ at: 5e6 })).map((side, at) => side - (at % 2 ? 0 : 5e6))).toEqual(
      near([-2, -2, 2, 2], 1),
    );
    expect(evaluate(repeat(dot({ at: 3 }), { spacing: 10 }), 1003, 500)).toBeCloseTo(-2);
  });

  test.each(SHAPES.filter(({ type }) => type === 'shape').map((shape) => [shape.name, shape]))(
    'holds a %s whose numbers all vary',
    (name, { options }) => {
      const draw = seeded(3);
      const within = ({ min = -Infinity, max = Infinity }, value) =>
        Math.min(Math.max(value, min, min < 0 ? -Infinity : 0.5), max);
      const ends = Object.entries(options)
        .filter(([, option]) => !option.choices)
        .map(([key, option]) => [
          key,
          [-1.2, 2.5].map((by) => [option.default].flat().map((one) => within(option, by * (one || 2)))),
        ]);
      const build = (share: () => unknown, between: (...numbers) => unknown) =>
        field[name](
          Object.fromEntries(
            ends.map(([key, [lows, highs]]) => {
              const numbers = lows.map((low, at) => between(low, highs[at], share(), options[key].integer));
              return [key, Array.isArray(options[key].default) ? numbers : numbers[0]];
            }),
          ),
        );
      let seed = 0;
      const outer = bounds(
        build(
          () => gradientNoise({ seed: seed++ }),
          (low, high, t) => mix(low, high, t),
        ),
      );
      for (let turn = 0; turn < 40; turn++) {
        let inner;
        try {
          inner = bounds(
            build(
              () => draw.pick([0, 1, draw(), draw()]),
              (low, high, t, isWhole) => (isWhole ? Math.round : Number)(low + (high - low) * t),
            ),
          );
        } catch {
          // Some options make no sense together.
          continue;
        }
        for (const side of [0, 1, 2, 3])
          expect((side < 2 ? -1 : 1) * inner[side]).toBeLessThanOrEqual(
            (side < 2 ? -1 : 1) * outer[side] + 1e-6,
          );
      }
    },
  );
});

test('the range of a number everywhere follows the parameters', () => {
  const options = { width: { default: 0, varies: true, unit: 'length', help: '' } } as const;
  const [width] = toArguments('test', options, { width: mix(1, param('most', 5), gradientNoise()) });
  expect(readArguments(rangeEverywhere(width), { most: 9 })).toEqual(near([1, 9]));
});

test('seams leave alone what a formula reads, and keep the cell', () => {
  const tiles = union([box({ size: 20, center: [-10, 0] }), box({ size: 20, center: [10, 0] })]);
  const eroded = toNode(
    'test',
    union([displace(tiles, sin(xOf(position))), displace(box({ size: 9 }), 1)]),
  ).body;
  expect(withoutSeams(eroded, 'queries')).toBe(eroded);
  const grid = repeat(union([tiles, circle({ radius: mix(11, 19, random(cell)) })]), { spacing: 50 });
  const mended = withoutSeams(toNode('test', grid).body, 'queries') as never;
  for (const x of [0, 50, 100]) expect(evaluate(mended, x, 20)).toBeCloseTo(evaluate(grid, x, 20));
});

test.each(Array.from({ length: 30 }, (_, seed) => seed))(
  'random tree %i claims no more than is true',
  (seed) => {
    const draw = seeded(seed);
    const tree = valueMaker(draw).tree(3);
    const [left, top, right, bottom] = bounds(tree);
    expect(tree.exact).toBe(false);
    for (let turn = 0; turn < 300; turn++) {
      const [x, y, angle, step] = [draw(-120, 120), draw(-120, 120), draw(0, 7), draw.pick([0.01, 1, 20])];
      const value = evaluate(tree, x, y);
      const change = Math.abs(evaluate(tree, x + step * Math.cos(angle), y + step * Math.sin(angle)) - value);
      expect(change).toBeLessThanOrEqual(tree.lipschitz * step * (1 + 1e-9));
      if (value <= 0) expect(x >= left && x <= right && y >= top && y <= bottom, `${x}, ${y}`).toBe(true);
    }
  },
);
