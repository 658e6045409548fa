import type { Vec2 } from '@isofield/field';

// Just enough of a font for numbers. A glyph is some lines in a box 6 wide and 10 high, with y down.
const GLYPH_HEIGHT = 10;
const GAP = 2.6;

/** Points on an ellipse, between angles in degrees that run clockwise from +x. */
function arc(x: number, y: number, radiusX: number, radiusY: number, from: number, to: number): number[] {
  const count = Math.ceil(Math.abs(to - from) / 25);
  return Array.from({ length: count + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / count) * Math.PI) / 180;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  }).flat();
}

/** Each line is packed points. */
const GLYPHS: Record<string, () => number[][]> = {
  0: () => [[...arc(3, 3.4, 3, 3.4, 180, 360), ...arc(3, 6.6, 3, 3.4, 0, 180), 0, 3.4]],
  1: () => [[0, 2, 2.8, 0, 2.8, 10]],
  2: () => [[...arc(3, 2.7, 2.8, 2.7, 190, 395), 0.2, 10, 6, 10]],
  3: () => [[...arc(2.9, 2.4, 2.7, 2.4, 205, 450), ...arc(2.9, 7.4, 3, 2.6, 270, 520)]],
  4: () => [[4.8, 10, 4.8, 0, 0, 7.2, 6.4, 7.2]],
  5: () => [[5.4, 0, 1, 0, ...arc(2.8, 6.8, 3.1, 3.2, 225, 510)]],
  6: () => [arc(3, 6.9, 3, 3.1, 0, 360), arc(4.6, 6.9, 4.6, 6.9, 180, 270)],
  7: () => [[0, 0, 6, 0, 1.8, 10]],
  8: () => [arc(3, 2.3, 2.6, 2.3, 0, 360), arc(3, 7.3, 3, 2.7, 0, 360)],
  9: () => [arc(3, 3.1, 3, 3.1, 0, 360), arc(1.4, 3.1, 4.6, 6.9, 0, 90)],
  '.': () => [[0.3, 9.6, 0.3, 10]],
  '−': () => [[0, 5.4, 4.6, 5.4]],
  e: () => [[0, 6.6, ...arc(2.7, 6.6, 2.7, 3.4, 360, 45)]],
};

/** A straight stroke's two ends. */
export type Stroke = [from: Vec2, to: Vec2];

/** The strokes of a formatted number, centred on the origin, and their width. */
export function letter(text: string, height: number): { strokes: Stroke[]; width: number } {
  const strokes: Stroke[] = [];
  let pen = 0;
  for (const character of text) {
    const left = pen;
    for (const line of GLYPHS[character]()) {
      for (let at = 2; at < line.length; at += 2) {
        strokes.push([
          [left + line[at - 2], line[at - 1]],
          [left + line[at], line[at + 1]],
        ]);
        pen = Math.max(pen, left + Math.max(line[at - 2], line[at]) + GAP);
      }
    }
  }
  const scale = height / GLYPH_HEIGHT;
  const width = (pen - GAP) * scale;
  const fit = ([x, y]: Vec2): Vec2 => [x * scale - width / 2, y * scale - height / 2];
  return { strokes: strokes.map(([from, to]) => [fit(from), fit(to)]), width };
}
