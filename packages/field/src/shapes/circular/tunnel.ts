import { hypot } from '../../scalar.ts';
import { sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { quadrant } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

/**
 * A box with its top corners rounded as far as they go: the greater of a round corner and a square one.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdTunnel(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const radius = Math.min(halfWidth, 2 * halfHeight);
  const pastWall = Math.abs(x) - halfWidth;
  const toRoof = quadrant(pastWall + radius, radius - halfHeight - y) - radius;
  return Math.max(toRoof, quadrant(pastWall, y - halfHeight));
}

/**
 * A tunnel, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function tunnelShape(x: number, y: number, width: number, height: number): number {
  return sdTunnel(x, y, width / 2, height / 2);
}

/** An arch: a round roof over straight walls and a level floor. Exact. */
export const tunnel = /* @__PURE__ */ shape({
  name: 'tunnel',
  help: 'An arch: a round roof over straight walls and a level floor.',
  options: {
    size: /* @__PURE__ */ sizeOption(80, 100),
  },
  kernel: tunnelShape,
  extent: /* @__PURE__ */ extentOf(tunnelShape, (width, height) => hypot(width, height) / 2),
  exact: true,
  convex: true,
});
