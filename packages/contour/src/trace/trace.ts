import { type Bounds, bounds as boundsOf } from '@isofield/field';
import { checkReach, toNode } from '@isofield/field/internal/tree';
import type { Job } from '../options.ts';
import { TermBuilder } from '../terms/build.ts';
import { clipCurve } from './clip.ts';
import type { Curve } from './curve.ts';
import { Patch } from './patch.ts';
import { LEAST_SHARE, precisionFor } from './precision.ts';
import { MAX_CELLS, Tracer } from './tracer.ts';

/** The room around a shape. Any would do, but uneven pads spare the tracer from moving a cut off each line of symmetry. */
const PADS = [-0.0103923, -0.0141421, 0.0173205, 0.0122474];

/** Samples of all curves on which a field has its level. */
export function traceCurves({ owner, field, tolerance, level, bounds, params }: Job): Curve[] {
  const { body } = toNode(owner, field);
  checkReach(`${owner}: the level`, body, [level, -level], params);
  const extent = boundsOf(field, { level, params });
  const box = extent.map((side, index) =>
    bounds ? (index < 2 ? Math.max : Math.min)(side, bounds[index]) : side,
  );
  if (!(box[0] <= box[2] && box[1] <= box[3])) return [];
  if (!box.every(Number.isFinite))
    throw new RangeError(`${owner}: the field has no end, so give bounds, or intersect it with a box`);

  const sizes = [box[2] - box[0], box[3] - box[1]];
  const size = Math.max(...sizes);
  const magnitude = Math.max(size, ...[...box, level].map(Math.abs));
  if (tolerance < LEAST_SHARE * magnitude) {
    const least = (1.05 * LEAST_SHARE * magnitude).toPrecision(2);
    throw new RangeError(
      `${owner}: with coordinates as large as these, the tolerance must be at least ${least}`,
    );
  }
  if (size === 0) return [];
  // However coarse the tolerance, a shape is not lost between samples.
  const precision = precisionFor(Math.max(Math.min(tolerance, size / 8), LEAST_SHARE * magnitude), magnitude);
  // Around a level or upright hairline, a region as thin as the line would leave room for no large cell. Where
  // bounds make it thin, a wider one would only hold more to trace.
  const spans = sizes.map((span, axis) =>
    extent[axis + 2] - extent[axis] > span ? span : Math.max(span, size / 4),
  );
  const padded = (index: number) => box[index] + PADS[index] * (spans[index % 2] + 50 * precision.tolerance);
  const region: Bounds = [padded(0), padded(1), padded(2), padded(3)];
  const builder = new TermBuilder(params, size);
  const root = builder.of(body);
  const curves = new Tracer(root, region, new Patch(level, precision, builder.mayJump), () => {
    throw new RangeError(
      `${owner}: a tolerance of ${tolerance} needs more than the limit of ${MAX_CELLS} cells. Raise it, or give smaller bounds`,
    );
  }).trace();
  return bounds ? curves.flatMap((curve) => clipCurve(curve, bounds, precision.hair)) : curves;
}
