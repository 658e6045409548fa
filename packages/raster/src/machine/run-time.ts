// Makes a batch of kernels that the build could not know of. Where no WebAssembly can be made of them, the interpreter
// runs them.
import { emitSIMD } from '@isofield/compiler/internal/simd';
import { Interpreter, type Kernel } from '@isofield/field/internal/graph';
import type { Batch, StartModule } from './batch.ts';
import { isQuickToCompile } from './kernel-cost.ts';
import { PLANE } from './memory.ts';
import { last } from './templates.ts';

/** What a batch is made from. It takes an address for each of `planes`, and then that of its other numbers. */
export interface BatchSource {
  /** The last is the one to run. */
  readonly kernels: readonly Kernel[];
  /** For each address, how many of the kernel's leading parameters it holds. */
  readonly planes: readonly number[];
  /** Whether its WebAssembly returns the sum of the sizes of its results. */
  readonly returnsTotal?: boolean;
}

/** The batch in WebAssembly, unless that would take too long to make or is refused. */
export function compileBatch({ kernels, ...layout }: BatchSource, start?: StartModule): Batch | undefined {
  if (!start || !isQuickToCompile(kernels)) return undefined;
  const kernel = last(kernels).name;
  try {
    return start(
      emitSIMD(kernels, [
        { name: 'run', kernel, ...layout, uniforms: 'memory', stride: PLANE, keepsNaN: true },
      ]),
    ).run;
  } catch (error) {
    // Too large: for the stack, for what a browser's main thread may compile synchronously, or for one function.
    if (error instanceof RangeError || error instanceof WebAssembly.CompileError) return undefined;
    throw error;
  }
}

/** The batch in f64, one lane at a time. */
export function interpretBatch({ kernels, planes }: BatchSource, floats: Float32Array): Batch {
  const interpreter = new Interpreter({ kernels });
  const { parameters, result } = last(kernels);
  const members = typeof result === 'number' ? result : 1;
  const numbers = parameters.map(() => 0);
  const starts = new Int32Array(planes.reduce((sum, count) => sum + count, 0));
  return (count, out, ...addresses) => {
    let given = 0;
    for (let at = 0; at < planes.length; at++)
      for (let plane = 0; plane < planes[at]; plane++) starts[given++] = addresses[at] + plane * PLANE;
    for (let at = given; at < numbers.length; at++)
      numbers[at] = floats[addresses[planes.length] + at - given];
    for (let lane = 0; lane < count; lane++) {
      for (let at = 0; at < given; at++) numbers[at] = floats[starts[at] + lane];
      interpreter.call(numbers);
      for (let at = 0; at < members; at++) floats[out + at * PLANE + lane] = interpreter.member(at);
    }
  };
}
