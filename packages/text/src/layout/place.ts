import type { Face } from '../fonts/face.ts';
import type { Setting } from '../options.ts';
import { itemize } from '../shaping/runs.ts';
import { type Line, type LineGlyph, setLine } from './line.ts';
import type { Pose, Track } from './track.ts';
import { wrap } from './wrap.ts';

/** A glyph in its place, in ems. */
export interface PlacedGlyph extends Pose, Pick<LineGlyph, 'face' | 'glyph' | 'index' | 'advance'> {}

/** A line in its place, in ems. */
export interface PlacedLine extends Omit<Line, 'glyphs'> {
  /** The part of the string that it shows. */
  readonly start: number;
  readonly end: number;
  /** The left end of its baseline. On a path, that is how far along it and how far below it. */
  readonly x: number;
  readonly y: number;
  readonly glyphs: readonly PlacedGlyph[];
}

/** Each paragraph and the line break after it, in turn. */
const LINE_BREAK = /(\r\n|[\n\v\f\r\x85\u2028\u2029])/;

/** Breaks a string into lines, shapes them, and gives each glyph its place. */
export function placeLines(faces: readonly Face[], string: string, setting: Setting): PlacedLine[] {
  const { size, alignment, lineHeight, maxWidth, track, startOffset } = setting;
  const lines: PlacedLine[] = [];
  const parts = string.split(LINE_BREAK);
  for (let at = 0, index = 0; at < parts.length; index += parts[at++].length) {
    if (at % 2 === 1) continue;
    const all = itemize(faces, parts[at], index);
    for (const clusters of maxWidth === Infinity ? [all] : wrap(parts[at], all, maxWidth, setting)) {
      const { glyphs, width, missing } = setLine(clusters, setting);
      const [first, last] = [clusters.at(0), clusters.at(-1)];
      const [start, end] =
        first && last ? [first.index, last.index + last.characters.length] : [index, index];
      const room = track ? track.length / size : 0;
      const [x, y] = [startOffset + alignment * (room - width), lines.length * lineHeight];
      const place = track ? onTrack(track, size, glyphs, x, y) : onBaseline(x, y);
      const placed = glyphs.map((one) => {
        const { face, glyph, index, advance } = one;
        return { face, glyph, index, advance, ...place(one) };
      });
      lines.push({ start, end, x, y, width, missing, glyphs: placed });
    }
  }
  return lines;
}

function onBaseline(left: number, baseline: number): (glyph: LineGlyph) => Pose {
  return ({ x, y }) => ({ x: left + x, y: baseline + y, rotation: 0 });
}

/** Each cluster is turned as one piece, about the middle of its baseline, so that marks stay on their letter. */
function onTrack(
  track: Track,
  size: number,
  glyphs: readonly LineGlyph[],
  left: number,
  baseline: number,
): (glyph: LineGlyph) => Pose {
  const spans = new Map<number, readonly [number, number]>();
  for (const { index, pen, advance } of glyphs)
    spans.set(index, [spans.get(index)?.[0] ?? pen, pen + advance]);
  return (glyph) => {
    const [from, to] = spans.get(glyph.index) as readonly [number, number];
    const middle = (from + to) / 2;
    const { x, y, rotation } = track.poseAt((left + middle) * size);
    return moved({ x: x / size, y: y / size, rotation }, glyph.x - middle, baseline + glyph.y);
  };
}

/** A pose after a step in its own directions. */
export function moved({ x, y, rotation }: Pose, forward: number, down: number): Pose {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return { x: x + forward * cos - down * sin, y: y + forward * sin + down * cos, rotation };
}
