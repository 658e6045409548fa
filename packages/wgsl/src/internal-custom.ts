// An entry of its own, so that the renderer can load the emitter only for a scene that needs it.
import { differentiate } from '@isofield/compiler/internal';
import type { CustomDefinition } from '@isofield/field/internal';
import { customKernel } from './kernels/custom.ts';
import type { NodeKernel } from './kernels/table.ts';

/** A user's shape as `dualKernel` gives a built-in one. */
export function customDualKernel({ program }: CustomDefinition, number: number): NodeKernel {
  return customKernel(differentiate(program, program[program.length - 1].name).kernels, number);
}
