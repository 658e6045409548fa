import { evaluate, pick } from '@isofield/field';
import type { Scene } from '@isofield/scene';
import type { Values } from './values.ts';

/** The `id` of the topmost shape at a world point, or else its layer's. */
export function pickInScene(scene: Scene, [x, y]: [number, number], values: Values): string | undefined {
  for (const { field, id: layerId } of [...scene.layers].reverse()) {
    const params = values.for(field.params);
    const shapeId = pick(field, x, y, params);
    if (shapeId !== undefined) return shapeId;
    if (layerId !== undefined && evaluate(field, x, y, params) <= 0) return layerId;
  }
  return undefined;
}
