// A group has no field of its own. Where its paint needs a pass, the field of that is a box around its children.
import { box, type Params, type Point } from '@isofield/field';
import { clamp, EVERYWHERE, enclose, NOWHERE } from '@isofield/field/internal/geometry';
import {
  type Argument,
  measure,
  memoize,
  operate,
  ParamSet,
  withParamsOf,
} from '@isofield/field/internal/graph';
import { Computed } from '@isofield/field/internal/options';
import { BLUR_REACH, paintBounds, paramsOfBounds } from '../bounds.ts';
import type { GroupNode, Member } from '../group.ts';
import { placedLayers } from '../members.ts';
import { paintArguments } from '../paint/arguments.ts';
import { GROUP } from '../paint/declarations.ts';
import { isDistanceFill } from '../paint/fills.ts';
import { longest, type PassPlan, passesOf } from './passes.ts';

/** Stands for a side that has no end. */
const FARTHEST = 1e12;

/** An f32 holds the sides of a vast box only roughly, so the box is larger by this share. */
const ROUNDING = 1e-5;

/** Gives a shape's option two numbers that are arguments already. */
class Pair extends Computed {
  readonly kind = 'point';
  readonly paramSet;

  constructor(private readonly args: Argument[]) {
    super();
    this.paramSet = withParamsOf(args);
  }

  expect(): void {}

  toArguments(): Argument[] {
    return this.args;
  }
}

/** The box around some layers. Each one's is found again only when a parameter that it follows changes. */
export function boxAround(children: readonly Member[]) {
  const isEndless = placedLayers({ layers: children }).some(({ layer }) =>
    isDistanceFill(layer.options.fill),
  );
  const sets = children.map(paramsOfBounds);
  const boxes = children.map((child, at) => memoize(sets[at], (params) => paintBounds(child, params ?? {})));
  const paramSet = sets.reduce((sum, set) => sum.merge(set), ParamSet.none);
  const at = memoize(paramSet, (params) =>
    boxes.reduce((sum, boxAt) => enclose(sum, boxAt(params)), isEndless ? EVERYWHERE : NOWHERE),
  );
  return { paramSet, at };
}

/** How many pixels the strokes of some layers reach past that box. */
export function strokePixelsOf(layers: readonly Member[]): Argument {
  const strokes = placedLayers({ layers }).flatMap(({ layer }) =>
    passesOf(layer.options, layer.field).map(({ pixelReach }) => pixelReach[1]),
  );
  return longest([...new Set(strokes)]);
}

const sideOf = (around: ReturnType<typeof boxAround>, params: Params | undefined, side: number) =>
  clamp(around.at(params)[side], -FARTHEST, FARTHEST);

/** A pass that reaches all that a group's children paint, with the group's blur. */
export interface Surround {
  readonly plan: PassPlan;
  /** The blur's standard deviation, then a box around the children, then how many pixels their strokes reach past that. */
  readonly numbers: readonly Argument[];
}

export function surroundOf(group: GroupNode): Surround {
  const [deviation] = paintArguments(GROUP.blur, group.options.blur);
  const around = boxAround(group.children);
  const sides = [0, 1, 2, 3].map((side) => measure(around, sideOf, side));
  const strokePixels = strokePixelsOf(group.children);
  const pair = (along: (low: Argument, high: Argument) => Argument) =>
    new Pair([along(sides[0], sides[2]), along(sides[1], sides[3])]) as unknown as Point;
  const field = box({
    center: pair((low, high) => operate('divide', operate('add', low, high), 2)),
    size: pair((low, high) =>
      operate('max', operate('multiply', operate('subtract', high, low), 1 + ROUNDING), 0),
    ),
  });
  const [plan] = passesOf({}, field);
  const outside = operate('multiply', deviation, BLUR_REACH);
  // Antialiasing spreads the children by less than a pixel.
  const pixels = [0, operate('add', strokePixels, 1)] as const;
  return {
    plan: { ...plan, outside, pixels, pixelReach: pixels },
    numbers: [deviation, ...sides, strokePixels],
  };
}
