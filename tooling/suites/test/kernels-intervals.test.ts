// An interval holds all that a kernel gives in its box, on each back end, with no tolerance.
import { memberOf } from '@isofield/compiler/internal/passes';
import { guarded, type Kernel } from '@isofield/field/internal/graph';
import { describe, expect, test } from 'vitest';
import { randomProgram } from './intervals/random-kernels.ts';
import { inInterpreter, judge, programOf, trialOf } from './intervals/trials.ts';
import { batchRunner, compileSIMD } from './kernels/batches.ts';
import { rowsFor } from './kernels/inputs.ts';
import { loadField, loadLibrary } from './kernels/library.ts';
import { seeded } from './kernels/random.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 1);

/** Any operand of a formula's function may vary. Of other kernels, the first two do. */
function trialsOf(kernels: Kernel[], kernel: Kernel) {
  const { name, result, parameters } = kernel;
  const program = programOf(kernels, kernel);
  if (typeof result === 'number') program.push(memberOf(kernel, result - 1));
  const rows = rowsFor(kernel).filter((_, at) => at % 4 === 0);
  if (!name.startsWith('fn')) return [trialOf(name, program, Math.min(2, parameters.length), rows)];
  const small = rows.map((row) => row.map((value) => value / 16));
  return parameters.map((_, at) => trialOf(name, program, at + 1, [...rows, ...small]));
}

const libraries = [await loadField(), await loadLibrary(new URL('./kernels/samples', import.meta.url))];
const builtIn = libraries.flatMap(({ kernels }) =>
  kernels
    .filter(({ exported, result }) => exported && result !== 'uint')
    .flatMap((kernel) => trialsOf(kernels, kernel)),
);

function strangers(count: number) {
  return Array.from({ length: count * SEEDS }, (_, seed) => {
    const [random, program] = [seeded(seed), randomProgram(seed)];
    const draw = () => Math.fround(random.pick([random(-1, 1), random(-9, 9), Math.round(random(-2, 2))]));
    const rows = Array.from({ length: 60 }, () => [draw(), draw(), draw()]);
    return trialOf(`seed ${seed}`, program, 2, rows, guarded(program));
  });
}

const simd = batchRunner((kernels, batches, memory) =>
  compileSIMD(
    kernels,
    batches.map((batch) => ({ ...batch, keepsNaN: true })),
    memory,
  ),
);

describe.each([
  ['the interpreter', inInterpreter, 400],
  ['SIMD', simd, 150],
])('in %s', (_, run, count) => {
  test('the interval of every built-in kernel holds its values', { timeout: 600_000 }, async () => {
    const { faults, boundedShare } = await judge(run, builtIn);
    expect(faults).toEqual([]);
    expect(boundedShare).toBeGreaterThan(0.8);
  });

  test("that of a user's kernel does, across poles and NaN", { timeout: 600_000 }, async () => {
    const { faults, boundedShare } = await judge(run, strangers(count));
    expect(faults).toEqual([]);
    expect(boundedShare).toBeGreaterThan(0.5);
  });
});
