import type { Contour } from '@isofield/field';
import type { Drawing } from '@isofield/scene';
import { Arcs } from './fit/arcs.ts';
import { fitCurves } from './fit/fit.ts';
import { Lines } from './fit/lines.ts';
import { type ContourOptions, type Job, toJob } from './options.ts';
import { rememberSource } from './sources.ts';
import { outlineContours } from './tables.ts';
import { SAMPLING_SHARE } from './trace/precision.ts';
import { traceCurves } from './trace/trace.ts';

/**
 * The outline of a field, or of a scene's footprint, as polylines whose vertices lie on it. Corners are kept. The
 * inside is on the right, so outer loops run clockwise on screen and holes the other way.
 */
export function contour(drawing: Drawing, options: ContourOptions): Contour[] {
  const job = toJob('contour', drawing, options);
  const curves = traceCurves(job);
  const tolerance = (1 - SAMPLING_SHARE) * job.tolerance;
  const contours = fitCurves(new Lines(tolerance), curves);
  for (const [index, one] of contours.entries()) rememberSource(one, curves[index], tolerance);
  return contours;
}

/**
 * Like {@link contour}, but as lines and circular arcs, which join smoothly wherever the outline is smooth.
 * A field that is just an outline, moved or resized, gives its own edges.
 */
export function contourArcs(drawing: Drawing, options: ContourOptions): Contour[] {
  const job = toJob('contourArcs', drawing, options);
  const own = job.level === 0 && !job.bounds ? outlineContours(job) : undefined;
  return own?.filter(({ closed }) => closed) ?? traceArcs(job);
}

export function traceArcs(job: Job): Contour[] {
  return fitCurves(new Arcs((1 - SAMPLING_SHARE) * job.tolerance), traceCurves(job));
}
