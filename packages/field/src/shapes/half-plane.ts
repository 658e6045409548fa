import { hypot } from '../scalar.ts';
import { shape } from './shape.ts';

/**
 * Everything behind a line: how far a point lies along the normal, less the line's offset.
 * The normal may have any length. One of no length points down.
 * @kernel
 * @vector p x y
 * @vector normal normalX normalY
 */
export function sdHalfPlane(x: number, y: number, normalX: number, normalY: number, offset: number): number {
  const magnitude = hypot(normalX, normalY);
  return (magnitude > 0 ? (x * normalX + y * normalY) / magnitude : y) - offset;
}

/** Everything on one side of a line. Exact. */
export const halfPlane = /* @__PURE__ */ shape({
  name: 'halfPlane',
  help: 'Everything on one side of a line.',
  options: {
    normal: { default: [0, -1], unit: 'ratio', help: 'Points out of the filled side. Any length.' },
    offset: {
      default: 0,
      optional: true,
      unit: 'length',
      help: 'From the origin to the line, along the normal.',
    },
  },
  fault: (normalX, normalY) => (normalX === 0 && normalY === 0 ? 'normal must not be [0, 0]' : undefined),
  kernel: sdHalfPlane,
  extent(dx, dy, normalX, normalY, offset) {
    // It ends only along its own normal. The tolerance lets a quarter turn, which rounds, count as that.
    const facing = sdHalfPlane(dx, dy, normalX, normalY, 0);
    const sideways = sdHalfPlane(-dy, dx, normalX, normalY, 0);
    return facing > 0 && Math.abs(sideways) < 1e-14 ? offset : Infinity;
  },
  exact: true,
  convex: true,
});
