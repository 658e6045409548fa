import { argumentsByName } from '../paint/arguments.ts';
import { PATTERNS } from '../paint/declarations.ts';
import type { ImageFill } from '../paint/fills.ts';
import { type PaintStep, step } from './kinds.ts';

/** The steps that put an image's colour in the `color` register. */
export function imageSteps(fill: ImageFill): PaintStep[] {
  const { center, size, filter, wrap } = argumentsByName(PATTERNS.image, fill);
  // With no size it has that of its texels, which only a back end knows.
  const hasSize = [Number(fill.size !== undefined)];
  const numbers = { texture: [0], size, hasSize, isNearest: filter, repeats: wrap };
  return [step('place', { origin: center }), { ...step('image', numbers), image: fill.image }];
}
