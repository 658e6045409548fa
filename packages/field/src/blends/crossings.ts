// Joins that add something where two edges cross, after Mercury's hg_sdf. Neither is a kind of union or intersection,
// so each is built of operators that are, and is pruned and bounded as those are.
import type { Argument } from '../graph/argument.ts';
import { operate } from '../graph/derive.ts';
import { invert } from '../modifiers/invert.ts';
import { opRing, ringDefinition } from '../modifiers/ring.ts';
import { roundDefinition } from '../modifiers/round.ts';
import { type CompositeDefinition, compose } from '../tree/composite.ts';
import type { ModifierDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import { createField, type Field, type Node } from '../tree/node.ts';
import { type Scalar, toArguments } from '../tree/options.ts';
import { blend, toPair } from './blend.ts';
import { subtractDefinition, unionDefinition } from './hard.ts';
import { CIRCULAR_SUPPORT, circularKind, opCircularIntersect } from './kinds/circular.ts';

function modified(definition: ModifierDefinition, operand: Node, radius: Argument): Node {
  return createField({ definition, options: {}, args: [radius], operands: [operand] }) as Node;
}

/**
 * Raises a square ridge on `a` where the edge of `b` crosses out of it: what is both near that edge and not too high.
 * After Mercury's hg_sdf.
 * @kernel
 */
export function opTongue(a: number, b: number, width: number, height: number): number {
  return Math.min(a, Math.max(a - height, opRing(b, width / 2)));
}

export const tongueDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'tongue',
  help: 'The first field, with a square ridge wherever the edge of the second crosses out of it.',
  options: {
    width: { default: 8, min: 0, unit: 'length', help: 'Full width of the ridge.' },
    height: { default: 12, min: 0, unit: 'length', help: 'From the edge of the first field to the top.' },
  },
  hasArgument: false,
  takes: 'chain',
  expand(operands, given) {
    const [width, height] = toArguments('tongue', tongueDefinition.options, given);
    const halfWidth = operate('divide', width, 2);
    return operands.reduce((a, b) => {
      // A cut, so that the ridge has the colour of what it stands on.
      const beside = invert(modified(ringDefinition, b, halfWidth) as Field) as Node;
      return blend(unionDefinition, [
        a,
        blend(subtractDefinition, [modified(roundDefinition, a, height), beside]),
      ]);
    });
  },
};

/** What {@link tongue} takes. */
export interface TongueOptions {
  /** Full width of the ridge. */
  readonly width: Scalar;
  /** From the edge of `a` to the ridge's top. */
  readonly height: Scalar;
}

/** Raises a square ridge on `a` wherever the edge of `b` crosses out of it. It fits a `groove` of the same size. */
export function tongue(a: Field, b: Field, options: TongueOptions): Field {
  checkNames('tongue', options, ['width', 'height']);
  return compose(tongueDefinition, toPair('tongue', a, b), { ...options });
}

/**
 * A round pipe where the edges of `a` and `b` cross, and nothing else: the square that a band along each has in
 * common, with its corners rounded off. After Mercury's hg_sdf.
 * @kernel
 */
export function opPipe(a: number, b: number, radius: number): number {
  return opCircularIntersect(opRing(a, radius), opRing(b, radius), radius / CIRCULAR_SUPPORT);
}

export const pipeDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'pipe',
  help: 'A round pipe wherever the edges of two fields cross, without the fields themselves.',
  options: {
    radius: { default: 6, min: 0, unit: 'length', help: 'Of a pipe whose edges cross at a right angle.' },
  },
  takes: 'chain',
  expand(operands, given) {
    const [radius] = toArguments('pipe', pipeDefinition.options, given);
    const k = operate('divide', radius, CIRCULAR_SUPPORT);
    return operands.reduce((a, b) => {
      const bands = [a, b].map((operand) => modified(ringDefinition, operand, radius));
      return blend(circularKind.intersect, bands, {}, [k]);
    });
  },
};

/** A round pipe of `radius` wherever the edges of `a` and `b` cross. Unite it with them for a bead in each corner. */
export function pipe(a: Field, b: Field, radius: Scalar): Field {
  return compose(pipeDefinition, toPair('pipe', a, b), { radius });
}
