// A distance texture is flat beyond its range, so whatever reads further from the edge would fill its whole box.

import type { Argument } from '../graph/argument.ts';
import { readArgument } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import { mappingOf } from '../transforms/mapping.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import type { Body, NodeParts } from '../tree/node.ts';

/** How far to one side of its edge a field's values hold, and the range of the texture that cuts them off. */
interface Reach {
  readonly length: number;
  readonly range: number;
}

type Sides = readonly [outside: Reach, inside: Reach];

const ENDLESS: Reach = { length: Infinity, range: 0 };
const UNCUT: Sides = [ENDLESS, ENDLESS];

const known = /* @__PURE__ */ new WeakMap<Body, Sides>();

const shorter = (a: Reach, b: Reach) => (b.length < a.length ? b : a);
const moved = ({ length, range }: Reach, by: number) => ({ length: length + by, range });

function sidesOf(node: Body, params: Params | undefined): Sides {
  // Every grid is a little steeper than 1, so most trees need no walk.
  if (node.lipschitz === 1) return UNCUT;
  if (params && node.paramSet.size > 0) return findSides(node, params);
  const sides = known.get(node) ?? findSides(node, undefined);
  known.set(node, sides);
  return sides;
}

function findSides(node: Body, params: Params | undefined): Sides {
  const { definition, list, options } = node;
  if (definition.type === 'grid') {
    const reach = { length: options.reach, range: options.range } as Reach;
    return [reach, reach];
  }
  let [outside, inside] = UNCUT;
  const family = definition.type === 'blend' && definition.family;
  for (const [index, operand] of list.entries()) {
    const sides = sidesOf(operand, params);
    const isCutter = family === 'subtract' && index > 0;
    outside = shorter(outside, sides[isCutter ? 1 : 0]);
    inside = shorter(inside, sides[isCutter ? 0 : 1]);
  }
  if (family === 'exclude') return [shorter(outside, inside), shorter(outside, inside)];
  if (definition.type === 'transform') {
    const { scale } = mappingOf(node, params);
    // Shrunk to nothing, as at the start of an animation, it shows no box.
    if (scale < 1e-6) return UNCUT;
    return [
      { ...outside, length: outside.length * scale },
      { ...inside, length: inside.length * scale },
    ];
  }
  if (definition.type !== 'modifier') return [outside, inside];
  if (definition.inverts) return [inside, outside];
  const radius = readArgument(node.args[0], params);
  return definition.twoSided
    ? [moved(shorter(outside, inside), -radius), ENDLESS]
    : [moved(outside, -radius), moved(inside, radius)];
}

const cutOff = /* @__PURE__ */ new WeakMap<Body, boolean>();

/** Whether a field holds a texture whose range cuts off its values. */
export function isCutOff(node: Body): boolean {
  if (node.lipschitz === 1) return false;
  if (node.definition.type === 'grid') return (node.options.reach as number) < Infinity;
  if (!cutOff.has(node)) cutOff.set(node, node.list.some(isCutOff));
  return cutOff.get(node) as boolean;
}

/** Throws if `subject` reads a field further outside or inside its edge than a texture in it was baked for. */
export function checkReach(
  subject: string,
  node: Body,
  lengths: readonly [outside: number, inside: number],
  params: Params | undefined,
): void {
  const brief = (length: number) => Number(length.toPrecision(4));
  for (const [side, { length, range }] of sidesOf(node, params).entries()) {
    if (lengths[side] <= length + 1e-9 * Math.abs(length)) continue;
    throw new RangeError(
      `${subject} reaches ${brief(lengths[side])} ${side ? 'inside' : 'outside'} the edge, but a texture baked with a range of ${range} texels leaves only ${brief(length)} there. Bake it with a wider range`,
    );
  }
}

/** The check of an offset or a ring, if it needs one. */
export function modifierCheck(
  { name, inverts, twoSided }: ModifierDefinition,
  operand: Body,
  args: readonly Argument[],
): NodeParts['recheck'] {
  if (inverts || !isCutOff(operand)) return undefined;
  return (params) => {
    const radius = readArgument(args[0], params);
    checkReach(`${name}: the radius`, operand, [radius, twoSided ? radius : -radius], params);
  };
}
