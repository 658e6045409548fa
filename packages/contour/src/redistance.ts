import { type Field, outline } from '@isofield/field';
import { checkNames } from '@isofield/field/internal/checks';
import { MAX_CONTOUR_POINTS } from '@isofield/field/internal/outlines';
import type { Drawing } from '@isofield/scene';
import { traceArcs } from './contour.ts';
import { type ContourOptions, toJob } from './options.ts';
import { outlineContours } from './tables.ts';

/** What {@link redistance} takes. */
export type RedistanceOptions = Pick<ContourOptions, 'tolerance' | 'params'>;

/**
 * An exact field with the same edge, within the tolerance, so that `round`, `ring` and `level` give true offsets after
 * booleans, blends and warps. It is an `outline` at these parameters, and has no colour.
 */
export function redistance(drawing: Drawing, options: RedistanceOptions): Field {
  checkNames('redistance', options, ['tolerance', 'params']);
  const job = toJob('redistance', drawing, options);
  const contours = outlineContours(job) ?? traceArcs(job);
  const count = contours.reduce((sum, { points }) => sum + points.length, 0);
  if (count > MAX_CONTOUR_POINTS) {
    throw new RangeError(
      `redistance: ${count} edges are past an outline's limit of ${MAX_CONTOUR_POINTS}. Raise the tolerance`,
    );
  }
  return outline({ contours });
}
