// Where a stroke's width or a shadow's spread varies, its edge is where the value less the level is 0. That edge is
// antialiased by the slope of the difference. These add what that changes to a coverage that took the level as flat.
import { edgeReach } from '../../field/src/paint/coverage.ts';
import { strokeCoverage } from '../../field/src/paint/stroke.ts';
import { clamp, FAR, hypot, type Vec3 } from '../../field/src/scalar.ts';

const bands: Vec3 = [0, 0, 0];

/** @vector slope slopeX slopeY */
function straightCoverage(value: number, slopeX: number, slopeY: number, softness: number): number {
  const reach = edgeReach(slopeX, slopeY);
  strokeCoverage(value, slopeX, slopeY, value - reach, value + reach, 0, 0, softness, bands);
  return bands[1];
}

/**
 * The coverage below a level whose length and whose pixels each `change` from pixel to pixel, right and down. It counts
 * as at most `steepest` times as steep as the field.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector change lengthX lengthY pixelsX pixelsY
 */
export function slopingCoverage(
  flat: number,
  value: number,
  slopeX: number,
  slopeY: number,
  level: number,
  lengthX: number,
  lengthY: number,
  pixelsX: number,
  pixelsY: number,
  softness: number,
  steepest: number,
): number {
  const pixel = hypot(slopeX, slopeY);
  const changeX = lengthX + pixelsX * pixel;
  const changeY = lengthY + pixelsY * pixel;
  const change = hypot(changeX, changeY);
  // At a pole a change may be NaN.
  if (!(change > 0 && change < FAR)) return flat;
  const share = Math.min((steepest * pixel) / change, 1);
  const sloping = straightCoverage(
    value - level,
    slopeX - share * changeX,
    slopeY - share * changeY,
    softness,
  );
  return clamp(flat + sloping - straightCoverage(value - level, slopeX, slopeY, softness), 0, 1);
}

/**
 * The same for both sides of a stroke.
 * @kernel
 * @vector coverage withinInner withinEdge withinOuter
 * @vector slope slopeX slopeY
 * @vector innerChange innerX innerY innerPixelsX innerPixelsY
 * @vector outerChange outerX outerY outerPixelsX outerPixelsY
 */
export function slopingBands(
  withinInner: number,
  withinEdge: number,
  withinOuter: number,
  value: number,
  slopeX: number,
  slopeY: number,
  inner: number,
  outer: number,
  innerX: number,
  innerY: number,
  innerPixelsX: number,
  innerPixelsY: number,
  outerX: number,
  outerY: number,
  outerPixelsX: number,
  outerPixelsY: number,
  softness: number,
  steepest: number,
  out: Vec3,
): void {
  const ofInner = slopingCoverage(
    withinInner,
    value,
    slopeX,
    slopeY,
    inner,
    innerX,
    innerY,
    innerPixelsX,
    innerPixelsY,
    softness,
    steepest,
  );
  const ofOuter = slopingCoverage(
    withinOuter,
    value,
    slopeX,
    slopeY,
    outer,
    outerX,
    outerY,
    outerPixelsX,
    outerPixelsY,
    softness,
    steepest,
  );
  out[0] = Math.min(ofInner, withinEdge);
  out[1] = withinEdge;
  out[2] = Math.max(ofOuter, withinEdge);
}
