import { type Batch, emitJavaScript, emitSIMD } from '@isofield/compiler/internal/simd';
import type { Kernel } from '@isofield/field/internal/graph';
import type { Job, Runner } from './runners.ts';

/** Compiles batches that work on a memory, and gives them by name. */
type Compile = (kernels: Kernel[], batches: Batch[], memory: WebAssembly.Memory) => Promise<object>;

export const compileSIMD: Compile = async (kernels, batches, memory) =>
  (await WebAssembly.instantiate(emitSIMD(kernels, batches), { env: { memory } })).instance.exports;

export const compileJavaScript: Compile = async (kernels, batches, memory) =>
  new Function(`return ${emitJavaScript(kernels, batches)}`)()(memory.buffer);

/**
 * Runs each kernel with its first `varying` parameters in planes, and the rest as uniforms. With all in planes,
 * neighbouring lanes take different branches; with uniforms, it takes a call for each row.
 */
export function batchRunner(compile: Compile, varying = Infinity): Runner {
  return async (kernels, jobs) => {
    const stride = 4 + Math.max(...jobs.map(({ rows }) => rows.length));
    const out = stride * Math.max(...jobs.map(({ kernel }) => kernel.parameters.length));
    const uniforms = out + 4 * stride;
    const memory = new WebAssembly.Memory({ initial: Math.ceil((uniforms + 64) / 2 ** 14) });
    const [floats, words] = [new Float32Array(memory.buffer), new Uint32Array(memory.buffer)];
    const batches = jobs.map(({ kernel }, index): Batch => {
      const planes = [Math.min(varying, kernel.parameters.length)];
      return { name: String(index), kernel: kernel.name, planes, uniforms: 'memory', stride };
    });
    const compiled = await compile(kernels, batches, memory);

    function run(batch, { parameters, result }: Kernel, rows: Job['rows']): number[][] {
      for (const [lane, row] of rows.entries()) {
        for (const [index, number] of row.entries()) {
          if (index >= varying) floats[uniforms + index - varying] = number;
          else (parameters[index].type === 'uint' ? words : floats)[index * stride + lane] = number;
        }
      }
      batch(rows.length, out, 0, uniforms);
      const stored = result === 'uint' ? words : floats;
      const length = typeof result === 'number' ? result : 1;
      return rows.map((_, lane) =>
        Array.from({ length }, (_, member) => stored[out + member * stride + lane]),
      );
    }

    return jobs.map(({ kernel, rows }, index) =>
      kernel.parameters.length > varying
        ? rows.flatMap((row) => run(compiled[index], kernel, [row]))
        : run(compiled[index], kernel, rows),
    );
  };
}
