import interUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import type { Contour, Field, Vec2 } from '@isofield/field';
import { type Font, loadFont, text } from '@isofield/text';
import { toUint8Array } from 'js-base64';
import type { Values } from '../graph/graph.ts';
import { type Placing, placeContours } from './contours.ts';
import type { TextSource } from './source.ts';

/** In ems. Each part of a curve takes room in files and links. */
const TOLERANCE = 1 / 4096;
/** In ems, about how far the middle of a line's letters is above its baseline. */
const MIDDLE = 0.35;

const fonts = new Map<string | undefined, Font>();

/** A font in base64, or else the default one. */
async function fontOf(file: string | undefined): Promise<Font> {
  const font =
    fonts.get(file) ??
    (await loadFont(file ? toUint8Array(file) : await (await fetch(interUrl)).arrayBuffer()));
  fonts.set(file, font);
  return font;
}

/** The contours of all glyphs, each where the text has moved it. */
function gather(
  { definition, options, operands }: Field,
  { factor, offset }: Placing,
): ReturnType<typeof placeContours> {
  if (definition.name === 'outline') return placeContours(options.contours as Contour[], { factor, offset });
  const [x, y] = (options.offset ?? [0, 0]) as Vec2;
  const inner: Placing = {
    factor: factor * Number(options.factor ?? 1),
    offset: [offset[0] + factor * x, offset[1] + factor * y],
  };
  return operands.flatMap((operand) => gather(operand as Field, inner));
}

/** A text as one outline about the origin, and the characters that its font lacks. */
export async function setText(
  source: TextSource,
  file: string | undefined,
): Promise<{ values: Values; missing: string[] }> {
  const font = await fontOf(file);
  const { size, align, weight, letterSpacing } = source;
  const { wght } = font.axes;
  const missing: string[] = [];
  const field = text(font, source.text, {
    size,
    align,
    letterSpacing,
    axes: wght ? { wght: Math.min(wght.max, Math.max(wght.min, weight)) } : {},
    tolerance: size * TOLERANCE,
    onMissing: (characters) => missing.push(...characters),
  });
  const rise = ((source.text.split('\n').length - 1) * font.lineHeight) / 2;
  return { values: { contours: gather(field, { factor: 1, offset: [0, size * (MIDDLE - rise)] }) }, missing };
}
