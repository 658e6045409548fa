// An entry of its own, so that the renderer can load the emitter only for a scene that needs it.
import { differentiate, dualProgram, paintProgram, withPrefix } from '@isofield/compiler/internal/passes';
import { ShaderPrinter, wgsl } from '@isofield/compiler/internal/shaders';
import { guarded, type Kernel, type PlaceCode } from '@isofield/field/internal/graph';
import { intervalProgram } from '@isofield/field/internal/intervals';
import type { CustomDefinition } from '@isofield/field/internal/tree';
import type { NodeKernel } from './kernels/table.ts';

/** The last of some kernels as a function of scalars. `prefix` keeps their names apart from any other's. */
function emit(program: readonly Kernel[], prefix: string): NodeKernel {
  const kernels = withPrefix(program, prefix);
  const last = kernels[kernels.length - 1];
  const parameters = last.parameters.map(({ name, type }) => ({ name, type }));
  const printer = new ShaderPrinter(wgsl, [...kernels.slice(0, -1), { ...last, parameters }]);
  return { name: printer.declaration(last.name).name, chunk: printer.link([last.name]) };
}

/** A user's shape as the table of built-in ones gives a dual. `number` tells it from any other. */
export function customDualKernel({ program }: CustomDefinition, number: number): NodeKernel {
  return emit(guarded(differentiate(program, program[program.length - 1].name).kernels), `custom${number}_`);
}

/** A formula's value and its change per pixel, from those of its inputs. */
export const dualKernel = (code: PlaceCode, prefix: string): NodeKernel => emit(dualProgram(code), prefix);

/** Some numbers of paint, from the value of each input and its change per pixel. */
export const paintKernel = (code: PlaceCode, prefix: string): NodeKernel => emit(paintProgram(code), prefix);

/** The low and the high end of each of a formula's numbers, from those of its inputs. */
export const intervalKernel = ({ program, inputs }: PlaceCode, prefix: string): NodeKernel =>
  emit(intervalProgram(program, inputs), prefix);
