import type { Bounds, Params } from '@isofield/field';
import type { Scene, Viewport } from '@isofield/scene';
import { fitScene, listOf, placedLayers, toScene } from '@isofield/scene/internal/drawings';
import type { Size } from '../arguments/numbers.ts';

/** A box around a scene under all of these parameter values, with a margin that is a share of its longer side. */
export function fitBounds(scene: Scene, states: readonly Params[], margin: number, size: Size): Bounds {
  const box = fitScene(scene, states, margin);
  if (!box) throw new Error('the scene is empty or endless, so give --bounds minX,minY,maxX,maxY');
  if (!placedLayers(toScene(scene)).some(({ layer }) => listOf(layer.options.stroke)[0]?.units === 'pixels'))
    return box;
  // Making room for such a stroke widens the pixels, and so the stroke. A few rounds settle it.
  let fitted = box;
  for (let round = 0; round < 3; round++) {
    const { width, bounds } = viewportOn(fitted, size);
    fitted = fitScene(scene, states, margin, (bounds[2] - bounds[0]) / width) ?? fitted;
  }
  return fitted;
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
