// An interval holds all that a kernel gives in its box, on each back end, with no tolerance.
import { memberOf } from '@isofield/compiler/internal/passes';
import { expressionsIn, guarded, type Kernel } from '@isofield/field/internal/graph';
import { describe, expect, test } from 'vitest';
import { IN_DOUBLES } from '../../../packages/field/src/intervals/precision.ts';
import { randomProgram } from './intervals/random-kernels.ts';
import { inInterpreter, judge, programOf, type Trial, trialOf } from './intervals/trials.ts';
import { batchRunner, compileSIMD } from './kernels/batches.ts';
import { rowsFor } from './kernels/inputs.ts';
import { loadField, loadLibrary } from './kernels/library.ts';
import { seeded } from './kernels/random.ts';
import { runners } from './kernels/runners.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 1);
const LONG = { timeout: 1_800_000 };

/** Any operand of a formula's function may vary. Of other kernels, the first two do. */
function trialsOf(kernels: Kernel[], kernel: Kernel, precision) {
  const { name, result, parameters } = kernel;
  const program = programOf(kernels, kernel);
  if (typeof result === 'number') program.push(memberOf(kernel, result - 1));
  const rows = rowsFor(kernel).filter((_, at) => at % 8 === 0);
  const small = rows.map((row) => row.map((value) => value / 16));
  const trial = (wide: number, given: number[][]) => trialOf(name, program, wide, given, program, precision);
  if (/^(fn|ease)/.test(name)) return parameters.map((_, at) => trial(at + 1, [...rows, ...small]));
  return [trial(Math.min(2, parameters.length), rows)];
}

const libraries = [await loadField(), await loadLibrary(new URL('./kernels/samples', import.meta.url))];

/** A hash's bits are no number to bound, and its callers stand for it. */
const builtIn = (precision = undefined) =>
  libraries.flatMap(({ kernels }) =>
    kernels
      .filter(({ exported, result }) => exported && result !== 'uint')
      .flatMap((kernel) => trialsOf(kernels, kernel, precision)),
  );

function strangers(count: number, precision) {
  return Array.from({ length: count * SEEDS }, (_, seed) => {
    const [random, program] = [seeded(seed), randomProgram(seed)];
    const draw = () => Math.fround(random.pick([random(-1, 1), random(-9, 9), Math.round(random(-2, 2))]));
    const rows = Array.from({ length: 40 }, () => [draw(), draw(), draw()]);
    return trialOf(`seed ${seed}`, program, 2, rows, guarded(program), precision);
  });
}

const simd = batchRunner((kernels, batches, memory) =>
  compileSIMD(
    kernels,
    batches.map((batch) => ({ ...batch, keepsNaN: true })),
    memory,
  ),
);

const sizeOf = ({ intervals }: Trial) => expressionsIn(intervals.at(-1).body).length;

describe.each([
  { name: 'the interpreter', run: inInterpreter, count: 200 },
  { name: 'the interpreter, as queries run it', run: inInterpreter, count: 200, precision: IN_DOUBLES },
  { name: 'SIMD', run: simd, count: 100 },
  // A software GPU takes minutes to compile the long ones, so those wait for `ISOFIELD_SEEDS=2`.
  { name: 'WGSL', run: runners.WGSL, count: 24, longest: SEEDS > 1 ? Infinity : 400 },
])('in $name', ({ run, count, precision, longest = Infinity }) => {
  const isTried = (trial: Trial) => longest === Infinity || sizeOf(trial) <= longest;

  test('the interval of every built-in kernel holds its values', LONG, async () => {
    const { faults, boundedShare } = await judge(run, builtIn(precision).filter(isTried));
    expect(faults).toEqual([]);
    expect(boundedShare).toBeGreaterThan(0.8);
  });

  test("that of a user's kernel does, across poles and NaN", LONG, async () => {
    const trials = strangers(count, precision).filter((trial) => sizeOf(trial) <= 5 * longest);
    const { faults, boundedShare } = await judge(run, trials);
    expect(faults).toEqual([]);
    expect(boundedShare).toBeGreaterThan(0.5);
  });
});
