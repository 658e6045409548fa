import type { Argument } from '@isofield/field/internal/graph';
import type { Stroke } from '../paint/effects.ts';
import { fillSteps } from './fills.ts';
import { type PaintStep, step } from './kinds.ts';
import { sidesOf } from './passes.ts';

const colorSteps = ({ color = 'black' }: Stroke) => fillSteps(color);

/** The steps that put a fill, which is in `color`, and one or more strokes over it, into `ink`. */
export function strokeSteps(strokes: readonly Stroke[], softness: Argument): PaintStep[] {
  if (strokes.length === 1) return [step('keepFill'), ...colorSteps(strokes[0]), step('stroke')];
  const laid = strokes.flatMap((stroke) => [
    ...colorSteps(stroke),
    ...sidesOf(stroke).flatMap((level, at) => {
      if (level === 0) return [];
      const [length, pixels] = stroke.units === 'pixels' ? [[0], [level]] : [[level], [0]];
      const numbers = { side: [2 * at - 1], length, pixels, softness: [softness] };
      return step(at === 0 ? 'strokeInside' : 'strokeOutside', numbers);
    }),
  ]);
  return [step('keepFill'), step('clearRim', { color: [0, 0, 0, 0] }), ...laid, step('joinSides')];
}
