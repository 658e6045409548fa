// Keeps a compiled value finite, as `animate` promises, with as few clamps as will do. A number's *degree* says how large
// it can be: about FAR to that power. Inputs and arguments have degree 1, and an f32 holds degree 2.
import { literal, operation } from '../graph/build.ts';
import type { Expression } from '../graph/kernel.ts';
import { FAR } from '../scalar.ts';

export interface Sized {
  readonly expression: Expression;
  readonly degree: number;
}

/** Their results are no larger than their operands, give or take a small factor. */
const SUMS = /^(fn(Add|Subtract|Negate|Abs|Min|Max)|add|subtract|min|max)$/;

/** Their results are within a few units of zero, whatever they are given. */
const SMALL = /^(fn(Sin|Cos|Atan2|Progress|Smoothstep|Step|Sign|Fract|ColorShare)$|mask|noise|pattern)/;

/** The degrees of the results of those that multiply, from their operands'. */
const PRODUCTS: Readonly<Record<string, ((...degrees: number[]) => number) | undefined>> = {
  multiply: (a, b) => a + b,
  fnMultiply: (a, b) => a + b,
  fnMix: (a, b, t) => Math.max(a, b) + t,
  fnSqrt: (a) => a / 2,
};

export const degreeOf = (constant: number): number => (Math.abs(constant) <= 16 ? 0 : 1);

/** Brings a number within ±FAR. */
export function held(value: Sized): Sized {
  if (value.degree <= 1) return value;
  return {
    expression: operation('min', operation('max', value.expression, literal(-FAR)), literal(FAR)),
    degree: 1,
  };
}

/** Whether a number is held between two small constants, as a colour's channel is. */
function isBetweenConstants(head: string, [inner, high]: readonly Sized[]): boolean {
  const { expression } = inner;
  const low = expression.kind === 'operation' && expression.operator === 'max' && expression.operands[1];
  return head === 'min' && high.degree === 0 && low && low.kind === 'literal'
    ? degreeOf(low.value) === 0
    : false;
}

/** The operands that a step can safely take, and the degree of its result. `head` names its operator or kernel. */
export function sizeStep(
  head: string,
  given: readonly Sized[],
): { operands: readonly Sized[]; degree: number } {
  const degrees = (operands: readonly Sized[]) => operands.map(({ degree }) => degree);
  if (SUMS.test(head))
    return { operands: given, degree: isBetweenConstants(head, given) ? 0 : Math.max(...degrees(given)) };
  const product = PRODUCTS[head];
  const operands = product && product(...degrees(given)) <= 2 ? given : given.map(held);
  return { operands, degree: product?.(...degrees(operands)) ?? (SMALL.test(head) ? 0 : 1) };
}
