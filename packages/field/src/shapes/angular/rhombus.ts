import { hypot, type Vec3 } from '../../scalar.ts';
import { cornerRadiusOption, sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { direction } from '../geometry/direction.ts';
import { shrinkage } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const normal: Vec3 = [0, 0, 0];

/**
 * A rhombus with its corners on the axes. Folded into one quadrant, it is one edge. After Inigo Quilez.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdRhombus(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  cornerRadius: number,
): number {
  direction(halfHeight, halfWidth, normal);
  const inradius = halfWidth * normal[0];
  const shrink = shrinkage(cornerRadius, inradius);
  const pastCorner = Math.abs(x) - halfWidth * (1 - shrink);
  const along = Math.abs(y) * normal[0] - pastCorner * normal[1];
  const across = pastCorner * normal[0] + Math.abs(y) * normal[1];
  const pastEnd = Math.max(-along, along - normal[2] * (1 - shrink));
  return (pastEnd > 0 ? hypot(pastEnd, across) : across) - inradius * shrink;
}

/**
 * A rhombus, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function rhombusShape(
  x: number,
  y: number,
  width: number,
  height: number,
  cornerRadius: number,
): number {
  return sdRhombus(x, y, width / 2, height / 2, cornerRadius);
}

/** A diamond with its corners on the axes. Exact. */
export const rhombus = /* @__PURE__ */ shape({
  name: 'rhombus',
  help: 'A diamond with its corners on the axes.',
  options: {
    size: /* @__PURE__ */ sizeOption(100, 70),
    cornerRadius: cornerRadiusOption,
  },
  kernel: rhombusShape,
  extent: /* @__PURE__ */ extentOf(rhombusShape, (width, height) => Math.max(width, height) / 2),
  exact: true,
  convex: true,
});
