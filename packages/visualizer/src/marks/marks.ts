// Labels, arrows and legends are fields too, so they need no canvas.
import { type Field, instances, segment, union, type Vec2 } from '@isofield/field';
import { type Layer, layer, type RGBAImage, scene } from '@isofield/scene';
import { INK } from '../palette.ts';
import type { Sheet } from '../sheet.ts';
import type { Stroke } from './font.ts';

/** The height of digits, in dots. */
export const TEXT_HEIGHT = 8.5;
const PEN_WIDTH = 1.2;

/** Turns strokes about the origin, and then moves it to a point. */
export function place(strokes: readonly Stroke[], [x, y]: Vec2, angle = 0): Stroke[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const move = ([u, v]: Vec2): Vec2 => [x + u * cos - v * sin, y + u * sin + v * cos];
  return strokes.map(([from, to]) => [move(from), move(to)]);
}

/** Strokes in ink. */
export function inked(strokes: readonly Stroke[]): Layer {
  const [from, to] = [0, 1].map((end) => new Float32Array(strokes.flatMap((stroke) => stroke[end])));
  return layer(union([instances(segment, { from, to, width: PEN_WIDTH })]), { fill: INK });
}

/** Draws marks, which are measured in dots, over an opaque image of the sheet. */
export function stamp(image: RGBAImage, sheet: Sheet, marks: readonly (Layer | Field)[]): void {
  const { data, width, height } = image;
  const over = sheet.raster.rasterize(scene(marks), { width, height, bounds: [0, 0, ...sheet.size] }).data;
  for (let at = 0; at < data.length; at += 4) {
    if (over[at + 3] === 0) continue;
    const alpha = over[at + 3] / 255;
    for (let part = at; part < at + 3; part++) data[part] += (over[part] - data[part]) * alpha;
  }
}
