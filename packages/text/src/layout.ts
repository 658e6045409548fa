import type { Face } from './face.ts';
import { reading } from './file.ts';
import { runsOf } from './runs.ts';

/** The share of a line's width that lies to the left of x = 0. */
export const ALIGNMENTS = { left: 0, center: 0.5, right: 1 } as const;

/** How lines are set. Lengths are in ems. */
export interface Setting {
  readonly align: keyof typeof ALIGNMENTS;
  readonly letterSpacing: number;
  readonly lineHeight: number;
  readonly features: Readonly<Record<string, boolean | number>>;
}

/** A glyph, and where its pen is, in ems. */
export interface Placed {
  readonly glyph: number;
  x: number;
  readonly y: number;
}

/** Every font's first glyph is the one that stands in for those it lacks. */
const MISSING = 0;

/** Shapes a string. `missing` holds the characters that the font lacks. */
export function layOut(
  { file }: Face,
  string: string,
  setting: Setting,
): { glyphs: Placed[]; missing: string[] } {
  const { align, letterSpacing, lineHeight } = setting;
  // As in CSS: a ligature among spaced letters would stand out.
  const features = letterSpacing === 0 ? setting.features : { liga: false, clig: false, ...setting.features };
  const em = file.unitsPerEm;
  const missing = new Set<number>();

  const lines = string.replaceAll('\t', ' ').split(/\r\n|[\n\r\u2028\u2029]/);
  const glyphs = lines.flatMap((line, row) => {
    const placed: Placed[] = [];
    let pen = 0;
    let gap = 0;
    for (const { characters, direction } of runsOf(line)) {
      // fontkit writes to the features that it is given.
      const run = reading('its layout', () =>
        file.layout(characters, { ...features }, null, null, direction),
      );
      for (const [index, { xAdvance, xOffset, yOffset }] of run.positions.entries()) {
        const { id, codePoints } = run.glyphs[index];
        if (id === MISSING) for (const codePoint of codePoints) missing.add(codePoint);
        // A mark is placed from the pen beside its base: after it, or before it where the text runs left.
        if (xAdvance !== 0 || direction === 'rtl') [pen, gap] = [pen + gap, 0];
        placed.push({ glyph: id, x: pen + xOffset / em, y: row * lineHeight - yOffset / em });
        if (xAdvance !== 0) [pen, gap] = [pen + xAdvance / em, letterSpacing];
      }
    }
    for (const glyph of placed) glyph.x -= ALIGNMENTS[align] * pen;
    return placed;
  });
  return { glyphs, missing: Array.from(missing, (codePoint) => String.fromCodePoint(codePoint)) };
}

/** Lists a few characters for a message, with their numbers, since they may be invisible. */
export function nameCharacters(characters: readonly string[]): string {
  const names = characters.slice(0, 8).map((character) => {
    const number = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
    return `${JSON.stringify(character)} (U+${number})`;
  });
  return (
    names.join(', ') +
    (characters.length > names.length ? ` and ${characters.length - names.length} more` : '')
  );
}
