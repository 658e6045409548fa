// A pass finds its coverage as if its levels were flat. Where they vary across the picture, its first step corrects that.
import { type Argument, spatialOf, varies } from '@isofield/field/internal/graph';
import { type PaintStep, step } from './kinds.ts';

export type Pair = readonly [inner: Argument, outer: Argument];

/** A pass's levels, as `PAINT` has them. */
export interface Levels {
  readonly lengths: Pair;
  readonly pixels: Pair;
  readonly softness: Argument;
}

/** A level is antialiased as if it were at most this many times as steep as the field, which bounds the reach. */
const STEEPEST = 4;

/** How many pixels past a level that can spread the paint: as far as it rises towards a pixel's corner. */
export const SLOPING_REACH = STEEPEST * Math.SQRT1_2;

export const levelsVary = ({ lengths, pixels }: Levels): boolean =>
  lengths.some(varies) || pixels.some(varies);

const changeOf = (number: Argument) => spatialOf(number)?.pixelSlope(number) ?? [0, 0];

/** A stroke has two levels, and a shadow one. */
export function slopingSteps(levels: Levels, isStroke: boolean): PaintStep[] {
  if (!levelsVary(levels)) return [];
  const { lengths, pixels, softness } = levels;
  const [inner, outer] = [0, 1].map((side) => [...changeOf(lengths[side]), ...changeOf(pixels[side])]);
  const shared = { softness: [softness], steepest: [STEEPEST] };
  return [
    isStroke
      ? step('slopingBands', { inner, outer, ...shared })
      : step('slopingEdge', { change: outer, ...shared }),
  ];
}
