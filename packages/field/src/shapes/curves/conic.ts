import { hypot, TINY, type Vec2 } from '../../scalar.ts';
import { held, SETTLED } from './nearest.ts';

/**
 * The cosine and sine of the angle, in the first quadrant, at which `along·sin − across·cos = evolute·sin·cos`.
 * It names the nearest point of an ellipse or a hyperbola. Each step takes the line from the last guess's centre of
 * curvature through the point as the next normal, as in B. R. Bowring's formula for latitude. That is Newton's
 * method on a convex function of the tangent, so from a quarter turn the angle only falls.
 */
export function conicAngle(along: number, across: number, evolute: number, out: Vec2): void {
  let cos = 0;
  let sin = 1;
  for (let step = 0; step < 32; step++) {
    const towardX = Math.max(0, along - evolute * cos * cos * cos);
    const towardY = across + evolute * sin * sin * sin;
    const span = hypot(towardX, towardY);
    const fall = sin * towardX - cos * towardY;
    if (fall <= 0 || span * span < TINY) break;
    cos = towardX / span;
    sin = towardY / span;
    if (fall < SETTLED * span) break;
  }
  out[0] = held(cos);
  out[1] = held(sin);
}
