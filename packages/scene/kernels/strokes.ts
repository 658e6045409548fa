// Several strokes on one layer. The edge cuts a pixel in two, and each side gathers its own colour, so strokes that meet
// at the edge leave no seam. The pass's levels are the far sides of the widest strokes. Colours are premultiplied.
import { paintOver } from '../../field/src/paint/compositing.ts';
import { edgeReach } from '../../field/src/paint/coverage.ts';
import { strokeCoverage } from '../../field/src/paint/stroke.ts';
import { clamp, hypot, TINY, type Vec3, type Vec4 } from '../../field/src/scalar.ts';

/** The widest stroke's own level and the pass's are worked out apart, and may differ by this share. */
const ROUNDING = 1e-6;

const own: Vec3 = [0, 0, 0];

/**
 * Lays a stroke over one `side` of the edge, −1 or 1. On that side it ends at a `length` plus some `pixels`, and the
 * widest stroke ends at `furthest`.
 * @kernel
 * @vector below belowR belowG belowB belowA
 * @vector color r g b a
 * @vector slope slopeX slopeY
 * @vector coverage withinInner withinEdge withinOuter
 */
export function strokeOneSide(
  belowR: number,
  belowG: number,
  belowB: number,
  belowA: number,
  r: number,
  g: number,
  b: number,
  a: number,
  value: number,
  slopeX: number,
  slopeY: number,
  withinInner: number,
  withinEdge: number,
  withinOuter: number,
  furthest: number,
  side: number,
  length: number,
  pixels: number,
  softness: number,
  out: Vec4,
): void {
  const level = length + pixels * hypot(slopeX, slopeY);
  const reach = edgeReach(slopeX, slopeY);
  strokeCoverage(value, slopeX, slopeY, value - reach, value + reach, level, level, softness, own);
  const room = side < 0 ? withinEdge - withinInner : withinOuter - withinEdge;
  const isWidest = side * level >= side * furthest * (1 - ROUNDING);
  const band = isWidest ? room : clamp(side * (own[1] - withinEdge), 0, room);
  const whole = Math.max(side < 0 ? withinEdge : room, TINY);
  paintOver(belowR, belowG, belowB, belowA, r, g, b, a, level === 0 ? 0 : band / whole, out);
}

/**
 * A pixel from its colour inside the edge, on the `rim` of strokes outside it, and `around` those.
 * @kernel
 * @vector coverage withinInner withinEdge withinOuter
 * @vector inside insideR insideG insideB insideA
 * @vector rim rimR rimG rimB rimA
 * @vector around aroundR aroundG aroundB aroundA
 */
export function joinSides(
  withinInner: number,
  withinEdge: number,
  withinOuter: number,
  insideR: number,
  insideG: number,
  insideB: number,
  insideA: number,
  rimR: number,
  rimG: number,
  rimB: number,
  rimA: number,
  aroundR: number,
  aroundG: number,
  aroundB: number,
  aroundA: number,
  out: Vec4,
): void {
  const ofRim = withinOuter - Math.max(withinEdge, withinInner);
  const ofAround = 1 - withinOuter;
  out[0] = insideR * withinEdge + rimR * ofRim + aroundR * ofAround;
  out[1] = insideG * withinEdge + rimG * ofRim + aroundG * ofAround;
  out[2] = insideB * withinEdge + rimB * ofRim + aroundB * ofAround;
  out[3] = insideA * withinEdge + rimA * ofRim + aroundA * ofAround;
}
