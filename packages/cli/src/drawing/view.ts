import { type Bounds, bounds, type Params } from '@isofield/field';
import type { Scene, Viewport } from '@isofield/scene';
import { paramsOf } from '@isofield/scene/internal';
import type { Size } from '../arguments/numbers.ts';

/**
 * A box around a scene under all of these parameter values, with a margin that is a share of its longer side.
 * An endless layer, such as a half-plane behind the rest, is left out.
 */
export function fitBounds(scene: Scene, states: readonly Params[], margin: number): Bounds {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { field } of scene.layers) {
    for (const params of field.params.size > 0 ? states : [{}]) {
      const box = bounds(field, { params: paramsOf(field, params) });
      if (!box.every(Number.isFinite)) continue;
      [minX, minY] = [Math.min(minX, box[0]), Math.min(minY, box[1])];
      [maxX, maxY] = [Math.max(maxX, box[2]), Math.max(maxY, box[3])];
    }
  }
  const padding = margin * Math.max(maxX - minX, maxY - minY);
  if (!(padding > 0)) throw new Error('the scene is empty or endless, so give --bounds minX,minY,maxX,maxY');
  return [minX - padding, minY - padding, maxX + padding, maxY + padding];
}

/** A viewport with square pixels, which has all of the box in its middle. */
export function viewportOn([minX, minY, maxX, maxY]: Bounds, size: Size): Viewport {
  const [spanX, spanY] = [maxX - minX, maxY - minY];
  const pixelsAlong = (span: number, longer: number) =>
    Math.max(1, Math.round((longer * span) / Math.max(spanX, spanY)));
  const [width, height] =
    typeof size === 'number' ? [pixelsAlong(spanX, size), pixelsAlong(spanY, size)] : size;
  const pixel = Math.max(spanX / width, spanY / height);
  const [extraX, extraY] = [(pixel * width - spanX) / 2, (pixel * height - spanY) / 2];
  return { width, height, bounds: [minX - extraX, minY - extraY, maxX + extraX, maxY + extraY] };
}
