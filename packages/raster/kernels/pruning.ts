// Kernels whose lanes are the cells that a tape is being pruned for.
type U32 = number;

/** How far an operand is past the point where it would decide the result of a hard blend. */
function lead(operand: number, other: number, operandSign: number, resultSign: number): number {
  return operandSign * operand - (resultSign === 0 ? Math.abs(other) : resultSign * other);
}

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
  const earlierSlack = earlierSlope * earlierRadius;
  const laterSlack = laterSlope * laterRadius;
  const enough = support + earlierSlack + laterSlack;
  let drops: U32 = 0;
  if (lead(later, earlier, operandSign, resultSign) > enough || later - laterSlack > reach) drops = bit;
  if (lead(earlier, later, operandSign, resultSign) > enough || earlier - earlierSlack > reach)
    drops |= bit << 16;
  return drops;
}
