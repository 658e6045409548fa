// The names and the operators that a line knows, each as functions of `animate` and `spatial`.
import type { Point, Scalar } from '@isofield/field';
import * as animate from '@isofield/field/animate';
import * as spatial from '@isofield/field/spatial';
import { MATH_CONSTANTS } from '../parser/expressions.ts';

/** Checks its own operands. */
export type Builder = (...operands: never[]) => unknown;

const { abs, atan2, floor, length, max, multiply, pow, sign, sqrt, step, subtract, xOf, yOf } = animate;

export const not = (truth: Scalar): Scalar => subtract(1, truth);

/** 0 for 0, and 1 for any other number. */
export const truthOf = (value: Scalar): Scalar => abs(sign(value));

export const ARITHMETIC: Readonly<Record<string, Builder | undefined>> = /* @__PURE__ */ (() => ({
  '+': animate.add,
  '-': subtract,
  '*': multiply,
  '/': animate.divide,
  '%': animate.mod,
  '**': pow,
}))();

const differs = (a: Scalar, b: Scalar) => truthOf(subtract(a, b));
const equals = (a: Scalar, b: Scalar) => not(differs(a, b));

/** Each gives 1 or 0. The last two are given those too. */
export const CONDITIONS: Readonly<Record<string, ((a: Scalar, b: Scalar) => Scalar) | undefined>> = {
  '<': (a, b) => not(step(b, a)),
  '>': (a, b) => not(step(a, b)),
  '<=': (a, b) => step(a, b),
  '>=': (a, b) => step(b, a),
  '==': equals,
  '===': equals,
  '!=': differs,
  '!==': differs,
  '&&': (a, b) => multiply(a, b),
  '||': (a, b) => max(a, b),
};

const otherLeg = (leg: Scalar) => sqrt(subtract(1, multiply(leg, leg)));

/** The members of `Math` that `animate` has no function for. */
export const SHORTHANDS: Readonly<Record<string, (...operands: Scalar[]) => unknown>> = {
  hypot: (a, b) => length([a, b] as Point),
  atan: (value) => atan2(value, 1),
  asin: (value) => atan2(value, otherLeg(value)),
  acos: (value) => atan2(otherLeg(value), value),
  trunc: (value) => multiply(sign(value), floor(abs(value))),
  cbrt: (value) => multiply(sign(value), pow(abs(value), 1 / 3)),
  log2: (value) => multiply(animate.log(value), Math.LOG2E),
};

/** The functions whose first operand is a field itself, and not its value. */
export const TAKE_A_FIELD = ['fieldValue', 'fieldNormal', 'displace', 'warp'];

function listNames() {
  const exported = Object.entries({ ...animate, ...spatial }).filter(([name]) => name !== 'currentValue');
  const isFunction = ([, value]: [string, unknown]) => typeof value === 'function';
  return {
    functions: new Map([...exported.filter(isFunction), ...Object.entries(SHORTHANDS)] as [
      string,
      Builder,
    ][]),
    values: new Map<string, unknown>([
      ['x', xOf(spatial.position)],
      ['y', yOf(spatial.position)],
      ...exported.filter((entry) => !isFunction(entry)),
      ...MATH_CONSTANTS.map((name) => [name, Math[name]] as const),
    ]),
  };
}

let names: ReturnType<typeof listNames> | undefined;

/** Functions and values have names of their own, so a value may be called `length`. */
export function builtIns() {
  names ??= listNames();
  return names;
}
