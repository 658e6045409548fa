export type ScalarType = 'float' | 'uint' | 'bool';

/** What an operator of a kernel's data takes and means. Booleans are 0 and 1. */
export interface Operator {
  /** The lists of operand types that it accepts. */
  readonly takes: readonly (readonly ScalarType[])[];
  /** If this is missing, the type of the last operand. */
  readonly gives?: ScalarType;
  /** Operands that are missing come as 0. */
  readonly apply: (a: number, b: number, c: number, d: number) => number;
}

type Formulas = Record<string, Operator['apply']>;

const family = (takes: Operator['takes'], gives: ScalarType | undefined, formulas: Formulas) =>
  Object.entries(formulas).map(([name, apply]): [string, Operator] => [name, { takes, gives, apply }]);

const UNARY_MATH = [
  'abs',
  'sqrt',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'exp',
  'log',
  'log2',
  'cbrt',
  'floor',
  'ceil',
  'round',
  'trunc',
  'sign',
] as const;

function listOperators(): Map<unknown, Operator> {
  const unary = Object.fromEntries(UNARY_MATH.map((name) => [name, Math[name]]));
  const types = ['float', 'uint', 'bool'] as const;
  const [floats, uints, bools] = types.map((type) => [type, type]);
  return new Map([
    ...family([['float']], 'float', { ...unary, negate: (a) => -a }),
    ...family([floats], 'float', {
      add: (a, b) => a + b,
      subtract: (a, b) => a - b,
      multiply: (a, b) => a * b,
      divide: (a, b) => a / b,
      remainder: (a, b) => a % b,
      min: (a, b) => Math.min(a, b),
      max: (a, b) => Math.max(a, b),
      pow: Math.pow,
      atan2: Math.atan2,
    }),
    ...family([floats, [...floats, 'float'], [...floats, ...floats]], 'float', {
      hypot: (a, b, c, d) => Math.sqrt(a * a + b * b + c * c + d * d),
    }),
    ...family([floats, uints], 'bool', {
      less: (a, b) => +(a < b),
      lessOrEqual: (a, b) => +(a <= b),
      greater: (a, b) => +(a > b),
      greaterOrEqual: (a, b) => +(a >= b),
    }),
    ...family([floats, uints, bools], 'bool', {
      equal: (a, b) => +(a === b),
      notEqual: (a, b) => +(a !== b),
    }),
    ...family([bools], 'bool', { and: (a, b) => a & b, or: (a, b) => a | b }),
    ...family([['bool']], 'bool', { not: (a) => 1 - a }),
    ...family([['float']], 'uint', { toUint: (a) => a >>> 0 }),
    ...family([['uint']], 'float', { toFloat: (a) => a }),
    ...family([uints], 'uint', {
      wrappingAdd: (a, b) => (a + b) >>> 0,
      wrappingSubtract: (a, b) => (a - b) >>> 0,
      wrappingMultiply: (a, b) => Math.imul(a, b) >>> 0,
      bitAnd: (a, b) => (a & b) >>> 0,
      bitOr: (a, b) => (a | b) >>> 0,
      bitXor: (a, b) => (a ^ b) >>> 0,
      shiftLeft: (a, b) => (a << b) >>> 0,
      shiftRight: (a, b) => a >>> b,
    }),
    ...family(
      types.map((type) => ['bool', type, type]),
      undefined,
      { choose: (condition, whenTrue, whenFalse) => (condition ? whenTrue : whenFalse) },
    ),
  ]);
}

export const OPERATORS: ReadonlyMap<unknown, Operator> = /* @__PURE__ */ listOperators();
