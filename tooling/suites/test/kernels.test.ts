import { differentiate } from '@isofield/compiler/internal/passes';
import { isPerPixel } from '@isofield/field/internal/graph';
import { primitives } from '@isofield/field/internal/tree';
import { dualKernel, valueKernel } from '@isofield/wgsl/internal';
import { beforeAll, describe, expect, test } from 'vitest';
import { disagreements, trialOf } from './kernels/agreement.ts';
import { definitionOf, rowsFor } from './kernels/inputs.ts';
import { loadWithPaint } from './kernels/library.ts';
import { runners, runWGSL } from './kernels/runners.ts';
import { distanceToNearbyGradient, smoothGradient } from './kernels/slopes.ts';
import { isExplained } from './kernels/tolerance.ts';

const field = await loadWithPaint();
const trials = field.kernels
  .filter(({ exported }) => exported)
  .map((kernel) => trialOf(field, { kernel, rows: rowsFor(kernel) }));
const nodeTrials = trials.filter(({ kernel }) => definitionOf(kernel));
const named = (list) => list.map((trial, index) => [trial.kernel.name, trial, index]);

test('finds the kernel of every node', () => {
  expect(nodeTrials).toHaveLength(primitives.filter(({ type, kernel }) => kernel && type !== 'warp').length);
});

test.each(named(nodeTrials))('%s is finite on every row', (_, { kernel, rows }) => {
  expect(rows).toEqual(rowsFor(kernel));
});

// Outside paint, a change per pixel is always 0, of which no share is an error.
const sizeable = trials.filter(({ kernel }) => !isPerPixel(kernel.name));

test.each(named(sizeable))('an error of one part in 100 in %s would be noticed', (_, trial) => {
  const nonZero = [...trial.rows.keys()].filter((at) => trial.expected[at].some(Boolean));
  expect(nonZero.length).toBeGreaterThan(40);
  // Refusing a row takes every trial, so only some are tried.
  const tried = nonZero.filter((_, index) => index % Math.floor(nonZero.length / 20) === 0);
  const some = {
    ...trial,
    rows: tried.map((at) => trial.rows[at]),
    expected: tried.map((at) => trial.expected[at]),
  };
  const wrong = some.expected.map((members) => members.map((value) => value * 1.01));
  expect(disagreements(some, wrong).length).toBeGreaterThan(tried.length / 2);
});

describe.each(Object.entries(runners))('%s', (_, runner) => {
  let results;
  beforeAll(async () => {
    results = await runner(field.kernels, trials);
  });
  test.each(named(trials))('%s agrees with TypeScript', (_, trial, index) => {
    expect(disagreements(trial, results[index])).toEqual([]);
  });
});

describe("the renderer's kernels", () => {
  const runScalar = (lookUp, result) => {
    const jobs = nodeTrials.map(({ kernel, rows }) => {
      const parameters = kernel.parameters.map(({ name, type }) => ({ name, type }));
      return { kernel: { ...kernel, parameters, result }, rows };
    });
    return runWGSL(jobs, ({ kernel }) => {
      const { name, chunk } = lookUp(definitionOf(kernel));
      return { name, code: chunk };
    });
  };
  let values;
  let duals;
  beforeAll(async () => {
    values = await runScalar(valueKernel, 'float');
    duals = await runScalar(dualKernel, 3);
  });

  test.each(named(nodeTrials))('%s gives its value in both forms', (_, trial, index) => {
    expect(disagreements(trial, values[index])).toEqual([]);
    expect(disagreements(trial, duals[index])).toEqual([]);
  });

  test.each(named(nodeTrials))(
    '%s gives its gradient, or that of one side of a kink',
    (name, trial, index) => {
      const isUnary = definitionOf(trial.kernel).type === 'modifier';
      const derivative = differentiate(field.kernels, name, isUnary ? 1 : 2);
      const wrong = trial.rows.flatMap((row, at) => {
        const gradient = duals[index][at].slice(1);
        const surface = (a, b) =>
          field.call(trial.kernel, isUnary ? row.with(0, a) : row.with(0, a).with(1, b))[0];
        const [a, b = 0] = row;
        // On the origin and on the edge, a step must still be large enough to show beside the other arguments.
        const fallback = Math.max(...row.map(Math.abs)) / 100 || 1e-3;
        const size = Math.max(Math.abs(a), Math.abs(b), Math.abs(trial.expected[at][0])) || fallback;
        const smooth = smoothGradient(surface, a, b, size * 1e-8);
        const errors = smooth?.map((slope, axis) => Math.abs(slope - gradient[axis]) - 1e-4);
        // The circle's 128 samples are 0.05 radians apart.
        const isRight = smooth
          ? isExplained(derivative.kernels, derivative.name, row, [0, ...errors])
          : distanceToNearbyGradient(surface, a, b, size * 1e-4, gradient) < 0.04;
        return isRight
          ? []
          : `${name}(${row}) has the gradient ${gradient}, not ${smooth ?? 'that of any side'}`;
      });
      expect(wrong).toEqual([]);
    },
  );

  test('an unknown kind of node says what to upgrade', () => {
    for (const lookUp of [dualKernel, valueKernel]) {
      expect(() => lookUp({ type: 'shape', name: 'teapot' })).toThrow(/no WGSL for the shape "teapot"/);
    }
  });
});
