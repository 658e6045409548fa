// Runs a user's shape. It is compiled at run time, and where no WebAssembly can be made of it, the interpreter runs it.
import { emitSIMD } from '@isofield/compiler/internal/simd';
import { FAR } from '@isofield/field/internal/geometry';
import { Interpreter, type Kernel } from '@isofield/field/internal/graph';
import { type CustomKernel, Leaf } from '../program/resolved.ts';
import type { Batch, NodeBatches, StartModule } from './batch.ts';
import { costOf } from './custom-cost.ts';
import { last, placed } from './custom-kernels.ts';
import { PLANE } from './memory.ts';

/**
 * `exp` and `pow` soon leave the range of an f32, as in an exponential smooth minimum. The guard then gives a value
 * that is far away, and those lanes are worked out again in f64.
 */
function withFallback(quick: Batch, exact: Batch, floats: Float32Array): Batch {
  return (count, out, points, uniforms) => {
    quick(count, out, points, uniforms);
    const far = (FAR / 2) * Math.abs(floats[uniforms + Leaf.scale - Leaf.origin]);
    for (let lane = 0; lane < count; lane++)
      if (Math.abs(floats[out + lane]) >= far) exact(1, out + lane, points + lane, uniforms);
  };
}

function compiled(kernels: readonly Kernel[], start: StartModule): Batch | undefined {
  const kernel = last(kernels).name;
  try {
    return start(
      emitSIMD(kernels, [
        { name: 'run', kernel, planes: [2], uniforms: 'memory', stride: PLANE, keepsNaN: true },
      ]),
    ).run;
  } catch (error) {
    // Too large: for the stack, for what a browser's main thread may compile synchronously, or for one function.
    if (error instanceof RangeError || error instanceof WebAssembly.CompileError) return undefined;
    throw error;
  }
}

function interpreted(kernels: readonly Kernel[], floats: Float32Array): Batch {
  const interpreter = new Interpreter({ kernels });
  const { parameters, result } = last(kernels);
  const members = typeof result === 'number' ? result : 1;
  const numbers = parameters.map(() => 0);
  return (count, out, points, uniforms) => {
    for (let at = 2; at < numbers.length; at++) numbers[at] = floats[uniforms + at - 2];
    for (let lane = 0; lane < count; lane++) {
      numbers[0] = floats[points + lane];
      numbers[1] = floats[points + PLANE + lane];
      interpreter.call(numbers);
      for (let at = 0; at < members; at++) floats[out + at * PLANE + lane] = interpreter.member(at);
    }
  };
}

/** The batches of a user's shape. Each is made when it is first run, since a grid of values needs no derivative. */
export function customBatches(custom: CustomKernel, floats: Float32Array, start?: StartModule): NodeBatches {
  const firstRun =
    (form: keyof NodeBatches): Batch =>
    (...addresses) => {
      const kernels = placed(custom, form);
      const { isShort, mayOverflow } = costOf(custom);
      const quick = start && isShort ? compiled(kernels, start) : undefined;
      if (!quick) batches[form] = interpreted(kernels, floats);
      else batches[form] = mayOverflow ? withFallback(quick, interpreted(kernels, floats), floats) : quick;
      batches[form](...addresses);
    };
  const batches = { value: firstRun('value'), dual: firstRun('dual') };
  return batches;
}
