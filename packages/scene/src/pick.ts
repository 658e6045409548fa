import { evaluate, type Field, type Params, pick } from '@isofield/field';
import type { Scene } from './scene.ts';

/** Those of a scene's parameter values that one part of it declares, since a query refuses any others. */
export function paramsOf(part: Field | Scene, params: Params): Params {
  return Object.fromEntries(Object.entries(params).filter(([name]) => part.params.has(name)));
}

/** The `id` of the topmost shape at a point, or else its layer's. What has neither is looked through. */
export function pickInScene(scene: Scene, x: number, y: number, params: Params): string | undefined {
  for (const { field, id: layerId } of [...scene.layers].reverse()) {
    const own = paramsOf(field, params);
    const shapeId = pick(field, x, y, own);
    if (shapeId !== undefined) return shapeId;
    if (layerId !== undefined && evaluate(field, x, y, own) <= 0) return layerId;
  }
  return undefined;
}
