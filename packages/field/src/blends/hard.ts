import { BlendEvaluator } from '../evaluation/blend.ts';
import { IndexedBlendEvaluator } from '../evaluation/indexed-blend.ts';
import type { BlendDefinition } from '../tree/definition.ts';
import { type Field, Node } from '../tree/node.ts';
import { blendList, blendPair, type FieldList } from './blend.ts';

/**
 * What is in either: the nearer of the two.
 * @kernel
 */
export function opUnion(a: number, b: number): number {
  return Math.min(a, b);
}

export const unionDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: IndexedBlendEvaluator,
  name: 'union',
  help: 'What is in any of the fields.',
  options: {},
  kernel: opUnion,
  family: 'union',
  support: 0,
};

/** What is in any of the fields. An empty list gives the empty field. */
export function union(list: FieldList): Field {
  return blendList(unionDefinition, list);
}

/**
 * What is in both: the further of the two.
 * @kernel
 */
export function opIntersect(a: number, b: number): number {
  return Math.max(a, b);
}

export const intersectDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: BlendEvaluator,
  name: 'intersect',
  help: 'What is in all of the fields.',
  options: {},
  kernel: opIntersect,
  family: 'intersect',
  support: 0,
};

/** What is in all of the fields. An empty list gives the whole plane. */
export function intersect(list: FieldList): Field {
  return blendList(intersectDefinition, list);
}

/** A third field would be dropped unseen. Anything else may be the index that `reduce` passes. */
function refuseThird(name: string, third: unknown): void {
  if (third instanceof Node)
    throw new TypeError(`${name} takes two fields. For more, write [a, b, c].reduce(${name})`);
}

/**
 * `a` with `b` cut out: `a` intersected with the outside of `b`.
 * @kernel
 */
export function opSubtract(a: number, b: number): number {
  return Math.max(a, -b);
}

export const subtractDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: IndexedBlendEvaluator,
  name: 'subtract',
  help: 'The first field with the second cut out.',
  options: {},
  kernel: opSubtract,
  family: 'subtract',
  support: 0,
};

/** The first field with the second cut out. */
export function subtract(a: Field, b: Field): Field;
export function subtract(a: Field, b: Field, third?: unknown): Field {
  refuseThird('subtract', third);
  return blendPair(subtractDefinition, a, b);
}

/**
 * What is in one but not in both.
 * @kernel
 */
export function opExclude(a: number, b: number): number {
  return Math.min(opSubtract(a, b), opSubtract(b, a));
}

export const excludeDefinition: BlendDefinition = {
  type: 'blend',
  evaluator: BlendEvaluator,
  name: 'exclude',
  help: 'What is in one field but not in both.',
  options: {},
  kernel: opExclude,
  family: 'exclude',
  support: 0,
};

/** What is in one field but not in both. */
export function exclude(a: Field, b: Field): Field;
export function exclude(a: Field, b: Field, third?: unknown): Field {
  refuseThird('exclude', third);
  return blendPair(excludeDefinition, a, b);
}
