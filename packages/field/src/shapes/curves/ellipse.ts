import { hypot, type Vec2 } from '../../scalar.ts';
import { shape } from '../shape.ts';
import { conicAngle } from './conic.ts';
import { besideCurve, FOOT_TOLERANCE } from './nearest.ts';

const angle: Vec2 = [0, 0];

/**
 * An ellipse. Folded into one quadrant, a point lies on the normal of just one (major·cos, minor·sin), its nearest.
 * @kernel
 * @vector p x y
 * @vector radii radiusX radiusY
 */
export function sdEllipse(x: number, y: number, radiusX: number, radiusY: number): number {
  const isWide = radiusX >= radiusY;
  const along = Math.abs(isWide ? x : y);
  const across = Math.abs(isWide ? y : x);
  const major = Math.max(radiusX, radiusY);
  const minor = Math.min(radiusX, radiusY);
  if (minor <= 0) return hypot(across, Math.max(0, along - major));
  const ratio = minor / major;
  conicAngle(along, ratio * across, (major - minor) * (1 + ratio), angle);
  const cos = angle[0];
  const sin = angle[1];
  return besideCurve(along - major * cos, across - minor * sin, -major * sin, minor * cos, FOOT_TOLERANCE);
}

/** A filled ellipse. Exact. */
export const ellipse = /* @__PURE__ */ shape({
  name: 'ellipse',
  help: 'A filled ellipse.',
  options: {
    radii: {
      default: [50, 30],
      min: 0,
      uniform: true,
      unit: 'length',
      help: 'From the centre to the edge, along x and along y.',
    },
  },
  kernel: sdEllipse,
  extent: (dx, dy, radiusX, radiusY) => hypot(dx * radiusX, dy * radiusY),
  exact: true,
  convex: true,
});
