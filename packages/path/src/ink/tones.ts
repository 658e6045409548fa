// What a layer's paint does to a picture that is printed on white paper, or to a mask that is cut at half its value.
import { reject } from '@isofield/field/internal/checks';
import type { Layer } from '@isofield/scene';
import { FAINTEST_INK, type RGBA } from '@isofield/scene/internal/drawings';

/** Ink shows on white. White hides the ink below it. A tint can be seen only on ink, and leaves that ink. */
export type Tone = 'ink' | 'white' | 'tint' | 'unseen';

/** What is read of a colour, and what its layer and the groups around that do to it. */
export interface Reading {
  readonly of: 'paper' | 'alpha' | 'luminance';
  readonly opacity: number;
  readonly canDarken: boolean;
  readonly canWhiten: boolean;
  /** Whether there is only a group's clear picture below, over which every blend mode is normal. */
  readonly isIsolated: boolean;
}

const DARKENING = /^(normal|multiply|darken|hard-light|luminosity|difference|exclusion)$/;
const WHITENING = /^(normal|add|screen|lighten|color-dodge|hard-light|luminosity)$/;

export const readingOf = (of: Reading['of']): Reading => ({
  of,
  opacity: 1,
  canDarken: true,
  canWhiten: true,
  isIsolated: of !== 'paper',
});

/** How the paint of a layer, or of a group's children, is read. */
export function within(outer: Reading, { opacity, blendMode }: Layer): Reading {
  if (typeof opacity === 'object') reject('inkOf: opacity', 'a fixed number', opacity);
  return {
    of: outer.of,
    opacity: outer.opacity * Number(opacity ?? 1),
    canDarken: outer.canDarken && (outer.isIsolated || DARKENING.test(blendMode ?? 'normal')),
    canWhiten: outer.canWhiten && WHITENING.test(blendMode ?? 'normal'),
    isIsolated: outer.isIsolated || opacity !== undefined || blendMode !== undefined,
  };
}

export function toneOfColor(
  [red, green, blue, own]: RGBA,
  { of, opacity, canDarken, canWhiten }: Reading,
): Tone {
  const alpha = own * opacity;
  if (of !== 'paper') {
    if (alpha * (of === 'alpha' ? 1 : 0.2125 * red + 0.7154 * green + 0.0721 * blue) >= 0.5) return 'ink';
    return alpha > 0.5 ? 'white' : 'unseen';
  }
  const darkest = Math.min(red, green, blue);
  if (canDarken && alpha * (1 - darkest) > FAINTEST_INK) return 'ink';
  if (canWhiten && alpha * darkest >= 1 - FAINTEST_INK) return 'white';
  return alpha > FAINTEST_INK ? 'tint' : 'unseen';
}
