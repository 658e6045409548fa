import { type CompositeDefinition, compose } from '../tree/composite.ts';
import { checkNames } from '../tree/errors.ts';
import type { Field, Node } from '../tree/node.ts';
import { type Scalar, toArguments } from '../tree/options.ts';
import { blend, type FieldList, toList, toPair } from './blend.ts';
import { circularKind } from './kinds/circular.ts';
import { cubicKind } from './kinds/cubic.ts';
import { exponentialKind } from './kinds/exponential.ts';
import { kOption } from './kinds/kind.ts';
import { quadraticKind } from './kinds/quadratic.ts';
import { quarticKind } from './kinds/quartic.ts';
import { MEANINGS, type Operation, operatorName } from './profile.ts';

/** The profile of a smooth blend's fillet. */
export type SmoothKind = 'quadratic' | 'cubic' | 'quartic' | 'circular' | 'exponential';

export const smoothKinds: Record<SmoothKind, typeof quadraticKind> = {
  quadratic: quadraticKind,
  cubic: cubicKind,
  quartic: quarticKind,
  circular: circularKind,
  exponential: exponentialKind,
};

/** What the smooth operators take after `k`. */
export interface SmoothOptions {
  /** The fillet's profile. One `k` gives the same depth with each. Default `'quadratic'`. */
  readonly kind?: SmoothKind;
}

/** Each kind is a primitive of its own, so that a shader holds only the kinds that it uses. */
function smoothOperator(operation: Operation): CompositeDefinition {
  const name = operatorName('smooth', operation);
  const options: CompositeDefinition['options'] = {
    k: kOption,
    kind: {
      default: 'quadratic',
      choices: Object.keys(smoothKinds),
      optional: true,
      unit: 'choice',
      help: "The fillet's profile.",
    },
  };
  return {
    type: 'composite',
    name,
    help: `${MEANINGS[operation]}, with eased corners.`,
    options,
    takes: operation === 'union' || operation === 'intersect' ? 'list' : 'chain',
    expand(operands, given) {
      const [k, kind] = toArguments(name, options, given);
      return blend(Object.values(smoothKinds)[kind as number][operation], operands, {}, [k]);
    },
  };
}

export const smoothUnionDefinition = /* @__PURE__ */ smoothOperator('union');
export const smoothIntersectDefinition = /* @__PURE__ */ smoothOperator('intersect');
export const smoothSubtractDefinition = /* @__PURE__ */ smoothOperator('subtract');
export const smoothExcludeDefinition = /* @__PURE__ */ smoothOperator('exclude');

function smooth(
  definition: CompositeDefinition,
  operands: Node[],
  k: Scalar,
  options: SmoothOptions = {},
): Field {
  checkNames(definition.name, options, ['kind']);
  return compose(definition, operands, { k, ...options });
}

/** Melts fields together where they come within about `k` of each other. The list folds from the left. */
export function smoothUnion(list: FieldList, k: Scalar, options?: SmoothOptions): Field {
  return smooth(smoothUnionDefinition, toList('smoothUnion', list), k, options);
}

/** What is in all of the fields, with corners eased over about `k`. The list folds from the left. */
export function smoothIntersect(list: FieldList, k: Scalar, options?: SmoothOptions): Field {
  return smooth(smoothIntersectDefinition, toList('smoothIntersect', list), k, options);
}

/** Cuts `b` out of `a`, with corners eased over about `k`. */
export function smoothSubtract(a: Field, b: Field, k: Scalar, options?: SmoothOptions): Field {
  return smooth(smoothSubtractDefinition, toPair('smoothSubtract', a, b), k, options);
}

/** What is in one field but not in both, with corners eased over about `k`. */
export function smoothExclude(a: Field, b: Field, k: Scalar, options?: SmoothOptions): Field {
  return smooth(smoothExcludeDefinition, toPair('smoothExclude', a, b), k, options);
}
