import type { Stroke } from '../marks/font.ts';
import { drawLines } from '../marks/lines.ts';
import { inked, place, stamp } from '../marks/marks.ts';
import type { Sheet } from '../sheet.ts';
import { valueScale } from './isolines.ts';
import type { ViewImage, ViewStyle } from './view.ts';

// In dots.
const ARROW_GAP = 28;
const UNIT_LENGTH = 16;
const LONGEST = 25;
const HEAD = 4;

/** An arrow along +x, centred on the origin. With no length it is a dot. */
function arrow(length: number): Stroke[] {
  const [tip, head] = [length / 2, Math.min(HEAD, length / 2)];
  const tails = [
    [-tip, 0],
    [tip - head, -0.6 * head],
    [tip - head, 0.6 * head],
  ];
  return tails.map(([x, y]) => [
    [x, y],
    [tip, 0],
  ]);
}

export function drawGradient(sheet: Sheet, { range }: ViewStyle): ViewImage {
  const scale = valueScale(sheet, range);
  const image = scale.paint(sheet.values);
  drawLines(image, sheet);
  const points = sheet.lattice(ARROW_GAP);
  const { gradients } = sheet.at(points);
  const strokes: Stroke[] = [];
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = gradients.subarray(at);
    const length = Math.min(UNIT_LENGTH * Math.hypot(x, y), LONGEST);
    strokes.push(...place(arrow(length), sheet.toDots(points[at], points[at + 1]), sheet.angleOf(x, y)));
  }
  stamp(image, sheet, [inked(strokes)]);
  const caption = 'Arrows point uphill, and are shorter where the field is flatter.';
  return { ...image, grid: sheet.values, legend: scale.legend('Value', caption) };
}
