// A blur reads many pixels, so no step can work it out. A renderer first draws and blurs the group's children as a
// picture of their own. In their place comes a layer that reads that picture, and whose field is a box around it.
import { joinStep } from './blends.ts';
import { step } from './kinds.ts';
import { type Paint, UNUSED } from './paint.ts';
import type { Surround } from './surround.ts';

/** The layer that shows a blurred picture. */
export type BlurPaint = Paint & Pick<Surround, 'numbers'>;

export function blurPaintOf({ plan, numbers }: Surround): BlurPaint {
  return {
    numbers,
    passes: [{ ...plan, color: UNUSED, steps: [step('blurred', { blur: [0] })] }],
    pop: [joinStep({})],
  };
}
