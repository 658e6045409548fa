// An entry of its own, so that the renderer can load the emitter only for a scene that needs it.
import { differentiate, withPrefix } from '@isofield/compiler/internal/passes';
import { ShaderPrinter, wgsl } from '@isofield/compiler/internal/shaders';
import { guarded } from '@isofield/field/internal/graph';
import type { CustomDefinition } from '@isofield/field/internal/tree';
import type { NodeKernel } from './kernels/table.ts';

/** A user's shape as `dualKernel` gives a built-in one. `number` keeps its names apart from any other's. */
export function customDualKernel({ program }: CustomDefinition, number: number): NodeKernel {
  const dual = differentiate(program, program[program.length - 1].name);
  const kernels = withPrefix(guarded(dual.kernels), `custom${number}_`);
  const { name } = kernels[kernels.length - 1];
  const printer = new ShaderPrinter(wgsl, kernels);
  return { name: printer.declaration(name).name, chunk: printer.link([name]) };
}
