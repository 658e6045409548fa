// The pieces that a mended field is put together from.
import { blend } from '../blends/blend.ts';
import { intersect, subtract, union } from '../blends/hard.ts';
import { invert } from '../modifiers/invert.ts';
import { round } from '../modifiers/round.ts';
import type { Area } from '../outlines/areas.ts';
import { outlineLeaf } from '../outlines/leaf.ts';
import { edgesOf } from '../outlines/quadrants.ts';
import { buildTable } from '../outlines/table.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import { type Body, type Field, Node } from '../tree/node.ts';
import { isFormula, isHard } from './solids.ts';

/** On which sides of its edge a field's values may change. Under a smooth blend, one side shapes the fillet. */
export interface Sides {
  readonly inside: boolean;
  readonly outside: boolean;
}

export const BOTH: Sides = { inside: true, outside: true };
const swapped = ({ inside, outside }: Sides): Sides => ({ inside: outside, outside: inside });

/** Which values of an operand may change without moving a node's edge, or changing its other side. */
export function sidesFor(node: Body, index: number, sides: Sides): Sides {
  const { definition } = node;
  const neither = { inside: false, outside: false };
  if (definition.type === 'modifier') return definition.inverts ? swapped(sides) : neither;
  if (definition.type === 'normalize' || isFormula(node)) return neither;
  if (definition.type !== 'blend') return sides;
  const { family, readsDepth } = definition;
  const isSharp = isHard(definition);
  if (family === 'exclude') return isSharp && sides.inside && sides.outside ? sides : neither;
  if (readsDepth || family === 'mix') return neither;
  const own = {
    inside: sides.inside && (isSharp || family === 'union'),
    outside: sides.outside && (isSharp || family !== 'union'),
  };
  return family === 'subtract' && index > 0 ? swapped(own) : own;
}

export function withOperands(node: Body, operands: readonly Body[]): Body {
  const { definition, options, args, lipschitz, count, cell } = node;
  if (definition.type === 'blend') return blend(definition, operands, options, [...args]).body;
  const stretch = lipschitz === Infinity ? lipschitz : lipschitz / node.list[0].lipschitz;
  return new Node({
    definition,
    options,
    args,
    operands,
    stretch,
    cell,
    ...(node.type === 'instances' && { count }),
  }).body;
}

export function outlineOf(area: Area): Body {
  return outlineLeaf('outline', {}, [], () => buildTable(edgesOf(area).map((edge) => edge.toPiece()))).body;
}

/**
 * Deepens a field to what is known to be inside it, and raises it to what is known to be outside. It is written with
 * cuts alone, since a cut keeps the colours of what it cuts. The inside gets a `lead`, so that its slope wins a tie.
 */
export function patch(
  node: Body,
  known: { inside?: Body; outside?: Body },
  sides: Sides,
  lead: number,
): Body {
  const [inside, outside] = [known.inside, known.outside] as (Field | undefined)[];
  let field = node as Field;
  if (sides.inside && inside)
    field = invert(subtract(invert(field), lead > 0 ? round(inside, lead) : inside));
  if (sides.outside && outside) field = subtract(field, outside);
  return (field as Node).body;
}

export function hasColors({ options, colors, list }: Body): boolean {
  return colors.length > 0 || (list.length === 0 ? options.color !== undefined : list.some(hasColors));
}

/**
 * A smooth blend needs its operand's values on the side of the fillet, seams and all. But away from the other operands
 * it is that operand alone. This gives what is then known to be outside a union, or inside any other blend.
 */
export function besideFillet(
  { family }: BlendDefinition,
  mended: Body,
  others: readonly Body[],
  margin: number,
): Body {
  const [own, rest] = [mended as Field, others as readonly Field[]];
  if (family === 'union') return invert(union([own, round(union(rest), margin)])) as Body;
  return subtract(own, round(family === 'subtract' ? union(rest) : invert(intersect(rest)), margin)) as Body;
}
