import type { Field } from '@isofield/field';
import { type Body, withoutSeams } from '@isofield/field/internal/tree';
import type { LayerNode } from '../layer.ts';
import { EDGE_EFFECTS } from '../paint/declarations.ts';
import type { LayerOptions } from '../paint/effects.ts';
import { isPattern } from '../paint/fills.ts';

/** Whether a layer has any effect that follows its edge. A feather of 0 is none, nor is an empty list. */
export const followsEdge = (options: LayerOptions): boolean =>
  EDGE_EFFECTS.some((name) => (Array.isArray(options[name]) ? options[name].length > 0 : options[name]));

/**
 * The field that every back end evaluates for a layer. A plain fill shows no seam where shapes abut, but paint that
 * reaches from the edge would follow one, so for that the seams are mended first.
 */
export function paintedField({ root, options }: LayerNode): Body & Field {
  const { fill } = options;
  const reaches = followsEdge(options) || (isPattern(fill) && fill.type === 'ramp');
  return (reaches ? withoutSeams(root, fill === undefined ? 'colors' : 'paint') : root) as Body & Field;
}
