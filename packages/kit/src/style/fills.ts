// The part of a meter that is full.
import { type Field, halfPlane, intersect, pie, type Scalar } from '@isofield/field';
import { add, ceil, multiply, subtract } from '@isofield/field/animate';
import { TOP, TURN } from './measures.ts';

export const leftOf = (field: Field, x: Scalar): Field =>
  intersect([field, halfPlane({ normal: [1, 0], offset: x })]);

/** A share of a field within a radius, clockwise from the top. */
export const sweptPart = (field: Field, radius: Scalar, share: Scalar): Field =>
  intersect([field, pie({ radius, start: TOP, sweep: multiply(share, TURN) })]);

/** The x up to which a centred row of cells is full. The gaps between them hold none of the value. */
export function levelInRow(value: Scalar, count: Scalar, cell: Scalar, gap: Scalar): Scalar {
  const cells = multiply(value, count);
  // The margin keeps a rounding error, as in 0.7 × 10, from starting the next cell.
  const gapsPassed = ceil(subtract(cells, 1.0001));
  const length = subtract(multiply(count, add(cell, gap)), gap);
  return add(multiply(length, -0.5), multiply(cells, cell), multiply(gapsPassed, gap));
}
