import { evaluate, type Field, type Params } from '@isofield/field';
import { readArgument } from '@isofield/field/internal/graph';
import { nearestId } from '@isofield/field/internal/tree';
import { paintArguments } from './paint/arguments.ts';
import { STROKE } from './paint/declarations.ts';
import type { Stroke } from './paint/effects.ts';
import type { Scene } from './scene.ts';

/** Those of a scene's parameter values that one part of it declares, since a query refuses any others. */
export function paramsOf(part: Field | Scene, params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([name]) => part.params.has(name)));
}

/** What lies at a point. At least one of the two is there. */
export interface PickResult {
  /** The layer's `id`. */
  readonly layer: string | undefined;
  /** The `id` of the shape that gives the point most of its colour. */
  readonly shape: string | undefined;
}

/** How much of a stroke's width lies outside the edge. */
const OUTER_SHARE = { inside: 0, center: 0.5, outside: 1 };

/**
 * The ids at a point, from the topmost layer that has one there. A layer counts within its edge or its stroke, and
 * within its clip. `pixel` is a pixel's width, for a stroke that is measured in them.
 */
export function pickInScene(
  scene: Scene,
  x: number,
  y: number,
  params: Params,
  pixel = 0,
): PickResult | undefined {
  const valueIn = (field: Field) => evaluate(field, x, y, paramsOf(field, params));
  for (const { field, id: layer, stroke, clip } of [...scene.layers].reverse()) {
    const reach = stroke ? strokeReach(stroke, params, pixel) : 0;
    if (valueIn(field) > reach || (clip && valueIn(clip) > 0)) continue;
    const shape = nearestId(field, x, y, paramsOf(field, params));
    if (layer !== undefined || shape !== undefined) return { layer, shape };
  }
  return undefined;
}

function strokeReach({ width, align = 'center', units }: Stroke, params: Params, pixel: number): number {
  const [full] = paintArguments(STROKE.width, width);
  return readArgument(full, params) * OUTER_SHARE[align] * (units === 'pixels' ? pixel : 1);
}
