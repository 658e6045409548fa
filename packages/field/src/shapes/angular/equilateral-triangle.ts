import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { bandEnd } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const ROOT_THREE = 1.7320508075688772;

/**
 * An equilateral triangle that points up, with its corners `radius` from the origin and its edges half as far.
 * @kernel
 * @vector p x y
 */
export function sdEquilateralTriangle(x: number, y: number, radius: number, cornerRadius: number): number {
  const rounding = Math.min(cornerRadius, radius / 2);
  const toEdge = radius / 2 - rounding;
  return (
    bandEnd(Math.abs(x), y, 0, -2 * toEdge, ROOT_THREE * toEdge, toEdge, ROOT_THREE / 2, -0.5) - rounding
  );
}

/** A triangle with equal sides that points up. Exact. */
export const equilateralTriangle = /* @__PURE__ */ shape({
  name: 'equilateralTriangle',
  help: 'A triangle with equal sides that points up.',
  options: {
    radius: { default: 56, min: 0, unit: 'length', help: 'From the centre to a corner.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: sdEquilateralTriangle,
  extent: /* @__PURE__ */ extentOf(sdEquilateralTriangle, (radius) => radius),
  exact: true,
  convex: true,
});
