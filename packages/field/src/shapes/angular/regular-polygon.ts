import type { Vec2 } from '../../scalar.ts';
import { cornerRadiusOption } from '../common-options.ts';
import { extentOf } from '../extent.ts';
import { foldSpokes } from '../geometry/folds.ts';
import { shrinkage, wedge } from '../geometry/wedge.ts';
import { shape } from '../shape.ts';

const folded: Vec2 = [0, 0];

/**
 * A regular polygon with one corner straight up. Folded about the nearest corner, it is that corner alone.
 * @kernel
 * @vector p x y
 */
export function sdRegularPolygon(
  x: number,
  y: number,
  count: number,
  radius: number,
  cornerRadius: number,
): number {
  foldSpokes(x, y, count, folded);
  const normalX = Math.cos(Math.PI / count);
  const normalY = Math.sin(Math.PI / count);
  const inradius = radius * normalX;
  const shrink = shrinkage(cornerRadius, inradius);
  return wedge(folded[0] - radius * (1 - shrink), folded[1], 1, 0, normalX, normalY) - inradius * shrink;
}

/** A polygon with equal sides and one corner straight up. Exact. */
export const regularPolygon = /* @__PURE__ */ shape({
  name: 'regularPolygon',
  help: 'A polygon with equal sides and one corner straight up.',
  options: {
    count: { default: 6, min: 3, max: 1000, integer: true, unit: 'count', help: 'How many corners.' },
    radius: { default: 50, min: 0, unit: 'length', help: 'From the centre to a corner.' },
    cornerRadius: cornerRadiusOption,
  },
  kernel: sdRegularPolygon,
  extent: /* @__PURE__ */ extentOf(sdRegularPolygon, (_count, radius) => radius),
  exact: true,
  convex: true,
});
