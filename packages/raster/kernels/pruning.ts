// Kernels whose lanes are the cells that a tape is being pruned for.
import { isNeedless } from '../../field/src/bounds/pruning.ts';
import { narrowOperand } from '../../field/src/bounds/ranges.ts';
import { clamp, FAR, hypot, type Vec2, type Vec3 } from '../../field/src/scalar.ts';

type U32 = number;

const first: Vec2 = [0, 0];
const second: Vec2 = [0, 0];

/**
 * The cell's bit if a blend has no need of its later operand anywhere in the cell, and the bit 16 places higher
 * if it has none of the earlier.
 * @kernel
 */
export function compareOperands(
  earlier: number,
  later: number,
  earlierRadius: number,
  laterRadius: number,
  bit: U32,
  operandSign: number,
  resultSign: number,
  earlierSlope: number,
  laterSlope: number,
  support: number,
  reach: number,
): U32 {
  const earlierMargin = earlierSlope * earlierRadius;
  const laterMargin = laterSlope * laterRadius;
  let drops: U32 = 0;
  if (isNeedless(later, laterMargin, earlier, earlierMargin, operandSign, resultSign, support, reach))
    drops = bit;
  if (isNeedless(earlier, earlierMargin, later, laterMargin, operandSign, resultSign, support, reach))
    drops |= bit << 16;
  return drops;
}

/**
 * The two operands of a blend without the values that it ignores, and between them the margin of its result. A
 * subtraction never ignores its base, so each operand has a support of its own.
 * @kernel
 */
export function narrowOperands(
  earlier: number,
  later: number,
  earlierRadius: number,
  laterRadius: number,
  operandSign: number,
  resultSign: number,
  earlierSlope: number,
  laterSlope: number,
  earlierSupport: number,
  laterSupport: number,
  out: Vec3,
): void {
  const earlierMargin = earlierSlope * earlierRadius;
  const laterMargin = laterSlope * laterRadius;
  narrowOperand(earlier, earlierMargin, later, laterMargin, operandSign, resultSign, earlierSupport, first);
  narrowOperand(later, laterMargin, first[0], first[1], operandSign, resultSign, laterSupport, second);
  out[0] = first[0];
  out[1] = Math.max(first[1], second[1]);
  out[2] = second[0];
}

/**
 * The ends of a range, in other units.
 * @kernel
 */
export function rangeEnds(middle: number, radius: number, slope: number, factor: number, out: Vec2): void {
  const margin = slope * radius + 4e-7 * Math.abs(middle);
  out[0] = clamp((middle - margin) * factor, -FAR, FAR);
  out[1] = clamp((middle + margin) * factor, -FAR, FAR);
}

/**
 * The half width, the half height and the radius of a box, and so of the cell that it stands for.
 * @kernel
 */
export function boxExtents(halfWidth: number, halfHeight: number, out: Vec3): void {
  out[0] = halfWidth;
  out[1] = halfHeight;
  out[2] = hypot(halfWidth, halfHeight);
}
