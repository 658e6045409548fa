// The tones of an image, traced by marching squares.
import type { Bounds, Contour, Vec2 } from '@isofield/field';
import { clamp, mix } from '@isofield/field/internal/geometry';
import type { Area } from '@isofield/field/internal/outlines';
import type { ImageFill } from '@isofield/scene';
import type { RGBA } from '@isofield/scene/internal/drawings';
import { defaultImage, type FillImage } from '@isofield/scene/internal/textures';
import { areas } from '../areas.ts';

/** An image is sampled at each pixel, but at most this many times along a side. */
export const MOST_SAMPLES = 1024;

const BISECTIONS = 6;

/** Where, in a box and a little beyond, an image's colour passes a test. */
export function traceImage(fill: ImageFill, box: Bounds, passes: (color: RGBA) => boolean): Area {
  const image = defaultImage(fill.image);
  const { center = [0, 0], size = [image.width, image.height] } = fill;
  const sides = (Array.isArray(size) ? size : [size, size]) as Vec2;
  const texel = [sides[0] / image.width, sides[1] / image.height];
  const first = [0, 1].map((axis) => (center as Vec2)[axis] - (sides[axis] - texel[axis]) / 2);
  const step = [0, 1].map((axis) => Math.max(texel[axis], (box[axis + 2] - box[axis]) / MOST_SAMPLES));
  const start = [0, 1].map(
    (axis) => first[axis] + step[axis] * (Math.floor((box[axis] - first[axis]) / step[axis]) - 1),
  );
  const [columns, rows] = [0, 1].map((axis) => Math.ceil((box[axis + 2] - start[axis]) / step[axis]) + 2);
  function isInside(column: number, row: number): boolean {
    // The outermost samples fail, so that every loop closes.
    if (Math.min(column, row, columns - 1 - column, rows - 1 - row) < 0.5) return false;
    const [x, y] = [start[0] + column * step[0] - first[0], start[1] + row * step[1] - first[1]];
    return passes(colorAt(image, fill.wrap, x / texel[0], y / texel[1]));
  }
  const loops = march(columns, rows, isInside).map(
    (points): Contour => ({
      points: points.map(([column, row]): Vec2 => [start[0] + column * step[0], start[1] + row * step[1]]),
      closed: true,
    }),
  );
  return loops.length > 0 ? areas.exclude([loops]) : [];
}

/** Between four pixels, which mix premultiplied. */
function colorAt({ data, width, height }: FillImage, wrap: ImageFill['wrap'], x: number, y: number): RGBA {
  const within = (at: number, count: number) =>
    wrap === 'repeat' ? at - count * Math.floor(at / count) : clamp(at, 0, count - 1);
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const sum = [0, 0, 0, 0];
  for (let corner = 0; corner < 4; corner++) {
    const [right, down] = [corner & 1, corner >> 1];
    const at = 4 * (within(top + down, height) * width + within(left + right, width));
    const weight = ((right ? x - left : 1 - x + left) * (down ? y - top : 1 - y + top) * data[at + 3]) / 255;
    for (let channel = 0; channel < 3; channel++) sum[channel] += (weight * data[at + channel]) / 255;
    sum[3] += weight;
  }
  const alpha = sum[3] || 1;
  return [sum[0] / alpha, sum[1] / alpha, sum[2] / alpha, sum[3]];
}

function march(columns: number, rows: number, isInside: (column: number, row: number) => boolean): Vec2[][] {
  const inside = new Uint8Array(columns * rows).map((_, at) =>
    Number(isInside(at % columns, Math.floor(at / columns))),
  );
  // A side of a cell is numbered twice its first sample, and one more if it runs down.
  const next = new Map<number, number>();
  for (let at = 0; at < columns * (rows - 1) - 1; at++) {
    const sum = inside[at] + inside[at + 1] + inside[at + columns] + inside[at + columns + 1];
    if (sum % 4 === 0) continue;
    const corners = [at, at + 1, at + columns + 1, at + columns].map((corner) => inside[corner]);
    const sides = [2 * at, 2 * at + 3, 2 * (at + columns), 2 * at + 1];
    const crossed = [0, 1, 2, 3].filter((side) => corners[side] !== corners[(side + 1) % 4]);
    for (const [turn, side] of crossed.entries())
      if (corners[side]) next.set(sides[side], sides[crossed[(turn + 1) % crossed.length]]);
  }
  function crossingOn(side: number): Vec2 {
    const [column, row, down] = [(side >> 1) % columns, Math.floor((side >> 1) / columns), side & 1];
    const pointAt = (share: number): Vec2 => [column + share * (1 - down), row + share * down];
    let [low, high] = [0, 1];
    for (let step = 0; step < BISECTIONS; step++) {
      const middle = mix(low, high, 0.5);
      if (Number(isInside(...pointAt(middle))) === inside[side >> 1]) low = middle;
      else high = middle;
    }
    return pointAt(mix(low, high, 0.5));
  }
  const loops: Vec2[][] = [];
  for (const start of next.keys()) {
    const loop: Vec2[] = [];
    for (
      let side = start, after = next.get(side);
      after !== undefined;
      side = after, after = next.get(side)
    ) {
      loop.push(crossingOn(side));
      next.delete(side);
    }
    loops.push(loop);
  }
  return loops;
}
