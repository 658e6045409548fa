// A stroke is the band between two levels of a field. With the edge itself, they cut a pixel into four parts, and
// each part gets its own colour. Laying a stroke over a finished fill would let the fill show around it.
import { clamp, mix, type Vec3, type Vec4 } from '../scalar.ts';
import { edgeReach, probedCoverage } from './coverage.ts';
import { maskSoft } from './masks.ts';

/**
 * Goes over from true coverage to a soft mask as the softness grows to a pixel.
 * @vector slope slopeX slopeY
 */
function coverageBelow(
  level: number,
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
  softness: number,
): number {
  const pixel = 2 * edgeReach(slopeX, slopeY);
  const soft = maskSoft(value - level, Math.max(softness, pixel));
  if (softness >= pixel) return soft;
  return mix(
    probedCoverage(value - level, slopeX, slopeY, inward - level, outward - level),
    soft,
    softness / pixel,
  );
}

/**
 * How much of a pixel lies within a stroke's inner side, within the edge, and within the outer side.
 * `inward` and `outward` are as for `thinCoverage`. Each fades over `softness`.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector levels inner outer
 */
export function strokeCoverage(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
  inner: number,
  outer: number,
  softness: number,
  out: Vec3,
): void {
  const withinEdge = coverageBelow(clamp(0, inner, outer), value, slopeX, slopeY, inward, outward, softness);
  out[0] = Math.min(withinEdge, coverageBelow(inner, value, slopeX, slopeY, inward, outward, softness));
  out[1] = withinEdge;
  out[2] = Math.max(withinEdge, coverageBelow(outer, value, slopeX, slopeY, inward, outward, softness));
}

/**
 * A pixel of a filled and stroked shape, from its `strokeCoverage`. `around` shows beyond the stroke.
 * Colours are premultiplied.
 * @kernel
 * @vector coverage withinInner withinEdge withinOuter
 * @vector fill fillR fillG fillB fillA
 * @vector stroke strokeR strokeG strokeB strokeA
 * @vector around aroundR aroundG aroundB aroundA
 */
export function paintStroke(
  withinInner: number,
  withinEdge: number,
  withinOuter: number,
  fillR: number,
  fillG: number,
  fillB: number,
  fillA: number,
  strokeR: number,
  strokeG: number,
  strokeB: number,
  strokeA: number,
  aroundR: number,
  aroundG: number,
  aroundB: number,
  aroundA: number,
  out: Vec4,
): void {
  const ofFill = withinEdge - (withinEdge - withinInner) * strokeA;
  const ofStroke = withinOuter - withinInner;
  const ofAround = 1 - withinOuter;
  out[0] = fillR * ofFill + strokeR * ofStroke + aroundR * ofAround;
  out[1] = fillG * ofFill + strokeG * ofStroke + aroundG * ofAround;
  out[2] = fillB * ofFill + strokeB * ofStroke + aroundB * ofAround;
  out[3] = fillA * ofFill + strokeA * ofStroke + aroundA * ofAround;
}
