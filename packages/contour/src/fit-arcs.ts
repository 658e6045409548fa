import type { Contour } from '@isofield/field';
import { checkNames, checkPositive, reject } from '@isofield/field/internal/checks';
import { copyContour } from '@isofield/field/internal/outlines';
import { Arcs } from './fit/arcs.ts';
import { fitCurves } from './fit/fit.ts';
import { guessCurve } from './fit/polyline.ts';
import { sourceOf } from './sources.ts';
import type { Curve } from './trace/curve.ts';

/** What {@link fitArcs} takes. */
export interface FitArcsOptions {
  /**
   * How far arcs may stray from polylines of your own, which without it stay as they are. Those that come unchanged
   * from `contour` keep the tolerance that they were traced with.
   */
  readonly tolerance?: number;
}

/**
 * Replaces polylines with lines and circular arcs. Corners are kept, and smooth joins stay smooth. A contour that has
 * bulges already is left as it is.
 */
export function fitArcs(contours: readonly Contour[], options: FitArcsOptions = {}): Contour[] {
  checkNames('fitArcs', options, ['tolerance']);
  return withArcs('fitArcs', contours, options);
}

/** {@link fitArcs}, for a caller that `owner` names in errors. */
export function withArcs(
  owner: string,
  contours: readonly Contour[],
  { tolerance }: FitArcsOptions,
): Contour[] {
  if (!Array.isArray(contours)) reject(`${owner}: the first argument`, 'a list of contours', contours);
  if (tolerance !== undefined) checkPositive(`${owner}: tolerance`, tolerance);
  const results = contours.map((one, index) => copyContour(`${owner}: contours[${index}]`, one));
  // Those of one tolerance are fitted together, so that they don't cross each other.
  const groups = new Map<number, { curve: Curve; index: number }[]>();
  for (const [index, one] of contours.entries()) {
    const source = sourceOf(one);
    const allowed = source?.tolerance ?? tolerance;
    if (allowed === undefined || one.bulges) continue;
    const curve = source?.curve ?? guessCurve(one, allowed);
    const group = groups.get(allowed) ?? [];
    if (curve) group.push({ curve, index });
    groups.set(allowed, group);
  }
  for (const [allowed, group] of groups) {
    const fitted = fitCurves(
      new Arcs(allowed),
      group.map(({ curve }) => curve),
    );
    for (const [place, { index }] of group.entries()) results[index] = fitted[place];
  }
  return results;
}
