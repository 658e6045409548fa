// The built-in kernels, which the build parses from their TypeScript.

import { type Kernel, loadKernels } from '@isofield/field/internal/graph';
import type { Definition } from '@isofield/field/internal/tree';
import { nodeKernels, storedFieldKernels, storedOtherKernels } from './generated/kernels.ts';

let ofFields: readonly Kernel[] | undefined;
let all: readonly Kernel[] | undefined;

/** Those that it takes to evaluate any field. */
export function fieldKernels(): readonly Kernel[] {
  ofFields ??= loadKernels<Kernel[]>(storedFieldKernels);
  return ofFields;
}

export function allKernels(): readonly Kernel[] {
  all ??= [...fieldKernels(), ...loadKernels<Kernel[]>(storedOtherKernels)];
  return all;
}

/** The name of the kernel of a kind of node. */
export const kernelOfNode = ({ type, name }: Definition): string => nodeKernels[`${type} ${name}`] as string;
