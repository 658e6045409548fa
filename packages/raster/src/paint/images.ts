// The steps that look colours up. They go lane by lane, since a batch can't look anything up.
import { mix } from '@isofield/field/internal/geometry';
import { PLANE, POINTS, SCRATCH } from '../machine/memory.ts';
import type { BlurredPicture } from '../program/resolved.ts';
import type { Walker } from '../walk/walker.ts';

export function paintImage(walker: Walker, count: number, out: number, operands: readonly number[]): void {
  const { floats, run } = walker.machine;
  const [position, sizeX, sizeY, width, height, isNearest, repeats, table, ...pixel] = operands;
  const texels = walker.program.tables.get(table) as Float32Array;
  // Along each axis: two texels, and the second one's share.
  const [across, down] = [SCRATCH, SCRATCH + 3 * PLANE];
  run.imageTexels(count, across, position, sizeX, width, Math.hypot(pixel[0], pixel[2]), isNearest, repeats);
  run.imageTexels(
    count,
    down,
    position + PLANE,
    sizeY,
    height,
    Math.hypot(pixel[1], pixel[3]),
    isNearest,
    repeats,
  );
  const premultiplied = (column: number, row: number, channel: number) => {
    const at = 2 * (row * width + column);
    const byte = (texels[at + (channel >> 1)] >> (8 * (channel & 1))) & 255;
    return (byte * (channel === 3 ? 255 : texels[at + 1] >> 8)) / (255 * 255);
  };
  const alongRow = (lane: number, row: number, channel: number) =>
    mix(
      premultiplied(floats[across + lane], row, channel),
      premultiplied(floats[across + PLANE + lane], row, channel),
      floats[across + 2 * PLANE + lane],
    );
  for (let lane = 0; lane < count; lane++)
    for (let channel = 0; channel < 4; channel++)
      floats[out + channel * PLANE + lane] = mix(
        alongRow(lane, floats[down + lane], channel),
        alongRow(lane, floats[down + PLANE + lane], channel),
        floats[down + 2 * PLANE + lane],
      );
}

/** Mixes the four cells about a point, and says whether it has any. All beyond a picture is clear. */
export function mixCells(
  { colors, size, cell, origin }: BlurredPicture,
  pointX: number,
  pointY: number,
  out: Float64Array,
): boolean {
  const x = (pointX - origin[0]) / cell[0];
  const y = (pointY - origin[1]) / cell[1];
  if (!(x >= 0 && y >= 0 && x < size[0] - 1 && y < size[1] - 1)) return false;
  const right = x - (x | 0);
  const lower = y - (y | 0);
  const pitch = 4 * size[0];
  for (let at = (y | 0) * pitch + 4 * (x | 0), channel = 0; channel < 4; at++, channel++)
    out[channel] =
      right + lower === 0
        ? colors[at]
        : mix(
            mix(colors[at], colors[at + 4], right),
            mix(colors[at + pitch], colors[at + pitch + 4], right),
            lower,
          );
  return true;
}

const mixed = /* @__PURE__ */ new Float64Array(4);

export function paintBlurred(walker: Walker, count: number, out: number, blur: number): void {
  const { floats, run } = walker.machine;
  const picture = walker.program.blurs[blur];
  run.fillColor(count, out, 0, 0, 0, 0);
  if (!picture) return;
  for (let lane = 0; lane < count; lane++) {
    if (!mixCells(picture, floats[POINTS + lane], floats[POINTS + PLANE + lane], mixed)) continue;
    for (let channel = 0; channel < 4; channel++) floats[out + channel * PLANE + lane] = mixed[channel];
  }
}
