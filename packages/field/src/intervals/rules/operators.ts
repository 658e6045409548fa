import type { Operator } from '../../graph/operators.ts';
import { isSingle, type Span, type SpanTape } from '../spans.ts';
import { acos, asin, atan, atan2, tan, wave } from './angles.ts';
import { abs, add, divide, multiply, negate, type Rule, remainder, subtract } from './arithmetic.ts';
import { below, endByEnd, equal, not, scrambled, shiftRight, toUint } from './logic.ts';
import { cbrt, exp, hypot, logarithm, pow, sqrt } from './powers.ts';

/** `choose` is a branch, and is walked as one. */
export type PlainOperator = Exclude<Operator, 'choose'>;

const RULES = /* @__PURE__ */ ((): Record<PlainOperator, Rule> => {
  const each = <Name extends Operator>(names: Name[], rule: (name: Name) => Rule) =>
    Object.fromEntries(names.map((name) => [name, rule(name)])) as Record<Name, Rule>;
  return {
    ...{ negate, add, subtract, multiply, divide, remainder, abs, sqrt, hypot, cbrt, exp, pow },
    ...{ tan, asin, acos, atan, atan2, not, equal, toUint, shiftRight },
    ...each(['sin', 'cos'], (name) => (tape, angle) => wave(tape, name, angle)),
    ...each(['log', 'log2'], (name) => (tape, span) => logarithm(tape, name, span)),
    ...each(['less', 'lessOrEqual'], (name) => (tape, a, b) => below(tape, name, a, b)),
    greater: (tape, a, b) => below(tape, 'less', b, a),
    greaterOrEqual: (tape, a, b) => below(tape, 'lessOrEqual', b, a),
    notEqual: (tape, a, b) => not(tape, equal(tape, a, b)),
    ...each(
      ['min', 'max', 'floor', 'ceil', 'round', 'trunc', 'sign', 'and', 'or', 'toFloat'],
      (name) =>
        (tape, ...operands) =>
          endByEnd(tape, name, ...operands),
    ),
    ...each(
      ['wrappingAdd', 'wrappingSubtract', 'wrappingMultiply', 'bitAnd', 'bitOr', 'bitXor', 'shiftLeft'],
      (name) =>
        (tape, ...operands) =>
          scrambled(tape, name, operands),
    ),
  };
})();

/** An operator applied to spans. */
export function applyOperator(tape: SpanTape, operator: PlainOperator, given: readonly Span[]): Span {
  if (given.every(isSingle)) return tape.single(tape.op(operator, ...given.map(({ low }) => low)));
  return tape.once(operator, given, () => {
    const operands = given.map((span) => tape.finite(span));
    return { ...RULES[operator](tape, ...operands), origin: { operator, operands } };
  });
}
