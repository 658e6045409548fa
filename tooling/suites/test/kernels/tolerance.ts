// How far f32 may stray depends on the kernel and the input. Rather than pick a number, run the kernel many times
// with each operation off by as much as the WGSL specification allows, and see how far the result moves.
import type { Kernel, Operator } from '@isofield/field/internal/graph';
import { type Disturb, interpret } from './interpreter.ts';
import { seeded } from './random.ts';

const ULP = 2 ** -23;
const TRIALS = 24;
/** Random trials fall short of the worst case. */
const MARGIN = 3;

type Allowance = (size: number, operands: number[]) => number;
const ulps = (count: number) => (size: number) => count * ULP * size;
const logarithm: Allowance = (size) => Math.max(2 ** -21, 3 * ULP * size);
const power: Allowance = (size) => size && ULP * size * (8 + 5 * Math.abs(Math.log2(size)));

/** Any other operation is correctly rounded. */
const ALLOWANCES: Partial<Record<Operator, Allowance>> = {
  divide: ulps(2.5),
  remainder: (_, [dividend]) => ULP * Math.abs(dividend),
  sqrt: ulps(4.5),
  hypot: ulps(5.5),
  cbrt: ulps(4),
  exp: (size, [x]) => (3 + 2 * Math.abs(x)) * ULP * size,
  log: logarithm,
  log2: logarithm,
  pow: power,
  sin: () => 2 ** -11,
  cos: () => 2 ** -11,
  tan: (size) => 2 ** -11 * (1 + size) * Math.hypot(1, size),
  asin: () => 6.81e-5,
  acos: () => 6.77e-5,
  atan: ulps(4096),
  atan2: ulps(4096),
};

/** Whether f32 arithmetic may leave each member of a kernel's result as far from the exact value as `errors` says. */
export function isExplained(kernels: Kernel[], name: string, row: number[], errors: number[]): boolean {
  if (errors.every((error) => error <= 0)) return true;
  const random = seeded(1);
  const disturb: Disturb = (value, operator, operands) => {
    const rounding = Math.fround(value) === value ? 0 : (ULP / 2) * Math.abs(value);
    const allowed = ALLOWANCES[operator]?.(Math.abs(value), operands) ?? rounding;
    return allowed ? value + (random() < 0.5 ? -allowed : allowed) : value;
  };
  const exact = interpret(kernels, name, row);
  // A GPU may flush the smallest numbers to zero.
  const floors = exact.map((value) => 2 * ULP * Math.abs(value) + 2 ** -126);
  const spreads = exact.map(() => 0);
  const isCovered = () => errors.every((error, member) => error <= MARGIN * spreads[member] + floors[member]);
  // Plain rounding is one trial: for a periodic function, the largest errors need not move the result most.
  for (const one of [Math.fround, ...Array(TRIALS).fill(disturb)]) {
    if (isCovered()) return true;
    for (const [member, value] of interpret(kernels, name, row, one).entries()) {
      spreads[member] = Math.max(spreads[member], Math.abs(value - exact[member]) || 0);
    }
  }
  return isCovered();
}
