import { GRID } from '@isofield/field/internal/tree';
import type { Batch } from '../machine/batch.ts';
import type { Machine } from '../machine/machine.ts';
import { GRID_CELLS, GRID_CHANNELS, GRID_CORNERS, PLANE, UNIFORMS } from '../machine/memory.ts';
import { Leaf } from '../program/resolved.ts';

const at = (member: number) => UNIFORMS + member - Leaf.origin;

/** Evaluates the grid whose leaf the uniforms hold. `mix` is the batch of its value, or that of its gradient too. */
export function runGrid(
  { floats, run }: Machine,
  table: Float32Array,
  mix: Batch,
  count: number,
  out: number,
  points: number,
): void {
  const rightX = floats[at(Leaf.right)];
  const rightY = floats[at(Leaf.right + 1)];
  const downX = floats[at(Leaf.down)];
  const downY = floats[at(Leaf.down + 1)];
  const width = table[GRID.width];
  const height = table[GRID.height];
  const texelWidth = table[GRID.texelWidth];
  const texelHeight = table[GRID.texelHeight];
  const channels = table[GRID.channels];
  // biome-ignore format: one line for each kind of argument
  run.placeInGrid(
    count, GRID_CELLS, points,
    floats[at(Leaf.origin)], floats[at(Leaf.origin + 1)], rightX, rightY, downX, downY,
    width, height, texelWidth, texelHeight,
  );
  for (let channel = 0; channel < channels; channel++) {
    fetchCorners(floats, table, (GRID.texels + channel * width * height) | 0, width | 0, count);
    const field = GRID_CHANNELS + 3 * channel * PLANE;
    mix(count, field, GRID_CELLS, GRID_CORNERS, width, height, texelWidth, texelHeight);
  }
  if (channels > 1) run.keepMedian(count, GRID_CHANNELS, GRID_CHANNELS);
  run.placeField(count, out, GRID_CHANNELS, rightX, rightY, downX, downY, floats[at(Leaf.scale)]);
}

/** SIMD has no gather, so this step is JavaScript on both back ends. */
function fetchCorners(
  floats: Float32Array,
  table: Float32Array,
  first: number,
  width: number,
  count: number,
): void {
  for (let lane = 0; lane < count; lane++) {
    const column = floats[GRID_CELLS + 2 * PLANE + lane] | 0;
    const row = floats[GRID_CELLS + 3 * PLANE + lane] | 0;
    const top = first + row * width + column;
    floats[GRID_CORNERS + lane] = table[top];
    floats[GRID_CORNERS + PLANE + lane] = table[top + 1];
    floats[GRID_CORNERS + 2 * PLANE + lane] = table[top + width];
    floats[GRID_CORNERS + 3 * PLANE + lane] = table[top + width + 1];
  }
}
