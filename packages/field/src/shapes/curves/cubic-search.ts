// The nearest point of a cubic Bézier. Here the curve is its offset from the point and its three derivatives at t = 0.
import { clamp, hypot, type Vec2 } from '../../scalar.ts';
import { bracketedStep, dipOf, held, SETTLED } from './nearest.ts';

const dip: Vec2 = [0, 0];
const atLow: Vec2 = [0, 0];
const atHigh: Vec2 = [0, 0];
const atGuess: Vec2 = [0, 0];
const atTurn: Vec2 = [0, 0];

/** One coordinate of the curve. */
function taylor(offset: number, velocity: number, bend: number, jerk: number, t: number): number {
  return offset + t * (velocity + t * (bend / 2 + t * jerk * (1 / 6)));
}

/**
 * Derivative `order` of half the squared distance, and the next one. Dot products of the curve's own derivatives
 * keep their digits at a cusp, where the expanded polynomial would not.
 * @vector offset offsetX offsetY
 * @vector velocity velocityX velocityY
 * @vector bend bendX bendY
 * @vector jerk jerkX jerkY
 */
function recession(
  offsetX: number,
  offsetY: number,
  velocityX: number,
  velocityY: number,
  bendX: number,
  bendY: number,
  jerkX: number,
  jerkY: number,
  order: number,
  t: number,
  out: Vec2,
): void {
  const awayX = taylor(offsetX, velocityX, bendX, jerkX, t);
  const awayY = taylor(offsetY, velocityY, bendY, jerkY, t);
  const headingX = velocityX + t * (bendX + (t * jerkX) / 2);
  const headingY = velocityY + t * (bendY + (t * jerkY) / 2);
  const turnX = bendX + t * jerkX;
  const turnY = bendY + t * jerkY;
  const first = awayX * headingX + awayY * headingY;
  const second = headingX * headingX + headingY * headingY + awayX * turnX + awayY * turnY;
  const third = 3 * (headingX * turnX + headingY * turnY) + awayX * jerkX + awayY * jerkY;
  const fourth = 3 * (turnX * turnX + turnY * turnY) + 4 * (headingX * jerkX + headingY * jerkY);
  out[0] = order === 1 ? first : order === 2 ? second : third;
  out[1] = order === 1 ? second : order === 2 ? third : fourth;
}

/**
 * Where derivative `order` crosses zero between `low` and `high`, or −1 if it doesn't. It must not turn on the way.
 * Of the first derivative only a rise counts, since a fall is a furthest point.
 * @vector offset offsetX offsetY
 * @vector velocity velocityX velocityY
 * @vector bend bendX bendY
 * @vector jerk jerkX jerkY
 */
function crossing(
  offsetX: number,
  offsetY: number,
  velocityX: number,
  velocityY: number,
  bendX: number,
  bendY: number,
  jerkX: number,
  jerkY: number,
  order: number,
  low: number,
  high: number,
): number {
  recession(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, order, low, atLow);
  recession(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, order, high, atHigh);
  const rises = atLow[0] < 0 && atHigh[0] >= 0;
  const falls = order > 1 && atLow[0] > 0 && atHigh[0] <= 0;
  if (!rises && !falls) return -1;
  const sense = rises ? 1 : -1;
  let t = (low + high) / 2;
  for (let step = 0; step < 32; step++) {
    const last = t;
    recession(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, order, t, atGuess);
    if (sense * atGuess[0] < 0) low = t;
    else high = t;
    t = bracketedStep(t, sense * atGuess[0], sense * atGuess[1], low, high);
    if (Math.abs(t - last) < SETTLED) break;
  }
  return t;
}

/**
 * The parameter, from 0 to 1, of the nearest point. Its derivative is held at zero. The squared distance has degree
 * six, and between two roots of one of its derivatives the one before crosses zero at most once. So the roots of the
 * fourth, a quadratic, lead down to every root of the first. After Cem Yuksel.
 * @vector offset offsetX offsetY
 * @vector velocity velocityX velocityY
 * @vector bend bendX bendY
 * @vector jerk jerkX jerkY
 */
export function nearestOnCubic(
  offsetX: number,
  offsetY: number,
  velocityX: number,
  velocityY: number,
  bendX: number,
  bendY: number,
  jerkX: number,
  jerkY: number,
): number {
  recession(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, 3, 0, atTurn);
  dipOf(5 * (jerkX * jerkX + jerkY * jerkY), 5 * (bendX * jerkX + bendY * jerkY), atTurn[1], dip);
  const toStart = hypot(offsetX, offsetY);
  const toEnd = hypot(
    taylor(offsetX, velocityX, bendX, jerkX, 1),
    taylor(offsetY, velocityY, bendY, jerkY, 1),
  );
  let nearest = toEnd < toStart ? 1 : 0;
  let least = Math.min(toStart, toEnd);
  let low = 0;
  for (let piece = 0; piece < 3; piece++) {
    const pieceEnd = clamp(piece === 0 ? dip[0] : piece === 1 ? dip[1] : 1, 0, 1);
    for (let half = 0; half < 2; half++) {
      if (low >= pieceEnd) break;
      const split =
        half === 0
          ? crossing(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, 3, low, pieceEnd)
          : -1;
      const high = split < 0 ? pieceEnd : split;
      const turn = Math.max(
        low,
        crossing(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, 2, low, high),
      );
      recession(offsetX, offsetY, velocityX, velocityY, bendX, bendY, jerkX, jerkY, 1, turn, atTurn);
      const isAfter = atTurn[0] < 0;
      const t = crossing(
        offsetX,
        offsetY,
        velocityX,
        velocityY,
        bendX,
        bendY,
        jerkX,
        jerkY,
        1,
        isAfter ? turn : low,
        isAfter ? high : turn,
      );
      const distance = hypot(
        taylor(offsetX, velocityX, bendX, jerkX, t),
        taylor(offsetY, velocityY, bendY, jerkY, t),
      );
      if (t >= 0 && distance < least) {
        nearest = t;
        least = distance;
      }
      low = high;
    }
  }
  return held(nearest);
}
