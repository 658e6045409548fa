import type { Bounds, Params } from '@isofield/field';
import { enclose, isEmpty } from '@isofield/field/internal/geometry';
import { paintBounds } from './bounds.ts';
import type { Scene } from './scene.ts';

/**
 * A box around what a scene paints under all of these parameter values, with a margin that is a share of its longer side.
 * An endless layer, such as a half-plane behind the rest, is left out. Undefined if that leaves nothing.
 * `pixel` is a pixel's width, for strokes that are measured in them.
 */
export function fitScene(
  scene: Scene,
  states: readonly Params[],
  margin: number,
  pixel = 0,
): Bounds | undefined {
  const boxes = scene.layers
    .flatMap((layer) =>
      (layer.params.size > 0 ? states : [{}]).map((params) => paintBounds(layer, params, pixel, true)),
    )
    .filter((box) => !isEmpty(box));
  if (boxes.length === 0) return undefined;
  const box = boxes.reduce(enclose);
  const padding = margin * longerSide(box);
  return longerSide(box) > 0
    ? [box[0] - padding, box[1] - padding, box[2] + padding, box[3] + padding]
    : undefined;
}

export const longerSide = ([minX, minY, maxX, maxY]: Bounds) => Math.max(maxX - minX, maxY - minY);
