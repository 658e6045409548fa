// A formula may jump across zero. That is an edge, but no gradient tells which way it faces, so the signs around it must.
import { hypot, type Vec2 } from '../scalar.ts';

type Value = (x: number, y: number) => number;

/** None is level, upright or diagonal, as jumps tend to be. */
const ANGLES = [0.2, 1.1, 2, 2.9, 3.8, 4.7, 5.6];
const HALVINGS = 24;

/**
 * Writes the outward normal of a jump that passes well within `radius` of a point. Says false if there is none, or if the
 * values only pass through zero there.
 */
export function normalOfJump(value: Value, x: number, y: number, radius: number, out: Vec2): boolean {
  const around = (angle: number, away = radius) =>
    value(x + away * Math.cos(angle), y + away * Math.sin(angle));
  const spreadOf = (values: number[]) => Math.max(...values) - Math.min(...values);
  const ring = ANGLES.map((angle) => around(angle));
  // A slope spreads the values more on a wider ring, and a jump does not.
  if (!(2 * spreadOf(ring) > spreadOf(ANGLES.map((angle) => around(angle, 16 * radius))))) return false;
  const [leaves, enters] = [true, false].map((isInside) => {
    const at = ring.findIndex(
      (one, index) => one < 0 === isInside && ring[(index + 1) % ring.length] < 0 !== isInside,
    );
    let [from, to] = [ANGLES[at], ANGLES[at + 1] ?? ANGLES[0] + 2 * Math.PI];
    for (let turn = 0; at >= 0 && turn < HALVINGS; turn++) {
      const middle = (from + to) / 2;
      if (around(middle) < 0 === isInside) from = middle;
      else to = middle;
    }
    return from;
  });
  const [alongX, alongY] = [Math.cos(enters) - Math.cos(leaves), Math.sin(enters) - Math.sin(leaves)];
  const length = hypot(alongX, alongY);
  if (!(length > 0)) return false;
  out[0] = alongY / length;
  out[1] = -alongX / length;
  return true;
}
