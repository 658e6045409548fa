import { type Field, segment, union, type Vec2 } from '@isofield/field';
import type { Layer } from '@isofield/scene';
import { formatNumber } from '../numbers.ts';
import type { ColorScale } from '../palette.ts';
import type { Sheet } from '../sheet.ts';
import { letter, type Stroke } from './font.ts';
import { inked, place, TEXT_HEIGHT } from './marks.ts';

// In dots.
const SEED_GAP = 36;
const LABEL_GAP = 26;
const SAME_LEVEL_GAP = 220;
const MOST_BEND = 1.2;

interface Label {
  readonly level: number;
  readonly at: Vec2;
  readonly angle: number;
  readonly strokes: Stroke[];
  readonly width: number;
}

/** Slides each point of a lattice along the gradient to its nearest level, by Newton's method. */
function findSpots(sheet: Sheet, spacing: number) {
  const points = sheet.lattice(SEED_GAP);
  let samples = sheet.at(points);
  const levels = Array.from(samples.values, (value) => Math.round(value / spacing) * spacing);
  for (let round = 0; round < 3; round++) {
    const { values, gradients } = samples;
    levels.forEach((level, index) => {
      const [x, y] = gradients.subarray(2 * index);
      const step = (values[index] - level) / (x * x + y * y);
      if (!(Math.abs(step) * Math.hypot(x, y) < 2 * SEED_GAP * sheet.dot)) return;
      points[2 * index] -= step * x;
      points[2 * index + 1] -= step * y;
    });
    samples = sheet.at(points);
  }
  return levels.map((level, index) => {
    const [x, y] = samples.gradients.subarray(2 * index);
    // Along the line, whichever way reads from left to right.
    const angle = Math.atan(Math.tan(sheet.angleOf(-y, x)));
    return {
      level,
      angle,
      at: sheet.toDots(points[2 * index], points[2 * index + 1]),
      slope: Math.hypot(x, y),
    };
  });
}

/** The middle of a label, with a point a little past each of its ends. */
function spineOf({ at, angle, width }: Label): Vec2[] {
  const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => part * (width / 2 + 1));
  return [-1, 0, 1].map((side) => [at[0] + side * x, at[1] + side * y]);
}

/** Whether a label is all on the sheet, and on a stretch of its line that is about straight. */
function liesWell(sheet: Sheet, label: Label, slope: number): boolean {
  const { data, width } = sheet.values;
  return spineOf(label).every((point) => {
    if (point.some((along, axis) => along < TEXT_HEIGHT || along > sheet.size[axis] - TEXT_HEIGHT))
      return false;
    const [column, row] = point.map((along) => Math.floor(along * sheet.pixelRatio));
    const tolerance = (MOST_BEND + 0.7 / sheet.pixelRatio) * sheet.dot * slope;
    return Math.abs(data[row * width + column] - label.level) < tolerance;
  });
}

function crowds(a: Label, b: Label): boolean {
  const gap = a.level === b.level ? SAME_LEVEL_GAP : LABEL_GAP + (a.width + b.width) / 2;
  return Math.hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]) < gap;
}

/** Numbers along the isolines, each on a patch of its level's colour that breaks the line. */
export function labelIsolines(sheet: Sheet, spacing: number, scale: ColorScale): (Layer | Field)[] {
  const labels: Label[] = [];
  const lettered = new Map<number, ReturnType<typeof letter>>();
  // Horizontal numbers are the easiest to read, so they get the first choice.
  const spots = findSpots(sheet, spacing).sort((a, b) => Math.abs(a.angle) - Math.abs(b.angle));
  for (const { slope, ...spot } of spots) {
    if (spot.level === 0 || spacing < 0.8 * TEXT_HEIGHT * slope * sheet.dot) continue;
    const text = lettered.get(spot.level) ?? letter(formatNumber(spot.level, 9), TEXT_HEIGHT);
    lettered.set(spot.level, text);
    const label = { ...spot, ...text };
    if (liesWell(sheet, label, slope) && !labels.some((other) => crowds(label, other))) labels.push(label);
  }
  const patches = labels.map((label) => {
    const [from, , to] = spineOf(label);
    return segment({ from, to, width: 7, color: scale.colorOf(label.level) });
  });
  return [union(patches), inked(labels.flatMap(({ strokes, at, angle }) => place(strokes, at, angle)))];
}
