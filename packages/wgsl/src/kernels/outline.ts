/// <reference path="../wgsl.d.ts" />

import { FAR } from '@isofield/field/internal/geometry';
import { BOX_TREE, PIECE } from '@isofield/field/internal/tree';
import { link } from '../linker/link.ts';
import template from './outline.wgsl';
import type { NodeKernel } from './table.ts';

/** The kernels of a piece of an outline. `finish` gives the result for the nearest one. */
export interface PieceKernels {
  readonly distance: NodeKernel;
  readonly crossing: NodeKernel;
  readonly finish?: NodeKernel;
}

/** The function of x, y, a table's position and a reach that evaluates an outline in `buffer`, an `array<f32>`. */
export function outlineKernel(buffer: string, { distance, crossing, finish }: PieceKernels): NodeKernel {
  const far = FAR.toExponential();
  const words: Record<string, string> = {
    TABLE: buffer,
    FAR: far,
    RESULT: finish ? 'vec3f' : 'f32',
    NOTHING: finish ? `vec3f(${far}, 0.0, 0.0)` : far,
    DISTANCE: distance.name,
    CROSSING: crossing.name,
    FINISH: (finish ?? distance).name,
    NODE_NEXT: `${BOX_TREE.next}u`,
    NODE_ITEM: `${BOX_TREE.item}u`,
    NODE_WORDS: `${BOX_TREE.words}u`,
    PIECE_IS_CLOSED: `${PIECE.isClosed}u`,
    PIECE_WORDS: `${PIECE.words}u`,
  };
  const numbersAt = (at: string) =>
    Array.from({ length: PIECE.isClosed }, (_, index) => `TABLE[${at} + ${index}u]`);
  const code = template
    .replace(/PIECE\((\w+)\)/g, (_, at) => numbersAt(at).join(', '))
    .replace(/\b[A-Z][A-Z_]+\b/g, (word) => words[word]);
  return { name: 'outline', chunk: link([distance.chunk, crossing.chunk, (finish ?? distance).chunk, code]) };
}
