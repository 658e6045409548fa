// Magnifies MSDF glyphs as a GPU would, and compares them with the font's own curves. Nothing here uses Isofield's geometry.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Atlas, AtlasTile } from '@isofield/bake';
import { create, type Font, type PathCommand } from 'fontkit';

const MAGNIFICATION = 16;

/** How many lines stand for each curve. */
const STEPS = 24;

/** A glyph's RGB bytes, from the top row down. */
export interface Picture extends Omit<AtlasTile, 'x' | 'y'> {
  readonly codePoint: number;
  readonly data: Uint8Array;
}

type Point = readonly number[];
type Line = readonly [from: Point, to: Point];

/** The file of a DejaVu font. Their ASCII glyphs have no overlaps, which conda-forge's msdfgen can't remove. */
export function dejaVu(name: string): string {
  return createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`);
}

/** Cuts an MSDF atlas into its glyphs. */
export function picturesOf({ texture, glyphs }: Atlas): Picture[] {
  return glyphs.flatMap(({ codePoint, tile }) => {
    if (!tile) return [];
    const rows = Array.from({ length: tile.height }, (_, row) => {
      const start = 3 * ((tile.y + row) * texture.width + tile.x);
      return texture.data.subarray(start, start + 3 * tile.width);
    });
    return [{ ...tile, codePoint, data: Buffer.concat(rows) }];
  });
}

/** De Casteljau's construction. */
function along(points: readonly Point[], share: number): Point {
  if (points.length === 1) return points[0];
  const between = points
    .slice(1)
    .map((to, at) => to.map((end, axis) => points[at][axis] * (1 - share) + end * share));
  return along(between, share);
}

function flatten(commands: readonly PathCommand[], place: (x: number, y: number) => Point): Line[] {
  const lines: Line[] = [];
  let [start, pen]: Point[] = [];
  for (const { command, args } of commands) {
    const points = args.flatMap((x, at) => (at % 2 ? [] : [place(x, args[at + 1])]));
    if (command === 'moveTo') [start, pen] = [points[0], points[0]];
    const curve = [pen, ...(command === 'closePath' ? [start] : points)];
    const steps = curve.length > 2 ? STEPS : 1;
    for (let step = 1; step <= steps; step++) {
      const next = along(curve, step / steps);
      lines.push([pen, next]);
      pen = next;
    }
  }
  return lines;
}

function distanceTo(lines: readonly Line[], x: number, y: number): number {
  let least = Infinity;
  for (const [from, to] of lines) {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const share = Math.min(
      Math.max(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy) || 0, 0),
      1,
    );
    least = Math.min(least, (x - from[0] - share * dx) ** 2 + (y - from[1] - share * dy) ** 2);
  }
  return Math.sqrt(least);
}

function isInked({ data, width }: Picture, x: number, y: number): boolean {
  const across = x % 1;
  const down = y % 1;
  let votes = 0;
  for (let channel = 0, at = 3 * (Math.floor(y) * width + Math.floor(x)); channel < 3; channel++, at++) {
    const above = data[at] * (1 - across) + data[at + 3] * across;
    const below = data[at + 3 * width] * (1 - across) + data[at + 3 * width + 3] * across;
    if (above * (1 - down) + below * down > 127.5) votes++;
  }
  return votes >= 2;
}

/** For each magnified pixel that is on the wrong side of the outline, its distance from that in magnified pixels. */
function errorsOf(picture: Picture, lines: readonly Line[]): number[] {
  const errors: number[] = [];
  const step = 1 / MAGNIFICATION;
  for (let y = step / 2; y < picture.height - 1; y += step) {
    const crossings = lines
      .filter(([from, to]) => from[1] > y !== to[1] > y)
      .map(([[x0, y0], [x1, y1]]) => ({
        x: x0 + ((x1 - x0) * (y - y0)) / (y1 - y0),
        turn: Math.sign(y1 - y0),
      }))
      .sort((a, b) => a.x - b.x);
    for (let x = step / 2, winding = 0, passed = 0; x < picture.width - 1; x += step) {
      while (passed < crossings.length && crossings[passed].x < x) winding += crossings[passed++].turn;
      if (isInked(picture, x, y) !== (winding !== 0)) errors.push(distanceTo(lines, x, y) / step);
    }
  }
  return errors;
}

/** At 16×: how many pixels are wrong, how many of those by more than a pixel, and how far off the worst is. */
export function measureError(fontFile: string, size: number, pictures: readonly Picture[]) {
  const font = create(readFileSync(fontFile)) as Font;
  const scale = size / font.unitsPerEm;
  const errors = pictures.flatMap((picture) => {
    const { commands } = font.glyphForCodePoint(picture.codePoint).path;
    return errorsOf(
      picture,
      flatten(commands, (x, y) => [x * scale - picture.left - 0.5, -y * scale - picture.top - 0.5]),
    );
  });
  return {
    wrong: errors.length,
    far: errors.filter((error) => error > 1).length,
    worst: errors.reduce((worst, error) => Math.max(worst, error), 0),
  };
}
