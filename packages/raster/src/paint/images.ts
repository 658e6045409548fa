// The step that reads a blurred picture. It goes lane by lane, since a batch can't look anything up.
import { mix } from '@isofield/field/internal/geometry';
import { PLANE, POINTS } from '../machine/memory.ts';
import type { BlurredPicture } from '../program/resolved.ts';
import type { Walker } from '../walk/walker.ts';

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
