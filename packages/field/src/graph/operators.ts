const arithmetic = {
  negate: (a: number) => -a,
  add: (a: number, b: number) => a + b,
  subtract: (a: number, b: number) => a - b,
  multiply: (a: number, b: number) => a * b,
  divide: (a: number, b: number) => a / b,
  remainder: (a: number, b: number) => a % b,
};

/** The members of `Math` that a kernel may call. `min` and `max` have two operands here, `hypot` two to four. */
export const mathFunctions = {
  abs: Math.abs,
  min: (a: number, b: number) => Math.min(a, b),
  max: (a: number, b: number) => Math.max(a, b),
  sqrt: Math.sqrt,
  // V8 runs its own slowly.
  hypot: (a: number, b: number, c = 0, d = 0) => Math.sqrt(a * a + b * b + c * c + d * d),
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  asin: Math.asin,
  acos: Math.acos,
  atan: Math.atan,
  atan2: Math.atan2,
  exp: Math.exp,
  log: Math.log,
  log2: Math.log2,
  pow: Math.pow,
  cbrt: Math.cbrt,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  trunc: Math.trunc,
  sign: Math.sign,
};

const logic = {
  less: (a: number, b: number) => Number(a < b),
  lessOrEqual: (a: number, b: number) => Number(a <= b),
  greater: (a: number, b: number) => Number(a > b),
  greaterOrEqual: (a: number, b: number) => Number(a >= b),
  equal: (a: number, b: number) => Number(a === b),
  notEqual: (a: number, b: number) => Number(a !== b),
  and: (a: number, b: number) => a && b,
  or: (a: number, b: number) => a || b,
  not: (a: number) => Number(!a),
};

const bitwise = {
  toUint: (a: number) => a >>> 0,
  wrappingAdd: (a: number, b: number) => (a + b) >>> 0,
  wrappingSubtract: (a: number, b: number) => (a - b) >>> 0,
  wrappingMultiply: (a: number, b: number) => Math.imul(a, b) >>> 0,
  bitAnd: (a: number, b: number) => (a & b) >>> 0,
  bitOr: (a: number, b: number) => (a | b) >>> 0,
  bitXor: (a: number, b: number) => (a ^ b) >>> 0,
  shiftLeft: (a: number, b: number) => (a << b) >>> 0,
  shiftRight: (a: number, b: number) => a >>> b,
};

/** What each operator means. Booleans are 0 and 1. */
export const operators = /* @__PURE__ */ (() => ({
  ...arithmetic,
  ...mathFunctions,
  ...logic,
  ...bitwise,
  toFloat: (a: number) => a,
  choose: (condition: number, whenTrue: number, whenFalse: number) => (condition ? whenTrue : whenFalse),
}))();

/** The name of an operator. */
export type Operator = keyof typeof operators;

export const givesBool = (operator: Operator): boolean => operator in logic;
export const givesUint = (operator: Operator): boolean => operator in bitwise;
