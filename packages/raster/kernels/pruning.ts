// Kernels whose lanes are the cells that a tape is being pruned for.
import { isNeedless } from '../../field/src/bounds/pruning.ts';

type U32 = number;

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
