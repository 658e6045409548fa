import interUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import type { Contour, Field } from '@isofield/field';
import { type Font, layoutText, loadFont } from '@isofield/text';
import { toUint8Array } from 'js-base64';
import type { Values } from '../graph/graph.ts';
import type { TextSource } from '../graph/source.ts';
import { placeContours } from './contours.ts';

/** In ems. Each part of a curve takes room in files and links. */
const TOLERANCE = 1 / 4096;
/** In ems, about how far the middle of a line's letters is above its baseline. */
const MIDDLE = 0.35;

const fonts = new Map<string | undefined, Font>();

/** A font in base64, or else the default one. */
export async function fontOf(file?: string): Promise<Font> {
  const font =
    fonts.get(file) ??
    (await loadFont(file ? toUint8Array(file) : await (await fetch(interUrl)).arrayBuffer()));
  fonts.set(file, font);
  return font;
}

/** The contours of a glyph one em high. Its field is that outline, scaled. */
const contoursOf = ({ operands: [outline] }: Field) => (outline as Field).options.contours as Contour[];

/** A text as one outline about the origin, and the characters that its fonts lack. */
export async function setText(
  source: TextSource,
  files: readonly (string | undefined)[],
): Promise<{ values: Values; missing: string[] }> {
  const chosen = await Promise.all(files.map(fontOf));
  const { size, align, weight, letterSpacing, maxWidth = Infinity } = source;
  const wght = chosen.find(({ axes }) => axes.wght)?.axes.wght;
  const missing: string[] = [];
  const { lines, glyphs } = layoutText(chosen, source.text, {
    size,
    maxWidth: size * maxWidth,
    align,
    letterSpacing,
    axes: wght ? { wght: Math.min(wght.max, Math.max(wght.min, weight)) } : {},
    tolerance: size * TOLERANCE,
    onMissing: (characters) => missing.push(...characters),
  });
  const drop = size * MIDDLE - lines[lines.length - 1].position[1] / 2;
  const contours = glyphs.flatMap(({ field, position: [x, y] }) =>
    placeContours(contoursOf(field), { factor: size, offset: [x, y + drop] }),
  );
  return { values: { contours }, missing };
}
