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
  radius: number,
  bit: U32,
  operandSign: number,
  resultSign: number,
  slope: number,
  support: number,
  reach: number,
): U32 {
  const slack = slope * radius;
  const enough = support + 2 * slack;
  let drops: U32 = 0;
  if (lead(later, earlier, operandSign, resultSign) > enough || later - slack > reach) drops = bit;
  if (lead(earlier, later, operandSign, resultSign) > enough || earlier - slack > reach) drops |= bit << 16;
  return drops;
}
