import type { ShaderPrinter } from '@isofield/compiler/internal/shaders';
import { gridKernel } from '../kernels/grid.ts';
import { outlineKernel } from '../kernels/outline.ts';

/** The kernel behind each part of a grid. */
const GRID_PARTS: Record<string, string> = { cell: 'gridCell', value: 'gridValue', median: 'medianChannel' };

/** The kernels that each kind of look-up calls. */
export const LOOK_UP_KERNELS = {
  outline: ['pieceDistance', 'pieceCrossing'],
  grid: /* @__PURE__ */ Object.values(GRID_PARTS),
};

/** The function that the renderer, too, evaluates such a table with. It calls the printer's kernels. */
export function lookUpChunk(kind: 'outline' | 'grid', buffer: string, printer: ShaderPrinter): string {
  const printed = (kernel: string) => ({ name: printer.declaration(kernel).name, chunk: '' });
  if (kind === 'grid') return gridKernel(buffer, ({ part = '' }) => printed(GRID_PARTS[part])).chunk;
  const [distance, crossing] = LOOK_UP_KERNELS.outline.map(printed);
  return outlineKernel(buffer, { distance, crossing }).chunk;
}
