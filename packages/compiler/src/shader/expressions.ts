import {
  type Call,
  type Expression,
  literal,
  type Member,
  type Operation,
  type Operator,
  operation,
  type Variable,
} from '@isofield/field/internal/graph';
import { constantValue, isAtom, isOperation, isSame } from '../ir/expressions.ts';
import { asStandardFunction } from '../ir/standard-functions.ts';
import { findKernel } from '../ir/traversal.ts';
import { NATIVE, type Native } from './dialect.ts';
import type { Frame } from './frame.ts';
import { IS_NAN, polyfillFor, SQUARED } from './polyfills.ts';
import { atom, binary, type Code, call, Level, unary } from './syntax.ts';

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
      return expression.name ? atom(frame.constant(expression.name, expression)) : frame.literal(expression);
    case 'variable':
    case 'member': {
      const { name, index, size = 0 } = frame.placeOf(expression);
      if (index !== undefined)
        return atom(size > 4 ? frame.dialect.element(name, index) : `${name}.${'xyzw'[index]}`);
      return frame.counters.has(expression.name)
        ? frame.dialect.builtIn('toFloat', [atom(name)])
        : atom(name);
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
  const [first] = members;
  if (first.kind === 'literal' && members.every((member) => isSame(member, first)))
    return frame.dialect.splat(members.length, emitExpression(frame, first));
  const whole = members.length <= 4 && asWholeVector(frame, members);
  return whole || frame.dialect.vector(emitAll(frame, members));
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
    return INFIX[first.operator] ? scalar : frame.dialect.splat(members.length, scalar);
  });
  return applyOperator(frame, first.operator, operands);
}

function applyOperator(frame: Frame, operator: Operator, operands: Code[]): Code {
  const infix = INFIX[operator];
  if (infix) return binary(...infix, operands[0], operands[1]);
  if (operator === 'negate' || operator === 'not') return unary(operator === 'not' ? '!' : '-', operands[0]);
  return frame.dialect.builtIn(operator, operands);
}

function callPolyfill(frame: Frame, polyfill: string, operands: readonly Expression[]): Code {
  return call(frame.use(polyfill), emitAll(frame, operands));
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
  if (bits !== undefined) return frame.literal(literal(bits, 'uint'));
  const fixedSecond = second && constantValue(second);
  switch (operator) {
    case 'hypot':
      return call('length', [emitVector(frame, operands)]);
    case 'add':
      return asDotProduct(frame, operands) ?? applyOperator(frame, operator, emitAll(frame, operands));
    case 'notEqual':
      if (first.type === 'float' && isSame(first, second)) return callPolyfill(frame, IS_NAN, [first]);
      break;
    case 'shiftLeft':
    case 'shiftRight':
      if (fixedSecond === 0) return emitExpression(frame, first);
      if (fixedSecond === undefined || fixedSecond < 32) break;
      return applyOperator(frame, operator, emitAll(frame, [first, literal(fixedSecond & 31, 'uint')]));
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
      if (fixedSecond === 2) return callPolyfill(frame, SQUARED, [first]);
  }
  const polyfill = polyfillFor(operator);
  return polyfill
    ? callPolyfill(frame, polyfill, operands)
    : applyOperator(frame, operator, emitAll(frame, operands));
}

/** Shader languages define `clamp` and `smoothstep` only for limits in order, which is certain only of constants. */
function asBuiltInCall(frame: Frame, { kernel, operands }: Call): Code | undefined {
  const standard = asStandardFunction(frame.library.kernels, kernel);
  if (!standard) return undefined;
  const [a = Number.NaN, b = Number.NaN, c = Number.NaN] = operands.map((operand) => constantValue(operand));
  if (standard === 'smoothstep' && !(Math.fround(a) < Math.fround(b))) return undefined;
  const codes = emitAll(frame, operands);
  if (standard === 'clamp' && !(b <= c)) return call('min', [call('max', codes.slice(0, 2)), codes[2]]);
  return standard === 'hypot'
    ? call('length', [emitVector(frame, operands)])
    : frame.dialect.builtIn(standard, codes);
}

function emitRow(frame: Frame, array: string, row: Expression): Code {
  const isCounter = row.kind === 'variable' && frame.counters.has(row.name);
  const index = isCounter ? frame.placeOf(row).name : frame.dialect.toIndex(emitExpression(frame, row)).text;
  return atom(`${array}[${index}]`);
}

function emitCall(frame: Frame, expression: Call): Code {
  if (expression.kernel.startsWith(NATIVE))
    return frame.dialect.builtIn(expression.kernel.slice(1) as Native, emitAll(frame, expression.operands));
  const [first] = expression.operands;
  if (frame.library.tables.has(expression.kernel)) return emitRow(frame, frame.use(expression.kernel), first);
  const external = frame.library.externals.get(expression.kernel);
  if (external?.isArray) return emitRow(frame, external.text, first);
  if (external) return first ? call(external.text, emitAll(frame, expression.operands)) : atom(external.text);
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
  return call(frame.use(expression.kernel), operands);
}
