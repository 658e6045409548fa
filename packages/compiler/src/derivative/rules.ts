// The derivative of each operator. Every value carries two tangents, which are how it changes along x and along y. A
// rule gives a result's tangents from those of its operands.
import { type Expression, literal, type Operator, operation } from '@isofield/field/internal/graph';
import { constantValue } from '../ir/expressions.ts';
import { apply, choose, isZero, minus, negative, over, plus, times } from './algebra.ts';

/** A value, with how it changes along each of the two directions. */
export interface Dual {
  value: Expression;
  tangents: Expression[];
}

/** Stores an expression in a local named after `hint`, so that using it twice works it out once. */
export type Keep = (expression: Expression, hint: string) => Expression;

/** A rule is given operands whose values are free to repeat. A unary one gets a constant as its second. */
type Rule = (a: Dual, b: Dual, keep: Keep) => Dual;

/** Holds slopes that would be infinite to a size whose square still fits an f32. */
const LEAST_DIVISOR = literal(1e-12);
const LEAST_SQUARE = literal(1e-30);
const [ZERO, ONE] = [literal(0), literal(1)];

const combine = (a: Dual, b: Dual, tangent: (da: Expression, db: Expression) => Expression) =>
  a.tangents.map((da, direction) => tangent(da, b.tangents[direction]));

const sumOfSquares = ([a, b]: Expression[]) => plus(times(a, a), times(b, b));
const reciprocal = (divisor: Expression, least: Expression) => over(ONE, apply('max', divisor, least));
const isConstant = ({ tangents }: Dual) => tangents.every(isZero);

/** The chain rule for a function of one operand, given its slope at `x`, where its value is `value`. */
function chain(operator: Operator, slopeAt: (x: Expression, value: Expression) => Expression): Rule {
  return (a, _, keep) => {
    const value = keep(operation(operator, a.value), `${operator}Value`);
    const slope = keep(slopeAt(a.value, value), 'slope');
    return { value, tangents: a.tangents.map((da) => times(slope, da)) };
  };
}

/** A tie goes to the first operand. */
function extreme(operator: 'min' | 'max', comparison: Operator): Rule {
  return (a, b, keep) => {
    const takesFirst = keep(apply(comparison, a.value, b.value), 'takesFirst');
    const tangents = combine(a, b, (da, db) => choose(takesFirst, da, db));
    return { value: operation(operator, a.value, b.value), tangents };
  };
}

const arcsineSlope = (x: Expression) =>
  reciprocal(apply('sqrt', apply('max', minus(ONE, times(x, x)), ZERO)), literal(1e-6));

/** These use each operand once, so nothing needs storing. */
export const linearRules: Partial<Record<Operator, (a: Dual, b: Dual) => Expression[]>> = {
  negate: (a) => a.tangents.map(negative),
  add: (a, b) => combine(a, b, plus),
  subtract: (a, b) => combine(a, b, minus),
};

/** Every other operator that has a slope. One that is in neither table is flat between its steps. */
export const rules: Partial<Record<Operator, Rule>> = {
  multiply: (a, b) => ({
    value: operation('multiply', a.value, b.value),
    tangents: combine(a, b, (da, db) => plus(times(da, b.value), times(a.value, db))),
  }),
  divide(a, b, keep) {
    const quotient = operation('divide', a.value, b.value);
    const value = isConstant(b) ? quotient : keep(quotient, 'quotient');
    return { value, tangents: combine(a, b, (da, db) => over(minus(da, times(value, db)), b.value)) };
  },
  remainder: (a, b) => ({
    value: operation('remainder', a.value, b.value),
    tangents: combine(a, b, (da, db) => minus(da, times(apply('trunc', over(a.value, b.value)), db))),
  }),
  abs(a, _, keep) {
    const side = keep(choose(apply('less', a.value, ZERO), literal(-1), ONE), 'side');
    return { value: operation('abs', a.value), tangents: a.tangents.map((da) => times(side, da)) };
  },
  min: extreme('min', 'lessOrEqual'),
  max: extreme('max', 'greaterOrEqual'),
  hypot(a, b, keep) {
    // At the tip of the cone, follow the operand that moves faster. An operand clamped to zero does not move.
    const value = keep(operation('hypot', a.value, b.value), 'magnitude');
    const isTip = keep(apply('equal', value, ZERO), 'isTip');
    const [da, db] = [a, b].map(({ tangents }) => tangents.map((tangent) => keep(tangent, 'tangent')));
    const followsFirst = keep(apply('greaterOrEqual', sumOfSquares(da), sumOfSquares(db)), 'followsFirst');
    const share = (dual: Dual, atTip: Expression) =>
      isConstant(dual) ? ZERO : keep(choose(isTip, atTip, over(dual.value, value)), 'share');
    const shareOfA = share(a, choose(followsFirst, ONE, ZERO));
    const shareOfB = share(b, choose(followsFirst, ZERO, ONE));
    return { value, tangents: da.map((_, i) => plus(times(shareOfA, da[i]), times(shareOfB, db[i]))) };
  },
  atan2(y, x, keep) {
    const inverse = keep(reciprocal(sumOfSquares([x.value, y.value]), LEAST_SQUARE), 'inverse');
    return {
      value: operation('atan2', y.value, x.value),
      tangents: combine(y, x, (dy, dx) => times(minus(times(x.value, dy), times(y.value, dx)), inverse)),
    };
  },
  pow(base, exponent, keep) {
    const value = keep(operation('pow', base.value, exponent.value), 'power');
    const isSmooth = (constantValue(exponent.value) ?? 0) >= 1;
    const offZero = isSmooth
      ? base.value
      : choose(apply('equal', base.value, ZERO), LEAST_DIVISOR, base.value);
    const baseSlope = () => times(exponent.value, apply('pow', offZero, minus(exponent.value, ONE)));
    const exponentSlope = () => times(value, apply('log', apply('max', base.value, LEAST_SQUARE)));
    const alongBase = isConstant(base) ? ZERO : keep(baseSlope(), 'slope');
    const alongExponent = isConstant(exponent) ? ZERO : keep(exponentSlope(), 'slope');
    return {
      value,
      tangents: combine(base, exponent, (db, de) => plus(times(alongBase, db), times(alongExponent, de))),
    };
  },
  sqrt: chain('sqrt', (_, root) => reciprocal(times(literal(2), root), LEAST_DIVISOR)),
  cbrt: chain('cbrt', (_, root) => reciprocal(times(literal(3), times(root, root)), LEAST_DIVISOR)),
  sin: chain('sin', (x) => apply('cos', x)),
  cos: chain('cos', (x) => negative(apply('sin', x))),
  tan: chain('tan', (_, value) => plus(ONE, times(value, value))),
  asin: chain('asin', arcsineSlope),
  acos: chain('acos', (x) => negative(arcsineSlope(x))),
  atan: chain('atan', (x) => over(ONE, plus(ONE, times(x, x)))),
  exp: chain('exp', (_, value) => value),
  log: chain('log', (x) => reciprocal(x, LEAST_SQUARE)),
  log2: chain('log2', (x) => times(literal(Math.LOG2E), reciprocal(x, LEAST_SQUARE))),
};
