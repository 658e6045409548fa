import { clamp } from '@isofield/field/internal/geometry';
import type { RGBAImage } from '@isofield/scene';
import { INK } from '../palette.ts';
import type { Sheet } from '../sheet.ts';

/** Widths are in dots. */
const OUTLINE = { width: 1.5, opacity: 1 };
const ISOLINE = { width: 1, opacity: 0.45 };
/** Isolines that are fewer pixels apart than this fade, where they would shimmer. */
const CROWDED = 4;

/**
 * How much the value changes from one pixel to the next along an axis. Each side counts for the gentler of its
 * first two steps, so a jump in the field draws no line; the steeper side wins, so a crease breaks none.
 */
function changeAt(values: Float32Array, at: number, stride: number, index: number, count: number): number {
  const before = index >= 2 ? gentlerStep(values, at, -stride) : 0;
  const after = index + 2 < count ? gentlerStep(values, at, stride) : 0;
  return Math.max(before, after);
}

function gentlerStep(values: Float32Array, at: number, stride: number): number {
  const next = values[at + stride];
  return Math.min(Math.abs(next - values[at]), Math.abs(values[at + 2 * stride] - next));
}

/** Draws the outline on an image of the sheet, and a line at each multiple of `spacing` if there is one. */
export function drawLines({ data, width, height }: RGBAImage, sheet: Sheet, spacing?: number): void {
  const values = sheet.values.data;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const level = spacing ? Math.round(values[at] / spacing) * spacing : 0;
      const line = level === 0 ? OUTLINE : ISOLINE;
      const reach = (line.width * sheet.pixelRatio + 1) / 2;
      const across = changeAt(values, at, 1, x, width);
      const down = changeAt(values, at, width, y, height);
      const offset = Math.abs(values[at] - level);
      if (offset >= reach * (across + down)) continue;
      const perPixel = Math.sqrt(across * across + down * down);
      const room = spacing && level !== 0 ? clamp(spacing / perPixel / CROWDED - 0.5, 0, 1) : 1;
      const alpha = clamp(reach - offset / perPixel, 0, 1) * line.opacity * room;
      for (let part = 0; part < 3; part++)
        data[4 * at + part] += (255 * INK[part] - data[4 * at + part]) * alpha;
    }
  }
}
