import { isCustom, type Primitive } from '@isofield/field/internal/tree';
import { isTint } from '@isofield/scene/internal/program';
import { checkKind } from '../machine/machine.ts';
import type { CustomKernel, FormulaCodes, Resolved } from './resolved.ts';

/** Sorts a program's kernels into those that the build compiled, users' shapes, and formulas. */
export function sortKernels(kernels: readonly Primitive[]): Pick<Resolved, 'kinds' | 'customs' | 'formulas'> {
  const kinds = ['shape constant'];
  const customs = new Map<number, CustomKernel>();
  const formulas = new Map<number, FormulaCodes>();
  for (const kernel of kernels) {
    const number = kinds.push(isTint(kernel) ? 'tint' : `${kernel.type} ${kernel.name}`) - 1;
    if (kernel.type === 'formula') formulas.set(number, [kernel.code]);
    else if (kernel.type === 'formulaWarp') formulas.set(number, kernel.axes);
    else if (isCustom(kernel))
      customs.set(number, { program: kernel.program, weight: kernel.weight, lipschitz: kernel.lipschitz });
    else checkKind(kinds[number]);
  }
  return { kinds, customs, formulas };
}
