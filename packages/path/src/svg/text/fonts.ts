// Chooses among the caller's fonts, much as CSS does.
import { show } from '@isofield/field/internal/checks';
import { clamp } from '@isofield/field/internal/geometry';
import type { Style } from '../style/properties.ts';
import type { SVGFont } from '../types.ts';

/** What a style is set in. */
export interface Choice {
  readonly font: SVGFont;
  readonly fallbacks: readonly SVGFont[];
  readonly axes: Record<string, number>;
}

const GENERIC = /^((sans)?serif|monospace|cursive|fantasy|systemui|ui.*)$/;

/** The longer names go first, since they hold the shorter. */
const WEIGHTS = [
  [/thin|hairline/, 100],
  [/(extra|ultra)light/, 200],
  [/light/, 300],
  [/medium/, 500],
  [/(semi|demi)bold/, 600],
  [/(extra|ultra)bold/, 800],
  [/bold/, 700],
  [/black|heavy/, 900],
] as const;

const bare = (name: string) => name.toLowerCase().replace(/[\s'"_-]/g, '');

const isSlanted = ({ style }: SVGFont) => /italic|oblique/i.test(style);

/** The nearest to a weight that a font can be. */
function weightOf({ axes: { wght }, style }: SVGFont, wanted: number): number {
  return wght
    ? clamp(wanted, wght.min, wght.max)
    : (WEIGHTS.find(([name]) => name.test(bare(style)))?.[1] ?? 400);
}

export function chooseFont(fonts: readonly SVGFont[], style: Style, warn: (message: string) => void): Choice {
  const { 'font-family': list, 'font-weight': weight } = style;
  const names = list.split(',').map(bare).filter(Boolean);
  // Illustrator and Sketch first name the very font, as in `Inter-Bold`.
  const named = (name: string) =>
    fonts.filter((font) => bare(font.family) === name || bare(font.family + font.style) === name);
  const found = names.map(named).find(({ length }) => length > 0);
  if (!found && names.length > 0 && !GENERIC.test(names[0]))
    warn(`no font is given for ${show(list)}, so it is set in ${show(fonts[0].family)}`);
  const slants = style['font-style'] !== 'normal';
  // Between two weights that are as near, CSS goes away from the middle.
  const aim = weight + (weight > 500 || weight === 400 ? 1 : -1);
  const misfit = (font: SVGFont) =>
    1000 * Number(isSlanted(font) !== slants) + Math.abs(weightOf(font, weight) - aim);
  const ranked = (some: readonly SVGFont[]) => some.toSorted((a, b) => misfit(a) - misfit(b));
  const [font] = ranked(found ?? fonts.filter(({ family }) => family === fonts[0].family));
  if (slants && !isSlanted(font)) warn(`no italic of ${show(font.family)} is given, so it is set upright`);
  if (weight >= 600 && weightOf(font, weight) < 600)
    warn(`no bold of ${show(font.family)} is given, so it is set lighter`);
  return {
    font,
    fallbacks: ranked(fonts.filter((other) => other !== font)),
    axes: font.axes.wght ? { wght: weightOf(font, weight) } : {},
  };
}
