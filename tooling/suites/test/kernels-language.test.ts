import { parseKernels } from '@isofield/compiler/internal/parser';
import { differentiate } from '@isofield/compiler/internal/passes';
import { beforeAll, describe, expect, test } from 'vitest';
import { disagreements, trialOf } from './kernels/agreement.ts';
import { loadLibrary } from './kernels/library.ts';
import { seeded } from './kernels/random.ts';
import { runners } from './kernels/runners.ts';
import { smoothGradient } from './kernels/slopes.ts';

const samples = await loadLibrary(new URL('./kernels/samples/', import.meta.url));
const tagged = samples.kernels.filter(({ exported }) => exported);
const named = (jobs) => jobs.map((job, index) => [job.kernel.name, job, index]);

const awkward = [-5.5, -3, -2.5, -2, -0.5, 0, 0.5 - 2 ** -25, 0.5, 1, 1.5, 2, 2.5, 7];
const random = seeded(3);
const scattered = Array.from({ length: 80 }, () => [random(-4, 4), random(-4, 4)].map(Math.fround));
const rows = [...awkward.flatMap((a) => awkward.map((b) => [a, b])), ...scattered];
const trials = tagged.map((kernel) => trialOf(samples, { kernel, rows }));

/** Differentiates each of the named kernels. */
function withDuals(kernels, names: string[]) {
  const duals = names.map((name) => {
    kernels = differentiate(kernels, name).kernels;
    return kernels.at(-1);
  });
  return { kernels, duals };
}

const KINKS: [formula: string, a: number, b: number, gradient: number[] | 'finite'][] = [
  ['Math.abs(a)', 0, 0, [1, 0]],
  ['Math.abs(b - a)', 2, 2, [-1, 1]],
  ['Math.min(a, b)', 3, 3, [1, 0]],
  ['Math.max(b, a)', 3, 3, [0, 1]],
  ['Math.hypot(a, b)', 0, 0, [1, 0]],
  ['Math.hypot(a, 2 * b)', 0, 0, [0, 2]],
  ['Math.hypot(Math.max(a, 0), b)', -1, 0, [0, 1]],
  ['Math.hypot(Math.max(a, 0), Math.max(b, 0))', -1, -1, [0, 0]],
  ['norm(Math.max(a, 0), b)', -1, 0, [0, 1]],
  ['Math.hypot(0, 0, b)', 0, 0, [0, 1]],
  ['Math.floor(a) + Math.sign(b) + Math.round(a)', 0, 0, [0, 0]],
  ['a > 0 ? Math.log(a) : b', 0, 1, [0, 1]],
  ['Math.sqrt(Math.max(a, 0)) + b', -1, 0, [0, 1]],
  ['a ** 2 + b ** 3 + a ** 1', 0, 0, [1, 0]],
  ['Math.sqrt(a) + Math.cbrt(b)', 0, 0, 'finite'],
  ['Math.acos(a) + Math.asin(b)', 1, -1, 'finite'],
  ['Math.atan2(a, b)', 0, 0, 'finite'],
  ['a ** b', 0, 0.5, 'finite'],
  ['a ** b', -2, 2, 'finite'],
];

describe.each(Object.entries(runners))('%s', (_, runner) => {
  describe('gives the results of JavaScript', () => {
    let results;
    beforeAll(async () => {
      results = await runner(samples.kernels, trials);
    });
    test.each(named(trials))('%s', (_, trial, index) => {
      expect(trial.rows.length).toBeGreaterThan(rows.length / 2);
      expect(disagreements(trial, results[index])).toEqual([]);
    });
  });

  describe('gives derivatives that match finite differences', () => {
    const originals = tagged.filter(({ result }) => result === 'float');
    const { kernels, duals } = withDuals(
      samples.kernels,
      originals.map(({ name }) => name),
    );
    const jobs = duals.map((kernel) => ({ kernel, rows: scattered }));
    let results;
    beforeAll(async () => {
      results = await runner(kernels, jobs);
    });
    test.each(named(jobs))('%s', (_name, _job, index) => {
      const surface = (a, b) => samples.call(originals[index], [a, b])[0];
      const smooth = scattered.flatMap(([a, b], at) => {
        const gradient = smoothGradient(surface, a, b, 1e-7);
        return gradient
          ? { row: [a, b], expected: [surface(a, b), ...gradient], result: results[index][at] }
          : [];
      });
      expect(smooth.length).toBeGreaterThan(25);
      const trial = {
        kernel: duals[index],
        rows: smooth.map(({ row }) => row),
        expected: smooth.map(({ expected }) => expected),
        // Differences over 1e-7 are themselves good to about 1e-8 of the value.
        kernels,
        doubts: smooth.map(({ expected }) => 1e-7 * (10 + Math.abs(expected[0]))),
      };
      expect(
        disagreements(
          trial,
          smooth.map(({ result }) => result),
        ),
      ).toEqual([]);
    });
  });

  describe('picks one side of a kink', () => {
    const text = KINKS.map(
      ([formula], at) => `/** @kernel */ export function f${at}(a: number, b: number) { return ${formula}; }`,
    )
      .concat('function norm(u: number, v: number) { return Math.hypot(u, v); }')
      .join('\n');
    const { kernels, duals } = withDuals(
      parseKernels([{ path: 'kinks.ts', text }]),
      KINKS.map((_, at) => `f${at}`),
    );
    let results;
    beforeAll(async () => {
      results = await runner(
        kernels,
        KINKS.map(([, a, b], at) => ({ kernel: duals[at], rows: [[a, b]] })),
      );
    });
    test.each(KINKS.map((kink, at) => [...kink, at]))('%s at (%d, %d)', (_formula, _a, _b, expected, at) => {
      const gradient = results[at][0].slice(1).map((slope) => slope + 0);
      if (expected === 'finite')
        expect(Math.fround(gradient[0] ** 2 + gradient[1] ** 2)).toBeLessThan(Infinity);
      else expect(gradient).toEqual(expected);
    });
  });
});
