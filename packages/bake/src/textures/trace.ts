import { contourArcs } from '@isofield/contour';
import {
  type Bounds,
  bounds as boundsOf,
  box,
  type Contour,
  type Field,
  intersect,
  type Params,
  type Vec2,
} from '@isofield/field';
import { edgesOf } from '@isofield/field/internal/outlines';
import { rasterize, sample } from '@isofield/raster';
import { layer } from '@isofield/scene';
import type { Frame } from './frame.ts';
import { type Loops, measureLoops, TOLERANCE } from './measure.ts';

/** For true distances, the edge is first traced this many texels around the frame. */
const FIRST_REACH = 16;

function fitsIn(field: Field, [minX, minY, maxX, maxY]: Bounds, params: Params | undefined): boolean {
  const [left, top, right, bottom] = boundsOf(field, { params });
  return Math.max(minX - left, minY - top, right - maxX, bottom - maxY) <= 1e-9 * (maxX - minX);
}

/** The part of a field within some bounds. One that fits is left as it is, so that an outline needs no tracing. */
export function cutTo(field: Field, bounds: Bounds, params: Params | undefined): Field {
  if (fitsIn(field, bounds, params)) return field;
  const [minX, minY, maxX, maxY] = bounds;
  const size: Vec2 = [maxX - minX, maxY - minY];
  return intersect([field, box({ center: [(minX + maxX) / 2, (minY + maxY) / 2], size })]);
}

function around({ bounds, texel }: Frame, reach: number): Bounds {
  const margin = (reach + 1) * texel;
  return [bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin];
}

/** A field's edge in texels, as far as `reach` texels around the frame. Beyond that it is cut off and closed. */
export function traceLoops(frame: Frame, reach: number): Loops {
  const { owner, field, params, bounds, texel } = frame;
  const part = cutTo(field, around(frame, reach), params);
  try {
    return contourArcs(part, { tolerance: TOLERANCE * texel, params }).map((contour) =>
      edgesOf([toTexels(contour, bounds[0], bounds[1], texel)]),
    );
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const advice = 'Take larger texels, or a smaller range';
    throw new RangeError(
      `${owner}: the edge cannot be traced to 1/${1 / TOLERANCE} of a texel. ${advice} (${cause.message})`,
      { cause },
    );
  }
}

/** Moves a contour so that the centre of the texel whose corner is at `left` and `top` is the origin. */
export function toTexels(contour: Contour, left: number, top: number, texel: number): Contour {
  return {
    ...contour,
    points: contour.points.map(([x, y]) => [(x - left) / texel - 0.5, (y - top) / texel - 0.5]),
  };
}

/** A field's own values at the texels' centres, in texels. */
export function ownValues({ field, params, width, height, bounds, texel }: Frame): Float32Array {
  const { data } = sample(field, { width, height, bounds, params });
  for (let at = 0; at < data.length; at++) data[at] /= texel;
  return data;
}

/** The true distance from each texel's centre to the edge, in texels. Past `reach`, it may be cut off. */
export function trueDistances(frame: Frame, reach: number): Float32Array {
  if (frame.field.exact) return ownValues(frame);
  const { field, params, width, height } = frame;
  // A pattern has far more edge within a long reach than any texel needs, so it looks further only if one does.
  for (let traced = Math.min(reach, FIRST_REACH); ; traced = Math.min(reach, 4 * traced)) {
    const distances = measureLoops('sdf', traceLoops(frame, traced), width, height, 2 * reach);
    const isWhole = traced === reach || fitsIn(field, around(frame, traced), params);
    if (isWhole || distances.every((distance) => Math.abs(distance) <= traced)) return distances;
  }
}

/** How much of each texel the field covers, as it is drawn. A distance alone would make a thin line too heavy. */
export function coverageOf({ field, params, width, height, bounds }: Frame): Float32Array {
  const { data } = rasterize(layer(field, { fill: 'white' }), { width, height, bounds, params });
  const coverage = new Float32Array(width * height);
  for (let at = 0; at < coverage.length; at++) coverage[at] = data[4 * at + 3] / 255;
  return coverage;
}
