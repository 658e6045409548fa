// A long formula is mostly `min` and `max` of short ones. Those become unions and intersections, which tiles already
// prune, and the short ones become leaves. Leaves of one structure share their code, so the shaders stay small.
import { fnNegate } from '../animate/functions/arithmetic.ts';
import { fnMax, fnMin } from '../animate/functions/limits.ts';
import { blend } from '../blends/blend.ts';
import { intersectDefinition, unionDefinition } from '../blends/hard.ts';
import { type Argument, type ArgumentCall, varies } from '../graph/argument.ts';
import { invert } from '../modifiers/invert.ts';
import { MAX_DEPTH } from '../tree/limits.ts';
import type { Body, Field } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { formulaNode } from './nodes.ts';
import { operandsOf, type Part, partsInOrder } from './parts.ts';

/** Leaves a few levels for what the caller puts around the field. What lies deeper stays one leaf. */
const DEEPEST = MAX_DEPTH - 10;

/** Under any other function, a `min` or `max` of so many leaves becomes a field, which its leaf reads. */
const FEWEST_APART = 16;

/** A leaf reads up to this many such fields, and they nest this deep. A renderer has few places to keep their values. */
const MOST_APART = 2;

/** A tree has a shared part once for each use. If that makes it this many times as large, the formula stays whole. */
const MOST_GROWTH = 8;

/** The field with a value. Each of its leaves takes the `options`, which may hold a `color` and an `id`. */
export function splitFormula(value: Argument, options: Given): Body {
  const parts = partsInOrder([value]);
  /** For each part that can be split, how many leaves it would have. */
  const leaves = new Map<Argument, number>();
  /** For each part, how many leaves would be written out for it, with those of the fields that it reads. */
  const written = new Map<Argument, number>();
  const sumOver = (part: Part, counts: typeof leaves, otherwise: number) =>
    operandsOf(part).reduce<number>((sum, operand) => sum + (counts.get(operand) ?? otherwise), 0);
  for (const part of parts) {
    const kernel = part.kind === 'call' && part.kernel;
    const joins = kernel === fnMin || kernel === fnMax;
    if (joins || (kernel === fnNegate && leaves.has(operandsOf(part)[0])))
      leaves.set(part, sumOver(part, leaves, 1));
    written.set(part, sumOver(part, written, 0) + Number(joins));
  }
  if (!varies(value) || (written.get(value) as number) > MOST_GROWTH * parts.length)
    return formulaNode(value, options);

  const built = new Map<Argument, Body>();
  function build(part: Argument, depth: number, nesting: number): Body {
    const known = built.get(part);
    if (known && depth + known.depth <= DEEPEST) return known;
    const node =
      leaves.has(part) && depth < DEEPEST
        ? join(part as ArgumentCall, depth, nesting)
        : leaf(part, depth, nesting);
    built.set(part, node);
    return node;
  }

  function leaf(whole: Argument, depth: number, nesting: number): Body {
    let room = nesting < MOST_APART && depth + 1 < DEEPEST ? MOST_APART : 0;
    const standIn = (part: Part) =>
      (leaves.get(part) ?? 0) >= FEWEST_APART && room-- > 0 ? build(part, depth + 1, nesting + 1) : undefined;
    return formulaNode(whole, options, { standIn });
  }

  function join(part: ArgumentCall, depth: number, nesting: number): Body {
    const { kernel } = part;
    if (kernel === fnNegate) return invert(build(part.operands[0], depth + 1, nesting) as Field) as Body;
    const operands: Body[] = [];
    const pending: Argument[] = [part];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const call = next as ArgumentCall;
      if (leaves.has(next) && call.kernel === kernel) pending.push(call.operands[1], call.operands[0]);
      else operands.push(build(next, depth + 1, nesting));
    }
    return blend(kernel === fnMin ? unionDefinition : intersectDefinition, operands) as Body;
  }

  return build(value, 0, 0);
}
