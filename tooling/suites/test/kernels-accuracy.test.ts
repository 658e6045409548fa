// The other kernel suites allow what a GPU may do. WebAssembly has no sine or logarithm, and ours are held to more.

import { parseKernels } from '@isofield/compiler/internal/parser';
import { emitSIMD } from '@isofield/compiler/internal/simd';
import { clamp } from '@isofield/field/internal/geometry';
import { expect, test } from 'vitest';
import { batchRunner, compileSIMD } from './kernels/batches.ts';
import { seeded } from './kernels/random.ts';

const random = seeded(11);
const sized = (least, most) => () => 10 ** random(least, most);
const signed = (draw) => () => random.pick([-1, 1]) * draw();
const between = (low, high) => () => random(low, high);
const SPECIAL = [0, -0, 1, -1, 2, 0.5, -0.5, 1e-40];

/** Where these differ on purpose: JavaScript gives NaN past ±1. */
const CLAMPED = { asin: (x) => Math.asin(clamp(x, -1, 1)), acos: (x) => Math.acos(clamp(x, -1, 1)) };

/** Each function, how its arguments are drawn, and the error allowed in units of the last place. */
const FUNCTIONS: [name: string, draws: (() => number)[], ulps: number][] = [
  ['sin', [signed(sized(-10, 6))], 3],
  ['cos', [signed(sized(-10, 6))], 3],
  ['tan', [signed(sized(-10, 6))], 5],
  ['asin', [between(-1.1, 1.1)], 4],
  ['acos', [between(-1.1, 1.1)], 4],
  ['atan', [signed(sized(-10, 10))], 3],
  ['atan2', [signed(sized(-3, 3)), signed(sized(-3, 3))], 3],
  ['exp', [between(-120, 100)], 3],
  ['log', [sized(-44, 38)], 3],
  ['log', [between(-0.5, 3)], 3],
  ['log2', [sized(-44, 38)], 3],
  ['cbrt', [signed(sized(-37, 38))], 2],
  ['pow', [between(0, 4), between(-2, 2)], 16],
  ['pow', [between(-4, 4), () => Math.round(random(-3, 3))], 16],
];

function kernelOf(name: string, count: number) {
  const names = ['a', 'b'].slice(0, count);
  const parameters = names.map((parameter) => `${parameter}: number`);
  const text = `/** @kernel */ export function f(${parameters}) { return Math.${name}(${names}); }`;
  return parseKernels([{ path: 'f.ts', text }]);
}

test.each(FUNCTIONS)('%s in SIMD is as good as an f32 allows', async (name, draws, ulps) => {
  const kernels = kernelOf(name, draws.length);
  const special =
    draws.length === 1
      ? SPECIAL.map((a) => [a])
      : SPECIAL.flatMap((a) => SPECIAL.slice(0, -1).map((b) => [a, b]));
  const drawn = Array.from({ length: 4000 }, () => draws.map((draw) => draw()));
  const rows = [...special, ...drawn].map((row) => row.map(Math.fround));
  const [results] = await batchRunner(compileSIMD)(kernels, [{ kernel: kernels[0], rows }]);
  const wrong = rows.flatMap((row, at) => {
    const [actual] = results[at];
    const exact = Math.fround((CLAMPED[name] ?? Math[name])(...row));
    const allowed = ulps * Math.max(2 ** -23 * Math.abs(exact), 2 ** -149);
    const isRight = Number.isFinite(exact) ? Math.abs(actual - exact) <= allowed : Object.is(actual, exact);
    return isRight ? [] : `${name}(${row}) gave ${actual}, not ${exact}`;
  });
  expect(wrong).toEqual([]);
});

test('a batch may not read more planes than its kernel has parameters', () => {
  const batch = { name: 'wide', kernel: 'f', planes: [2], uniforms: 'memory', stride: 4 } as const;
  expect(() => emitSIMD(kernelOf('sin', 1), [batch])).toThrow(/wide reads 2 planes, but f has 1/);
});
