/// <reference path="../wgsl.d.ts" />
import { GRID } from '@isofield/field/internal/tree';
import { link } from '../linker/link.ts';
import template from './grid.wgsl';
import type { NodeKernel, NodeKind } from './table.ts';

type LookUp = (kind: NodeKind) => NodeKernel;

/**
 * The function of x, y and a table's position that evaluates a grid in `buffer`, an `array<f32>`. Given `dualOf`,
 * it gives the gradient too.
 */
export function gridKernel(buffer: string, plainOf: LookUp, dualOf?: LookUp): NodeKernel {
  const part = (name: string, lookUp = plainOf) => lookUp({ type: 'grid', name: 'grid', part: name });
  const [cell, median, value] = [part('cell'), part('median'), part('value', dualOf)];
  const words: Record<string, string> = {
    TABLE: buffer,
    RESULT: dualOf ? 'vec3f' : 'f32',
    CELL: cell.name,
    MEDIAN: median.name,
    VALUE: value.name,
    AT_WIDTH: `${GRID.width}u`,
    AT_HEIGHT: `${GRID.height}u`,
    AT_TEXEL_WIDTH: `${GRID.texelWidth}u`,
    AT_TEXEL_HEIGHT: `${GRID.texelHeight}u`,
    AT_CHANNELS: `${GRID.channels}u`,
    AT_TEXELS: `${GRID.texels}u`,
  };
  const code = template.replace(/\b[A-Z][A-Z_]+\b/g, (word) => words[word]);
  return { name: 'grid', chunk: link([cell.chunk, median.chunk, value.chunk, code]) };
}
