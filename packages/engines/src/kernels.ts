import type { Definition } from '@isofield/field/internal';
import type { Kernel } from '@isofield/field/internal/graph';
import * as formulas from '@isofield/field/internal/kernels';
import { kernelsAsJson, nodeKernels } from './generated/kernels.ts';

let parsed: readonly Kernel[] | undefined;

/** Every kernel of `field`, and those that only exported scenes use. */
export function builtInKernels(): readonly Kernel[] {
  parsed ??= JSON.parse(kernelsAsJson) as Kernel[];
  return parsed;
}

export function unknownKind(what: string): Error {
  return new Error(`There is no shader for ${what}. Upgrade @isofield/engines to match @isofield/field.`);
}

/** The name of the kernel of a kind of node. */
export function kernelOfNode({ type, name }: Definition): string {
  const kernel = nodeKernels[`${type} ${name}`];
  if (!kernel) throw unknownKind(`the ${type} "${name}"`);
  return kernel;
}

/** The name of a kernel, which a bundler may have taken from the function itself. */
export function nameOfKernel(kernel: unknown): string {
  const [name] = Object.entries(formulas).find(([, candidate]) => candidate === kernel) ?? [];
  if (!builtInKernels().some((known) => known.name === name)) throw unknownKind('a formula in this scene');
  return name as string;
}
