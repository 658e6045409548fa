import { constantValue, isAtom, isOperation, isSame, literal, operation } from '../ir/expressions.ts';
import type { Call, Expression, Member, Operation, Variable } from '../ir/kernel.ts';
import type { Operator } from '../ir/operators.ts';
import { asStandardFunction } from '../ir/standard-functions.ts';
import { findKernel } from '../ir/traversal.ts';
import type { Frame } from './frame.ts';
import { type Polyfill, polyfills, squared } from './polyfills.ts';
import { atom, binary, type Code, call, Level, spellLiteral, spellType, unary } from './syntax.ts';

export const INFIX: Partial<Record<Operator, [symbol: string, level: number]>> = {
  add: ['+', Level.sum],
  subtract: ['-', Level.sum],
  multiply: ['*', Level.product],
  divide: ['/', Level.product],
  less: ['<', Level.comparison],
  lessOrEqual: ['<=', Level.comparison],
  greater: ['>', Level.comparison],
  greaterOrEqual: ['>=', Level.comparison],
  equal: ['==', Level.comparison],
  notEqual: ['!=', Level.comparison],
  and: ['&&', Level.and],
  or: ['||', Level.or],
  wrappingAdd: ['+', Level.sum],
  wrappingSubtract: ['-', Level.sum],
  wrappingMultiply: ['*', Level.product],
  bitAnd: ['&', Level.bitwise],
  bitOr: ['|', Level.bitwise],
  bitXor: ['^', Level.bitwise],
  shiftLeft: ['<<', Level.bitwise],
  shiftRight: ['>>', Level.bitwise],
};

const MEMBERWISE = new Set<Operator>([
  'add',
  'subtract',
  'multiply',
  'divide',
  'negate',
  'abs',
  'floor',
  'min',
  'max',
]);

const isReference = (expression: Expression): expression is Variable | Member =>
  expression.kind === 'variable' || expression.kind === 'member';

export function emitExpression(frame: Frame, expression: Expression): Code {
  switch (expression.kind) {
    case 'literal':
      return expression.name
        ? atom(frame.constant(expression.name, expression))
        : spellLiteral(expression.value, expression.type);
    case 'variable':
    case 'member': {
      const { name, index, size = 0 } = frame.placeOf(expression);
      if (index !== undefined) return atom(size > 4 ? `${name}[${index}]` : `${name}.${'xyzw'[index]}`);
      return atom(frame.counters.has(expression.name) ? `f32(${name})` : name);
    }
    case 'vector':
      return emitVector(frame, expression.operands);
    case 'call':
      return emitCall(frame, expression);
    case 'operation':
      return emitOperation(frame, expression);
  }
}

const emitAll = (frame: Frame, operands: readonly Expression[]) =>
  operands.map((one) => emitExpression(frame, one));

function emitVector(frame: Frame, members: readonly Expression[]): Code {
  const whole = members.length <= 4 && asWholeVector(frame, members);
  return whole || call(spellType(members.length), emitAll(frame, members));
}

/** `p`, `p.yx` or `abs(p) - size`, for members that are all worked out alike from vectors. */
function asWholeVector(frame: Frame, members: readonly Expression[]): Code | undefined {
  const [first] = members;
  if (members.every(isReference)) {
    const places = members.map((member) => frame.placeOf(member));
    const { name, size = 0 } = places[0];
    if (size > 4 || places.some((place) => place.name !== name || place.index === undefined))
      return undefined;
    const swizzle = places.map(({ index = 0 }) => 'xyzw'[index]).join('');
    return atom(swizzle === 'xyzw'.slice(0, size) ? name : `${name}.${swizzle}`);
  }
  if (first.kind !== 'operation' || !MEMBERWISE.has(first.operator)) return undefined;
  if (!members.every((member) => isOperation(member, first.operator))) return undefined;
  const columns = first.operands.map((_, side) => members.map((member) => member.operands[side]));
  const wholes = columns.map((column) => asWholeVector(frame, column));
  const isShared = (side: number) => columns[side].every((operand) => isSame(operand, columns[side][0]));
  if (!wholes.some(Boolean) || !wholes.every((whole, side) => whole || isShared(side))) return undefined;
  const operands = wholes.map((whole, side) => {
    if (whole) return whole;
    const scalar = emitExpression(frame, columns[side][0]);
    return INFIX[first.operator] ? scalar : call(spellType(members.length), [scalar]);
  });
  return applyOperator(first.operator, operands);
}

function applyOperator(operator: Operator, operands: Code[]): Code {
  const infix = INFIX[operator];
  if (infix) return binary(...infix, operands[0], operands[1]);
  if (operator === 'negate' || operator === 'not') return unary(operator === 'not' ? '!' : '-', operands[0]);
  return call(operator === 'toFloat' ? 'f32' : operator, operands);
}

function callPolyfill(frame: Frame, polyfill: Polyfill, operands: readonly Expression[]): Code {
  frame.polyfills.add(polyfill);
  frame.calls.add(polyfill.name);
  return call(polyfill.name, emitAll(frame, operands));
}

/** `dot(a, b)` for `a.x * b.x + a.y * b.y`. */
function asDotProduct(frame: Frame, terms: readonly Expression[]): Code | undefined {
  if (!terms.every((term) => isOperation(term, 'multiply'))) return undefined;
  const [left, right] = [0, 1].map((side) =>
    asWholeVector(
      frame,
      terms.map((term) => term.operands[side]),
    ),
  );
  return left && right && call('dot', [left, right]);
}

function emitOperation(frame: Frame, expression: Operation): Code {
  const { operator, operands } = expression;
  const [first, second] = operands;
  // WGSL rejects constant integers that overflow, and constant shifts past 31.
  const bits = expression.type === 'uint' ? constantValue(expression) : undefined;
  if (bits !== undefined) return spellLiteral(bits, 'uint');
  const fixedSecond = second && constantValue(second);
  switch (operator) {
    case 'choose':
      return call('select', emitAll(frame, operands.toReversed()));
    case 'hypot':
      return call('length', [emitVector(frame, operands)]);
    case 'add':
      return asDotProduct(frame, operands) ?? applyOperator(operator, emitAll(frame, operands));
    case 'shiftLeft':
    case 'shiftRight':
      if (fixedSecond === 0) return emitExpression(frame, first);
      if (fixedSecond === undefined || fixedSecond < 32) break;
      return applyOperator(operator, emitAll(frame, [first, literal(fixedSecond & 31, 'uint')]));
    case 'pow':
      if ((constantValue(first) ?? 0) > 0) return call('pow', emitAll(frame, operands));
      if (fixedSecond === 0.5) return call('sqrt', emitAll(frame, [first]));
      if (
        isAtom(first) &&
        (fixedSecond === 1 || fixedSecond === 2 || fixedSecond === 3 || fixedSecond === 4)
      ) {
        const factors = Array<Expression>(fixedSecond).fill(first);
        return emitExpression(
          frame,
          factors.reduce((a, b) => operation('multiply', a, b)),
        );
      }
      if (fixedSecond === 2) return callPolyfill(frame, squared, [first]);
  }
  const polyfill = polyfills[operator];
  return polyfill
    ? callPolyfill(frame, polyfill, operands)
    : applyOperator(operator, emitAll(frame, operands));
}

/** WGSL defines `clamp` and `smoothstep` only for limits in order, which is certain only of constants. */
function asBuiltInCall(frame: Frame, { kernel, operands }: Call): Code | undefined {
  const standard = asStandardFunction(frame.library.kernels, kernel);
  if (!standard) return undefined;
  const [a = Number.NaN, b = Number.NaN, c = Number.NaN] = operands.map((operand) => constantValue(operand));
  if (standard === 'smoothstep' && !(Math.fround(a) < Math.fround(b))) return undefined;
  const codes = emitAll(frame, operands);
  if (standard === 'clamp' && !(b <= c)) return call('min', [call('max', codes.slice(0, 2)), codes[2]]);
  return call(standard, codes);
}

function emitCall(frame: Frame, expression: Call): Code {
  const builtIn = asBuiltInCall(frame, expression);
  if (builtIn) return builtIn;
  const { parameters } = findKernel(frame.library.kernels, expression.kernel);
  const operands = parameters.flatMap(({ vector }, index) => {
    if (!vector) return emitExpression(frame, expression.operands[index]);
    if (parameters[index - 1]?.vector === vector) return [];
    return emitVector(
      frame,
      expression.operands.filter((_, other) => parameters[other].vector === vector),
    );
  });
  const name = frame.library.functionNames.get(expression.kernel) as string;
  frame.calls.add(name);
  return call(name, operands);
}
