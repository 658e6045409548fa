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
import { edgesOf } from '@isofield/field/internal';
import { sample } from '@isofield/raster';
import type { Frame } from './frame.ts';
import { type Loops, measureLoops, TOLERANCE } from './measure.ts';

/** The part of a field within some bounds. One that fits is left as it is, so that an outline needs no tracing. */
export function cutTo(field: Field, [minX, minY, maxX, maxY]: Bounds, params: Params | undefined): Field {
  const [left, top, right, bottom] = boundsOf(field, { params });
  const size: Vec2 = [maxX - minX, maxY - minY];
  if (Math.max(minX - left, minY - top, right - maxX, bottom - maxY) <= 1e-9 * size[0]) return field;
  return intersect([field, box({ center: [(minX + maxX) / 2, (minY + maxY) / 2], size })]);
}

/** A field's edge in texels, as far as `reach` texels around the frame. Beyond that it is cut off and closed. */
export function traceLoops({ field, params, bounds, texel }: Frame, reach: number): Loops {
  const margin = (reach + 1) * texel;
  const part = cutTo(
    field,
    [bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin],
    params,
  );
  return contourArcs(part, { tolerance: TOLERANCE * texel, params }).map((contour) =>
    edgesOf([toTexels(contour, bounds[0], bounds[1], texel)]),
  );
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
  return measureLoops('sdf', traceLoops(frame, reach), frame.width, frame.height, 2 * reach);
}
