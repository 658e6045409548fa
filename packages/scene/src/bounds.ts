import { type Bounds, bounds, type Params } from '@isofield/field';
import { readArgument } from '@isofield/field/internal/graph';
import type { Layer } from './layer.ts';
import { paramsOf } from './pick.ts';
import { passesOf } from './steps/passes.ts';

/**
 * A box around all that a layer paints: its stroke, glow and shadow too, and only within its clip. A distance fill
 * counts as its field. `pixel` is a pixel's width, for a stroke that is measured in them.
 */
export function paintBounds(layer: Layer, params: Params, pixel = 0): Bounds {
  let box: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
  // From the body back, so that the clip comes last.
  for (const { purpose, field, outside, pixels } of passesOf(layer, layer.field).reverse()) {
    if (purpose === 'innerShadow') continue;
    const level = readArgument(outside, params) + pixel * readArgument(pixels[1], params);
    const own = bounds(field, { level, params: paramsOf(field, params) });
    const [low, high] = purpose === 'clip' ? [Math.max, Math.min] : [Math.min, Math.max];
    box = [low(box[0], own[0]), low(box[1], own[1]), high(box[2], own[2]), high(box[3], own[3])];
  }
  return box[0] <= box[2] && box[1] <= box[3] ? box : [Infinity, Infinity, -Infinity, -Infinity];
}
