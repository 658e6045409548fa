import { sdRoundedBox } from '../box.ts';
import { sizeOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { shape } from '../shape.ts';

/**
 * A box rounded as far as it goes.
 * @kernel
 * @vector p x y
 * @vector halfSize halfWidth halfHeight
 */
export function sdCapsule(x: number, y: number, halfWidth: number, halfHeight: number): number {
  return sdRoundedBox(x, y, halfWidth, halfHeight, halfWidth);
}

/**
 * A capsule, by its full width and height.
 * @kernel
 * @vector p x y
 * @vector size width height
 */
export function capsuleShape(x: number, y: number, width: number, height: number): number {
  return sdCapsule(x, y, width / 2, height / 2);
}

/** A pill that fills a box, lying or standing. Exact. */
export const capsule = /* @__PURE__ */ shape({
  name: 'capsule',
  help: 'A pill that fills a box, lying or standing.',
  options: {
    size: /* @__PURE__ */ sizeOption(100, 48),
  },
  kernel: capsuleShape,
  extent: /* @__PURE__ */ extentOf(capsuleShape, (width, height) => Math.max(width, height) / 2),
  exact: true,
  convex: true,
});
