// What a layer's paint does to a picture that is printed on white paper.
import type { Layer } from '@isofield/scene';
import { FAINTEST_INK, type RGBA } from '@isofield/scene/internal/drawings';

/** Ink shows on white. White hides the ink below it. A tint can be seen only on ink, and leaves that ink. */
export type Tone = 'ink' | 'white' | 'tint' | 'unseen';

export function toneOfColor(
  [red, green, blue, own]: RGBA,
  { opacity = 1, blendMode = 'normal' }: Layer,
): Tone {
  const alpha = own * Number(opacity);
  const darkest = Math.min(red, green, blue);
  const canDarken = blendMode === 'normal' || blendMode === 'multiply';
  if (canDarken && alpha * (1 - darkest) > FAINTEST_INK) return 'ink';
  if (blendMode !== 'multiply' && alpha * darkest >= 1 - FAINTEST_INK) return 'white';
  return alpha > FAINTEST_INK ? 'tint' : 'unseen';
}
