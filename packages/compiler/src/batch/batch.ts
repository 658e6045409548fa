import type { Kernel, Parameter, ScalarType } from '@isofield/field/internal/graph';
import { findKernel } from '../ir/traversal.ts';

/**
 * A kernel run over many lanes, as the function `(count, out, ...planes, ...uniforms)`.
 *
 * A plane is an array in memory with one 32-bit word for each lane, and an address counts words. Each member of
 * the result fills one plane from `out` on, which may be a plane that is also read. A `U32` is stored as its bits,
 * and a boolean as the float 0 or 1.
 */
export interface Batch {
  readonly name: string;
  readonly kernel: string;
  /** For each address after `out`, how many of the kernel's leading parameters it holds, a plane for each. */
  readonly planes: readonly number[];
  /** The other parameters are the same in every lane. They come one by one, or as floats behind one address. */
  readonly uniforms: 'arguments' | 'memory';
  /** Words from the start of one plane to the next. */
  readonly stride: number;
  /** Whether SIMD gives NaN wherever JavaScript does. That takes a few more instructions in `min`, `max` and the angles. */
  readonly keepsNaN?: boolean;
  /** Whether SIMD returns the sum of the sizes of all that it writes, which tells at once if any of it is huge or NaN. */
  readonly returnsTotal?: boolean;
}

/** Where a batch finds one parameter. `argument` counts from the first after `out`, and `offset` in words. */
export interface Binding extends Parameter {
  readonly source: 'plane' | 'memory' | 'argument';
  readonly argument: number;
  readonly offset: number;
}

/** A batch with its kernel's parameters placed. */
export interface BoundBatch {
  readonly kernel: Kernel;
  readonly bindings: readonly Binding[];
  /** How many arguments after `out` are addresses, and how many after those are numbers. */
  readonly addresses: number;
  readonly numbers: number;
  readonly results: readonly ScalarType[];
}

export function bindBatch(kernels: readonly Kernel[], batch: Batch): BoundBatch {
  const { planes, uniforms, stride } = batch;
  const kernel = findKernel(kernels, batch.kernel);
  const { parameters, result } = kernel;
  const places = planes.flatMap((length, argument) =>
    Array.from({ length }, (_, plane) => ({ source: 'plane' as const, argument, offset: plane * stride })),
  );
  if (places.length > parameters.length) {
    throw new RangeError(
      `The batch ${batch.name} reads ${places.length} planes, but ${kernel.name} has ${parameters.length} parameters.`,
    );
  }
  const inMemory = uniforms === 'memory';
  const bindings = parameters.map((parameter, index): Binding => {
    const uniform = index - places.length;
    if (uniform < 0) return { ...parameter, ...places[index] };
    if (inMemory) return { ...parameter, source: 'memory', argument: planes.length, offset: uniform };
    return { ...parameter, source: 'argument', argument: planes.length + uniform, offset: 0 };
  });
  return {
    kernel,
    bindings,
    addresses: planes.length + Number(inMemory),
    numbers: inMemory ? 0 : parameters.length - places.length,
    results: typeof result === 'number' ? Array(result).fill('float') : [result],
  };
}
