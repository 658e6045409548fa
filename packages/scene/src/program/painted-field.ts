import type { Field } from '@isofield/field';
import { type Body, toNode, withoutSeams } from '@isofield/field/internal';
import type { LayerNode } from '../layer.ts';
import { isDistanceFill, isPattern } from '../paint/fills.ts';

/**
 * The field that every back end evaluates for a layer. A plain fill shows no seam where shapes abut, but paint that
 * reaches from the edge would follow one, so for that the seams are mended first.
 */
export function paintedField({ root, options }: LayerNode): Body & Field {
  const { fill, stroke, feather, glow, shadow, innerShadow, bevel } = options;
  const isWide =
    stroke || feather || glow || shadow || innerShadow || bevel || (isPattern(fill) && fill.type === 'ramp');
  return (
    isWide && !isDistanceFill(fill) ? withoutSeams(root, fill === undefined ? 'colors' : 'paint') : root
  ) as Body & Field;
}

/** That field, and the layer's clip if it has one. */
export function paintedRoots(layer: LayerNode): Body[] {
  const { clip } = layer.options;
  return clip ? [paintedField(layer), toNode('layer: clip', clip).body] : [paintedField(layer)];
}
