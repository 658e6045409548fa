// Every operator against what it declares, over random operands and options, with the ends of each range.
import { bounds, box, circle, evaluate, gradient, star } from '@isofield/field';
import { operandsTaken } from '@isofield/field/internal/options';
import { primitives, steepnessOf } from '@isofield/field/internal/tree';
import { seededRandom } from '@isofield/harness/random';
import { sample } from '@isofield/raster';
import { describe, expect, test } from 'vitest';
import { OPERATORS, treeMaker, typical } from './trees/random-tree.ts';
import { ownParams } from './trees/reference.ts';

const shapes = [circle, box, star].map(({ definition }) => definition);

/** The ends of an option's range, or zero and something large where it has none. */
function endsOf({ choices, min = -300, max = 300, default: value }) {
  const ends = choices ?? [min, 0, Math.min(max, 1000)].filter((end) => end >= min);
  return ends.map((end) => (Array.isArray(value) ? value.map(() => end) : end));
}

function trialsOf(definition) {
  const random = seededRandom(definition.name.length);
  const { tree, params } = treeMaker(random, { shapes });
  const pair = [
    star({ radius: 40, innerRadius: 15, center: [9, 4] }),
    box({ size: [50, 30], center: [-20, 10] }),
  ];
  const operands = pair.slice(0, operandsTaken(definition) === 'one' ? 1 : 2);
  const atEnds = Object.entries(definition.options).flatMap(([name, option]) =>
    endsOf(option).flatMap((end) => {
      const hasNoNormal = name === 'normal' && end[0] === 0;
      return hasNoNormal ? [] : typical(definition, operands, { [name]: end });
    }),
  );
  const drawn = Array.from({ length: 24 }, (_, index) => tree(1 + (index % 6), undefined, definition));
  return [typical(definition, operands), ...atEnds, ...drawn].map((field) => {
    const own = ownParams(field, params);
    const around = (reach) => [reach * (2 * random() - 1), reach * (2 * random() - 1)];
    const points = [
      [0, 0],
      [0, 30],
      [-30, 0],
      ...Array.from({ length: 60 }, (_, index) => around(index % 4 ? 80 : 600)),
    ];
    const label = `${definition.name} ${JSON.stringify(field.options)}`;
    return { field, params: own, points, label, valueAt: (x, y) => evaluate(field, x, y, own) };
  });
}

describe.each(OPERATORS.map((definition) => [definition.name, trialsOf(definition)]))('%s', (_, trials) => {
  const expectNoFaults = (check) =>
    expect(
      trials.flatMap((trial) => [...check(trial)].slice(0, 1).map((fault) => `${trial.label}: ${fault}`)),
    ).toEqual([]);

  test('is finite, in f32 too', () =>
    expectNoFaults(function* ({ field, params, points, valueAt }) {
      for (const point of points) if (!Number.isFinite(valueAt(...point))) yield `is not at ${point}`;
      const { data } = sample(field, { width: 9, height: 9, bounds: [-90, -90, 90, 90], params });
      if (!data.every(Number.isFinite)) yield 'is not in f32';
    }));

  test('keeps to its Lipschitz constant', () =>
    expectNoFaults(function* ({ field, params, points, valueAt }) {
      // Where a constant is declared, the one for the present parameters must hold too.
      const lipschitz = field.lipschitz < Infinity ? steepnessOf(field.body, params) : Infinity;
      if (lipschitz > field.lipschitz * (1 + 1e-12)) yield `declares ${field.lipschitz}, below ${lipschitz}`;
      for (const [index, [x, y]] of points.slice(0, 20).entries()) {
        const [dx, dy] = [(points[index + 1][0] - x) / 60, (points[index + 1][1] - y) / 60];
        for (let step = 0, last = valueAt(x, y); step < 60; step++) {
          const value = valueAt(x + (step + 1) * dx, y + (step + 1) * dy);
          const allowed = lipschitz * Math.hypot(dx, dy) + 1e-5 + 1e-12 * Math.abs(value);
          if (Math.abs(value - last) > allowed)
            yield `goes from ${last} to ${value} near ${x + step * dx},${y + step * dy}`;
          last = value;
        }
      }
    }));

  test('keeps within its bounds', () =>
    expectNoFaults(function* ({ field, params, points, valueAt }) {
      for (const [x, y] of points) {
        // The level through the point itself is the hardest that holds it.
        const level = valueAt(x, y) + 1e-5;
        if (Math.abs(level) > 1e8) continue;
        const box = bounds(field, { level, params });
        if (!(x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3])) yield `has ${x},${y} outside ${box}`;
      }
    }));

  test('is a true distance wherever it says so', () =>
    expectNoFaults(function* ({ field, params, points, valueAt }) {
      for (const [x, y] of points) {
        const value = valueAt(x, y);
        if (!(field.exact || (field.exactOutside && value > 0)) || Math.abs(value) > 1e8) continue;
        const [dx, dy] = gradient(field, x, y, params);
        const landing = valueAt(x - value * dx, y - value * dy);
        if (Math.abs(landing) > 1e-3) yield `is ${landing} at the end of the ${value} from ${x},${y}`;
      }
    }));
});

// The GPU relies on this when it sifts a pixel's list.
test.each(primitives.filter(({ family }) => family === 'union').map((blend) => [blend.name, blend]))(
  '%s is never deeper than a chamfer as wide as its support',
  (_, { kernel, support }) => {
    const random = seededRandom(3);
    for (let trial = 0; trial < 2000; trial++) {
      const [k, a] = [10 * random(), 100 * random() - 50];
      const b = a + 2.4 * (random() - 0.5) * Math.max(support, 1) * k;
      const chamfer = Math.min(a, b, (a + b - support * k) / 2);
      expect(kernel(a, b, k, trial % 6)).toBeGreaterThanOrEqual(chamfer - 1e-4 * k - 1e-12);
    }
  },
);
