import { hypot } from '../../scalar.ts';
import { cornerRadiusOption, sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';
import { sdTrapezoid } from './trapezoid.ts';

/**
 * A triangle that points up from a level base, centred on its box: a trapezoid with no top.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdIsoscelesTriangle(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  cornerRadius: number,
): number {
  return sdTrapezoid(x, y, 0, halfWidth, halfHeight, cornerRadius);
}

/**
 * An isosceles triangle, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function isoscelesTriangleShape(
  x: number,
  y: number,
  width: number,
  height: number,
  cornerRadius: number,
): number {
  return sdIsoscelesTriangle(x, y, width / 2, height / 2, cornerRadius);
}

/** A triangle that points up from a level base, centred on its box. Exact. */
export const isoscelesTriangle = /* @__PURE__ */ shape({
  name: 'isoscelesTriangle',
  help: 'A triangle that points up from a level base, centred on its box.',
  options: {
    size: /* @__PURE__ */ sizeOption(76, 100),
    cornerRadius: cornerRadiusOption,
  },
  kernel: isoscelesTriangleShape,
  extent: /* @__PURE__ */ extentOf(isoscelesTriangleShape, (width, height) => hypot(width, height) / 2),
  exact: true,
  convex: true,
});
