import { ShaderPrinter, wgsl, withPrefix } from '@isofield/compiler/internal';
import { guarded, type Kernel } from '@isofield/field/internal/graph';
import type { NodeKernel } from './table.ts';

/** The last of a user's kernels, with one `f32` for each of its numbers. `number` keeps its names apart from any other's. */
export function customKernel(own: readonly Kernel[], number: number): NodeKernel {
  const kernels = withPrefix(guarded(own), `custom${number}_`);
  const { name } = kernels[kernels.length - 1];
  const printer = new ShaderPrinter(wgsl, kernels);
  return { name: printer.declaration(name).name, chunk: printer.link([name]) };
}
