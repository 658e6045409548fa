// The order of a layer's paint, which no back end knows. A layer pushes a clear `ink`, paints into it in passes, and pops
// it onto the picture. A pass evaluates one field and then runs its steps. A tile drops each pass that misses it, so a
// pass's steps must change nothing where its field is out of reach: a mask that it would keep then stays 0.
import type { Color } from '@isofield/field';
import { type Argument, operate } from '@isofield/field/internal/graph';
import { placeOf } from '@isofield/field/internal/options';
import type { Body } from '@isofield/field/internal/tree';
import type { LayerNode } from '../layer.ts';
import { argumentsByName } from '../paint/arguments.ts';
import { BEVEL, GLOW, SHADOW, SHADOW_COLOR } from '../paint/declarations.ts';
import { type Bevel, type LayerOptions, listOf } from '../paint/effects.ts';
import { type Fill, isDistanceFill, isPattern } from '../paint/fills.ts';
import { followsEdge, paintedField } from '../program/painted-field.ts';
import { type Slots, slotsOf } from '../program/slots.ts';
import { backdropSteps } from './backdrops.ts';
import { joinStep } from './blends.ts';
import { fillSteps } from './fills.ts';
import { type PaintStep, step } from './kinds.ts';
import { type PassPlan, passesOf } from './passes.ts';
import { slopingSteps } from './sloping-levels.ts';
import { strokeSteps } from './strokes.ts';

/** A pass, and what it paints. */
export interface PaintPass extends PassPlan {
  /** What `color` starts as. With none, each shape has its own. */
  readonly color?: Color;
  /** Whether it covers the whole plane, as the distance view does, whatever its field's value. */
  readonly isEndless?: boolean;
  readonly steps: readonly PaintStep[];
  /** Only if some of its numbers, or of its pop's, vary across the picture. */
  readonly slots?: Slots;
  /** The fields that those numbers read. */
  readonly taps?: readonly Body[];
}

/** All of a layer's paint. */
export interface Paint {
  readonly passes: readonly PaintPass[];
  /**
   * The steps that join `ink` to the picture, in the order in which their kinds are declared.
   * They run if any pass has, and have only the layer's registers. A plain
   * layer has none, and pushes nothing: its one pass lays `color` over the picture, by its coverage and opacity.
   */
  readonly pop: readonly PaintStep[];
}

/** For a pass that never reads the colour that it starts with, or that starts clear. */
export const UNUSED: Color = [0, 0, 0, 0];

/** Picks the place in `laterLit` of any inner shadow but the first. */
const litPlaceOf = (index: number) => ({ place: [1, 2, 3, 4].map((at) => Number(at === index)) });

const paints = /* @__PURE__ */ new WeakMap<LayerNode, Paint>();

/** A layer's paint as steps. Their kinds depend on which options it has, and never on its parameters. */
export function paintOf(layer: LayerNode): Paint {
  const paint = paints.get(layer) ?? planLayer(layer);
  paints.set(layer, paint);
  return paint;
}

function planLayer(layer: LayerNode): Paint {
  const { options } = layer;
  const pop = isPlain(options) ? [] : [...(options.clip ? [step('clip')] : []), joinStep(options)];
  const passes = passesOf(options, paintedField(layer)).map((plan) => {
    const own = paintOfPass(plan, options);
    if (!layer.paintVaries) return Object.assign(plan, own);
    const steps = [...slopingSteps(plan, plan.purpose === 'body'), ...own.steps];
    return Object.assign(plan, own, { steps }, slotsOf(plan, steps, pop));
  });
  return { passes, pop };
}

function isPlain(options: LayerOptions): boolean {
  const { fill, opacity, clip, blendMode = 'normal' } = options;
  if (placeOf(opacity) || placeOf(isDistanceFill(fill) ? [fill.inside, fill.outside, fill.edge] : fill))
    return false;
  const hasPattern = isPattern(fill) && !isDistanceFill(fill);
  return !hasPattern && !followsEdge(options) && !clip && blendMode === 'normal';
}

export function paintOfPass(
  { purpose, index, softness }: PassPlan,
  options: LayerOptions,
): Omit<PaintPass, keyof PassPlan> {
  const { fill, shadow } = options;
  switch (purpose) {
    case 'clip':
      return { color: UNUSED, steps: [step('keepClip')] };
    case 'shadow':
      return startingWith(listOf(shadow)[index].color ?? SHADOW_COLOR, [
        step(index === 0 ? 'fill' : 'shadow'),
      ]);
    case 'innerShadow':
      return {
        color: UNUSED,
        steps: [index === 0 ? step('keepLit') : step('keepLaterLit', litPlaceOf(index))],
      };
    case 'body': {
      const { color, steps } = startingWith(
        fill ?? (options.backdrop && UNUSED),
        bodySteps(options, softness),
      );
      return { color, isEndless: isDistanceFill(fill), steps };
    }
  }
}

/** A pass starts with one colour. Any fill that is more than that takes steps of its own. */
function startingWith(
  fill: Fill | undefined,
  steps: readonly PaintStep[],
): Pick<PaintPass, 'color' | 'steps'> {
  if (isPattern(fill) || placeOf(fill))
    return { color: UNUSED, steps: [...fillSteps(fill as Fill), ...steps] };
  return { color: fill, steps };
}

function bodySteps(options: LayerOptions, softness: Argument): PaintStep[] {
  const { bevel, innerShadow, glow, stroke } = options;
  const steps = bevel ? bevelSteps(bevel) : [];
  for (const [index, one] of listOf(innerShadow).entries()) {
    if (index > 0) steps.push(step('nextLit', litPlaceOf(index)));
    steps.push(step('innerShadow', argumentsByName(SHADOW, one)));
  }
  for (const one of listOf(glow)) steps.push(step('glow', argumentsByName(GLOW, one)));
  const strokes = listOf(stroke);
  if (strokes.length > 0) steps.push(...strokeSteps(strokes, softness));
  else if (!isPlain(options)) steps.push(step('fill'));
  if (options.backdrop) steps.push(...backdropSteps(options.backdrop, options));
  return steps;
}

function bevelSteps(bevel: Bevel): PaintStep[] {
  const numbers = argumentsByName(BEVEL, bevel);
  if (bevel.output === 'height') return [step('heightMap', numbers)];
  const sides = [step('bevel', numbers), step('farBevel', numbers)];
  if (bevel.output === 'normal') return [...sides, step('normalMap')];
  const { angle, elevation } = numbers;
  const level = operate('cos', ...elevation);
  const across = (['cos', 'sin'] as const).map((along) =>
    operate('multiply', operate(along, ...angle), level),
  );
  const toLight = [...across, operate('sin', ...elevation)];
  return [...sides, step('light', { ...numbers, toLight })];
}
