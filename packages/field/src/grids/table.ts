import type { Node } from '../tree/node.ts';
import { gridCell, gridValue, medianChannel } from './interpolation.ts';

/**
 * A grid's table starts with these numbers, of which `gridValue` ends with the first four. Then comes a plane of
 * distances for each channel, of which there are one or three.
 */
export const GRID = {
  width: 0,
  height: 1,
  texelWidth: 2,
  texelHeight: 3,
  channels: 4,
  texels: 5,
} as const;

/** The most numbers in a grid's data. Its table then fits one GPU buffer, and its base64 a scene file. */
export const MAX_GRID_VALUES = 20_000_000;

/** Throws if data of this length is past the limit. */
export function checkGridSize(owner: string, width: number, height: number, values: number): void {
  if (values <= MAX_GRID_VALUES) return;
  throw new RangeError(
    `${owner}: ${width} × ${height} takes ${values} values, which is past the limit of ${MAX_GRID_VALUES}`,
  );
}

/** The table of a grid's leaf. Unlike an outline's, it follows no parameter. */
export function gridTableOf({ options }: Node): Float32Array {
  return options.table as Float32Array;
}

/** The value of a grid's table at a point. */
export function gridTableValue(table: Float32Array, x: number, y: number): number {
  const column = gridCell(x, table[GRID.width], table[GRID.texelWidth]);
  const row = gridCell(y, table[GRID.height], table[GRID.texelHeight]);
  const first = channelValue(table, 0, x, y, column, row);
  if (table[GRID.channels] === 1) return first;
  const second = channelValue(table, 1, x, y, column, row);
  return medianChannel(first, second, channelValue(table, 2, x, y, column, row));
}

function channelValue(
  table: Float32Array,
  channel: number,
  x: number,
  y: number,
  column: number,
  row: number,
): number {
  const width = table[GRID.width];
  const height = table[GRID.height];
  const top = GRID.texels + (channel * height + row) * width + column;
  const bottom = top + width;
  return gridValue(
    x,
    y,
    column,
    row,
    table[top],
    table[top + 1],
    table[bottom],
    table[bottom + 1],
    width,
    height,
    table[GRID.texelWidth],
    table[GRID.texelHeight],
  );
}
