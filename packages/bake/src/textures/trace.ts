import { contourArcs } from '@isofield/contour';
import { bounds as boundsOf, box, type Contour, intersect, type Vec2 } from '@isofield/field';
import { edgesOf } from '@isofield/field/internal';
import { sample } from '@isofield/raster';
import type { Frame } from './frame.ts';
import { type Loops, measureLoops, TOLERANCE } from './measure.ts';

/** A field's edge in texels, as far as `reach` texels around the frame. Beyond that it is cut off and closed. */
export function traceLoops({ field, params, bounds, texel, width, height }: Frame, reach: number): Loops {
  const margin = (reach + 1) * texel;
  const isWithin = boundsOf(field, { params }).every((side, at) =>
    at < 2 ? side >= bounds[at] - margin : side <= bounds[at] + margin,
  );
  const center: Vec2 = [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2];
  const size: Vec2 = [width * texel + 2 * margin, height * texel + 2 * margin];
  const part = isWithin ? field : intersect([field, box({ center, size })]);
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
