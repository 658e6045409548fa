// The pieces that a mended field is put together from.
import { blend } from '../blends/blend.ts';
import { intersect, subtract, union } from '../blends/hard.ts';
import { blendMargin } from '../blends/margin.ts';
import { invert } from '../modifiers/invert.ts';
import { round } from '../modifiers/round.ts';
import type { Area } from '../outlines/areas.ts';
import { outlineLeaf } from '../outlines/leaf.ts';
import { edgesOf } from '../outlines/quadrants.ts';
import { buildTable } from '../outlines/table.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import { type Body, type Field, Node } from '../tree/node.ts';
import { isHard } from './solids.ts';

/** On which sides of its edge a field's values may change. Under a smooth blend, one side shapes the fillet. */
export interface Sides {
  readonly inside: boolean;
  readonly outside: boolean;
}

export const BOTH: Sides = { inside: true, outside: true };
const swapped = ({ inside, outside }: Sides): Sides => ({ inside: outside, outside: inside });

/** Which values of an operand may change without moving a node's edge, or changing its other side. */
export function sidesFor({ definition }: Body, index: number, sides: Sides): Sides {
  const neither = { inside: false, outside: false };
  if (definition.type === 'modifier') return definition.inverts ? swapped(sides) : neither;
  if (definition.type !== 'blend') return sides;
  const { family, readsDepth } = definition;
  const isSharp = isHard(definition);
  if (family === 'exclude') return isSharp && sides.inside && sides.outside ? sides : neither;
  if (readsDepth || family === 'mix' || family === 'normalize') return neither;
  const own = {
    inside: sides.inside && (isSharp || family === 'union'),
    outside: sides.outside && (isSharp || family !== 'union'),
  };
  return family === 'subtract' && index > 0 ? swapped(own) : own;
}

export function withOperands(node: Body, operands: readonly Body[]): Body {
  const { definition, options, args, lipschitz, count } = node;
  if (definition.type === 'blend') return blend(definition, operands, options, [...args]).body;
  const stretch = lipschitz === Infinity ? lipschitz : lipschitz / node.list[0].lipschitz;
  return new Node({
    definition,
    options,
    args,
    operands,
    stretch,
    ...(node.type === 'instances' && { count }),
  }).body;
}

export function outlineOf(area: Area): Body {
  return outlineLeaf('outline', {}, [], () => buildTable(edgesOf(area).map((edge) => edge.toPiece()))).body;
}

/**
 * Deepens a field to what is known to be inside it, and raises it to what is known to be outside. It is written with
 * cuts alone, since a cut keeps the colours of what it cuts.
 */
export function patch(node: Body, sides: Sides, inside: Body, outside?: Body): Body {
  let field = node as Field;
  if (sides.inside) field = invert(subtract(invert(field), inside as Field));
  if (sides.outside && outside) field = subtract(field, outside as Field);
  return (field as Node).body;
}

export function hasColors({ options, colors, list }: Body): boolean {
  return colors.length > 0 || (list.length === 0 ? options.color !== undefined : list.some(hasColors));
}

/**
 * A smooth blend needs its operand's values on the side of the fillet, seams and all. But away from the other operands
 * it is that operand alone, so there the mended one can stand in. `k` is the blend's size, and `base` the blend as patched so far.
 */
export function patchBesideFillet(
  node: Body,
  base: Body,
  sides: Sides,
  mended: Body,
  others: readonly Body[],
  k: number,
): Body {
  const { family, support, fade = 0 } = node.definition as BlendDefinition;
  const margin = blendMargin(k, support, fade, node.size, 1e-6 * k);
  const [own, rest] = [mended as Field, others as readonly Field[]];
  if (family === 'union') {
    const beyond = invert(union([own, round(union(rest), margin)])) as Body;
    return patch(base, { inside: false, outside: sides.outside }, mended, beyond);
  }
  const cutters = family === 'subtract' ? union(rest) : invert(intersect(rest));
  return patch(base, { inside: sides.inside, outside: false }, subtract(own, round(cutters, margin)) as Body);
}
