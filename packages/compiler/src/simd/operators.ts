import type { Operator, Type } from '@isofield/field/internal/graph';
import { fromDoubles, toDoubles } from './doubles.ts';
import type { Instruction } from './encoding.ts';
import { cbrt, exp, logarithm, pow } from './exponentials.ts';
import type { Graph, Value } from './graph.ts';
import { acos, asin, atan2, cos, sin } from './trigonometry.ts';

type Lowering = Instruction | ((g: Graph, ...operands: Value[]) => Value);

/** In f64, where the quotient of two f32s is never rounded up to a whole number that it falls short of. */
function remainder(g: Graph, a: Value, b: Value): Value {
  const divisors = toDoubles(g, b);
  const rests = toDoubles(g, a).map((dividend, half) => {
    const times = g.op('truncDouble', g.op('divideDouble', dividend, divisors[half]));
    return g.op('subtractDouble', dividend, g.op('multiplyDouble', times, divisors[half]));
  });
  return fromDoubles(g, rests);
}

function round(g: Graph, x: Value): Value {
  const floor = g.op('floor', x);
  return g.op('add', floor, g.select(g.op('greaterOrEqual', g.op('subtract', x, floor), 0.5), 1, 0));
}

/** JavaScript wraps around where WebAssembly saturates, so multiples of 2³² come off first. */
function toUint(g: Graph, x: Value): Value {
  const wraps = g.op('nearest', g.op('multiply', x, 2 ** -32));
  const rest = g.op('subtract', x, g.op('multiply', wraps, 2 ** 32));
  // Only 2³¹ itself is left to saturate, one short. A set mask is −1.
  return g.op('subtractInt', g.op('toInt', rest), g.op('equal', rest, 2 ** 31));
}

/** WebAssembly shifts all lanes alike, so a count that differs between them is applied one bit at a time. */
function shift(instruction: 'shiftLeft' | 'shiftRight'): Lowering {
  return (g, bits, count) => {
    if (count.constant !== undefined) return g.shift(instruction, bits, count.constant & 31);
    return [1, 2, 4, 8, 16].reduce((shifted, step) => {
      const hasStep = g.op('equalInt', g.op('and', count, g.int(step)), g.int(step));
      return g.select(hasStep, g.shift(instruction, shifted, step), shifted);
    }, bits);
  };
}

function hypot(g: Graph, ...sides: Value[]): Value {
  const squares = sides.map((side) => g.op('multiply', side, side));
  const sum = squares.reduce((total, square) => g.op('add', total, square));
  return g.op('sqrt', sum);
}

const LOWERINGS: Record<Operator, Lowering> = {
  negate: 'negate',
  add: 'add',
  subtract: 'subtract',
  multiply: 'multiply',
  divide: 'divide',
  remainder,
  abs: 'abs',
  min: 'min',
  max: 'max',
  sqrt: 'sqrt',
  hypot,
  sin,
  cos,
  tan: (g, x) => g.op('divide', sin(g, x), cos(g, x)),
  asin,
  acos,
  atan: (g, x) => atan2(g, x, g.float(1)),
  atan2,
  exp,
  log: (g, x) => logarithm(g, x, Math.LN2),
  log2: (g, x) => logarithm(g, x, 1),
  pow,
  cbrt,
  floor: 'floor',
  ceil: 'ceil',
  round,
  trunc: 'trunc',
  sign: (g, x) => g.select(g.op('greater', x, 0), 1, g.select(g.op('less', x, 0), -1, x)),
  less: 'less',
  lessOrEqual: 'lessOrEqual',
  greater: 'greater',
  greaterOrEqual: 'greaterOrEqual',
  equal: 'equal',
  notEqual: 'notEqual',
  and: (g, a, b) => g.and(a, b),
  or: 'or',
  not: (g, mask) => g.not(mask),
  toUint,
  wrappingAdd: 'addInt',
  wrappingSubtract: 'subtractInt',
  wrappingMultiply: 'multiplyInt',
  bitAnd: 'and',
  bitOr: 'or',
  bitXor: 'xor',
  shiftLeft: shift('shiftLeft'),
  shiftRight: shift('shiftRight'),
  toFloat: 'fromUint',
  choose: (g, mask, whenSet, otherwise) => g.select(mask, whenSet, otherwise),
};

/** What differs when the operands are integers or masks. */
const ON_BITS: Partial<Record<Operator, Lowering>> = {
  less: 'lessInt',
  lessOrEqual: 'lessOrEqualInt',
  greater: 'greaterInt',
  greaterOrEqual: 'greaterOrEqualInt',
  equal: 'equalInt',
  notEqual: 'notEqualInt',
  toUint: (_, bits) => bits,
};

const areNaN = (g: Graph, x: Value) =>
  x.constant === undefined || Number.isNaN(x.constant) ? g.op('notEqual', x, x) : g.false;

/** A sine that only an f32's rounding has put past ±1 still has an angle. */
const areNoSine = (g: Graph, x: Value) => g.not(g.op('lessOrEqual', g.op('abs', x), 1 + 1e-6));

/** The lanes in which a lowering may give a number, although JavaScript gives NaN. */
const LOST_NANS: Partial<Record<Operator, (g: Graph, ...operands: Value[]) => Value>> = {
  min: (g, _, b) => areNaN(g, b),
  max: (g, _, b) => areNaN(g, b),
  asin: areNoSine,
  acos: areNoSine,
  atan: areNaN,
  atan2: (g, y, x) => g.select(areNaN(g, y), g.true, areNaN(g, x)),
};

/** An operator on four lanes. `type` is that of its first operand. */
export function lowerOperator(g: Graph, operator: Operator, type: Type, operands: Value[]): Value {
  const lowering = (type !== 'float' && ON_BITS[operator]) || LOWERINGS[operator];
  const result = typeof lowering === 'string' ? g.op(lowering, ...operands) : lowering(g, ...operands);
  const lost = g.keepsNaN && LOST_NANS[operator]?.(g, ...operands);
  // A float with every bit set is a NaN.
  return lost ? g.select(lost, g.true, result) : result;
}
