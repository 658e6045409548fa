import type { Operator } from '@isofield/field/internal/graph';

/** The operators that JavaScript spells otherwise than as a function of `Math`. `$0` is the first operand. */
const SPELLINGS: Partial<Record<Operator, string>> = {
  negate: '(- $0)',
  add: '($0 + $1)',
  subtract: '($0 - $1)',
  multiply: '($0 * $1)',
  divide: '($0 / $1)',
  remainder: '($0 % $1)',
  less: '($0 < $1)',
  lessOrEqual: '($0 <= $1)',
  greater: '($0 > $1)',
  greaterOrEqual: '($0 >= $1)',
  equal: '($0 === $1)',
  notEqual: '($0 !== $1)',
  and: '($0 && $1)',
  or: '($0 || $1)',
  not: '!$0',
  toUint: '($0 >>> 0)',
  wrappingAdd: '(($0 + $1) >>> 0)',
  wrappingSubtract: '(($0 - $1) >>> 0)',
  wrappingMultiply: '(Math.imul($0, $1) >>> 0)',
  bitAnd: '(($0 & $1) >>> 0)',
  bitOr: '(($0 | $1) >>> 0)',
  bitXor: '(($0 ^ $1) >>> 0)',
  shiftLeft: '(($0 << $1) >>> 0)',
  shiftRight: '($0 >>> $1)',
  toFloat: '$0',
  choose: '($0 ? $1 : $2)',
};

/** `Math.hypot` guards against an overflow that no f32 can cause, and is many times slower for it. */
export const PRELUDE = 'const hypot = (a, b, c = 0, d = 0) => Math.sqrt(a * a + b * b + c * c + d * d);';

export function spellOperation(operator: Operator, operands: readonly string[]): string {
  const spelling = SPELLINGS[operator];
  if (spelling) return spelling.replace(/\$(\d)/g, (_, index) => operands[index]);
  return `${operator === 'hypot' ? '' : 'Math.'}${operator}(${operands.join(', ')})`;
}
