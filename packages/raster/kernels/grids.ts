// The steps before and after a grid's texels are fetched.
import { gridCell, medianChannel } from '../../field/src/grids/interpolation.ts';
import type { Vec2, Vec3, Vec4 } from '../../field/src/scalar.ts';
import { placePoints } from './nodes.ts';

const placed: Vec2 = [0, 0];

/**
 * A point in a grid's own coordinates, and the column and row of its cell.
 * @kernel
 */
export function placeInGrid(
  x: number,
  y: number,
  originX: number,
  originY: number,
  rightX: number,
  rightY: number,
  downX: number,
  downY: number,
  width: number,
  height: number,
  texelWidth: number,
  texelHeight: number,
  out: Vec4,
): void {
  placePoints(x, y, originX, originY, rightX, rightY, downX, downY, placed);
  out[0] = placed[0];
  out[1] = placed[1];
  out[2] = gridCell(placed[0], width, texelWidth);
  out[3] = gridCell(placed[1], height, texelHeight);
}

/**
 * The median of three values, with its gradient.
 * @kernel
 */
export function keepMedian(
  a: number,
  aX: number,
  aY: number,
  b: number,
  bX: number,
  bY: number,
  c: number,
  cX: number,
  cY: number,
  out: Vec3,
): void {
  const median = medianChannel(a, b, c);
  out[0] = median;
  out[1] = median === a ? aX : median === b ? bX : cX;
  out[2] = median === a ? aY : median === b ? bY : cY;
}

/**
 * A value and a gradient in a leaf's own coordinates, in world units and per pixel.
 * @kernel
 */
export function placeField(
  value: number,
  slopeX: number,
  slopeY: number,
  rightX: number,
  rightY: number,
  downX: number,
  downY: number,
  scale: number,
  out: Vec3,
): void {
  out[0] = scale * value;
  out[1] = scale * (slopeX * rightX + slopeY * rightY);
  out[2] = scale * (slopeX * downX + slopeY * downY);
}
