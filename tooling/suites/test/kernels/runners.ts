import { emitWGSL } from '@isofield/compiler/internal/shaders';
import type { Kernel } from '@isofield/field/internal/graph';
import { link } from '@isofield/wgsl';
import { batchRunner, compileJavaScript, compileSIMD } from './batches.ts';
import { prepareCompute } from './compute.ts';
import { interpret } from './interpreter.ts';

/** A kernel, and the rows of arguments to try it on. */
export interface Job {
  kernel: Kernel;
  rows: number[][];
}

/** A back end. It gets all jobs at once, so that it can compile once, and gives the result's members for each row. */
export type Runner = (kernels: Kernel[], jobs: Job[]) => Promise<number[][][]>;

function callFromInputs(name: string, { parameters, result }: Kernel): string {
  const groups = new Map<string | number, string[]>();
  for (const [index, { type, vector }] of parameters.entries()) {
    const scalar = `${{ float: '', uint: 'u32', bool: 'bool' }[type]}(input(${index + 1}))`;
    groups.set(vector ?? index, [...(groups.get(vector ?? index) ?? []), scalar]);
  }
  const call = `${name}(${[...groups.values()].map((group) => (group.length > 1 ? `vec${group.length}f(${group})` : group))})`;
  return typeof result === 'number' ? `vec4f(${call}${', 0'.repeat(4 - result)})` : `vec4f(f32(${call}))`;
}

type WGSLOf = (job: Job) => { name: string; code: string };

/** A software GPU runs every case of a switch for every row, and compiles a long shader slowly. */
const JOBS_PER_SHADER = 6;

/** Runs jobs on the GPU, given the WGSL of each one's kernel. */
export async function runWGSL(jobs: Job[], wgslOf: WGSLOf): Promise<number[][][]> {
  const results = [];
  for (let first = 0; first < jobs.length; first += JOBS_PER_SHADER) {
    results.push(...(await runInOneShader(jobs.slice(first, first + JOBS_PER_SHADER), wgslOf)));
  }
  return results;
}

async function runInOneShader(jobs: Job[], wgslOf: WGSLOf) {
  const functions = jobs.map(wgslOf);
  const cases = jobs.map(
    ({ kernel }, index) => `case ${index}: { result = ${callFromInputs(functions[index].name, kernel)}; }`,
  );
  const run = await prepareCompute(
    link(functions.map(({ code }) => code)),
    `switch (u32(input(0))) { ${cases.join('\n')} default: {} }`,
  );
  const results = await run(jobs.flatMap(({ rows }, index) => rows.map((row) => [index, ...row])));
  return jobs.map(({ kernel: { result }, rows }) =>
    results
      .splice(0, rows.length)
      .map((members) => members.slice(0, typeof result === 'number' ? result : 1)),
  );
}

/** Every back end. Each suite of kernels runs on all of them. */
export const runners: Record<string, Runner> = {
  'the parsed form, through JSON': async (kernels, jobs) => {
    const revived = JSON.parse(JSON.stringify(kernels));
    return jobs.map(({ kernel, rows }) => rows.map((row) => interpret(revived, kernel.name, row)));
  },
  JavaScript: batchRunner(compileJavaScript),
  SIMD: batchRunner(compileSIMD),
  'SIMD with uniforms': batchRunner(compileSIMD, 1),
  WGSL: (kernels, jobs) => {
    const emitted = emitWGSL(kernels);
    return runWGSL(jobs, ({ kernel }) => emitted.get(kernel.name));
  },
};
