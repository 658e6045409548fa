import { clamp } from '@isofield/field/internal/geometry';
import { MAX_CONTOUR_POINTS } from '@isofield/field/internal/outlines';
import { type Arc, distance, pointAt, type Subpath, slice } from './arc.ts';
import { Cubic } from './curves.ts';
import { fitAsArc, fitCurve } from './fit.ts';
import type { Trace } from './trace.ts';

/** Shares of a path's size: the default tolerance, and the least. */
const DEFAULT_TOLERANCE = 1e-5;
const LEAST_TOLERANCE = 1e-9;

/** A path follows its page's tolerance while it is at most this many times smaller or larger. */
const PAGE_RANGE = 100;

/** A tolerance is also at least this share of the path's distance from the origin, which f64 can still resolve. */
const RESOLUTION = 1e-13;

/** A path's numbers are too large to work with. */
export class OutOfRange extends RangeError {}

/** How closely to follow curves. */
export interface Fit {
  readonly tolerance: number;
  /** Whether a cubic that stands for a circular arc becomes that arc. */
  readonly restoresArcs: boolean;
  /** The longer side of the path's box. */
  readonly size: number;
}

/** What a fit is chosen by. */
export interface FitOptions {
  readonly tolerance?: number;
  /**
   * The longer side of the page that the path is on. Paths that take their default from it fit a curve that they share
   * alike, and leave no slivers between them.
   */
  readonly pageSize?: number;
}

/** The fit for a tolerance that may be left out. `width` is that of the stroke. */
export function fitFor(traces: readonly Trace[], { tolerance, pageSize }: FitOptions, width = 0): Fit {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  function cover(point: readonly number[]): void {
    minX = Math.min(minX, point[0]);
    minY = Math.min(minY, point[1]);
    maxX = Math.max(maxX, point[0]);
    maxY = Math.max(maxY, point[1]);
  }
  for (const { start, steps } of traces) {
    cover(start);
    for (const step of steps) {
      cover(step.to);
      if ('bulge' in step && step.bulge === 0) continue;
      for (const t of [0.25, 0.5, 0.75]) cover('bulge' in step ? pointAt(step, t) : step.pointAt(t));
    }
  }
  const size = Math.max(maxX - minX, maxY - minY, 0);
  const reach = Math.max(-minX, -minY, maxX, maxY, 1e-30);
  if (!(reach <= 1e18)) throw new OutOfRange('fromPath: the path reaches past the limit of ±1e18');
  const scale = clamp(pageSize ?? size, size / PAGE_RANGE, size * PAGE_RANGE);
  const wanted = tolerance ?? DEFAULT_TOLERANCE * (scale + width);
  return {
    tolerance: Math.max(wanted, LEAST_TOLERANCE * size, RESOLUTION * reach),
    restoresArcs: tolerance === undefined,
    size,
  };
}

/** Turns curves into arcs, and leaves out steps of no length. No arc is much more than half a turn. */
export function fitTraces(traces: readonly Trace[], { tolerance, restoresArcs }: Fit): Subpath[] {
  let count = 0;
  return traces.map(({ start, steps, closed }) => {
    const arcs: Arc[] = [];
    for (const step of steps) {
      if (!('bulge' in step)) {
        const isArc = restoresArcs && step instanceof Cubic && step.standsForArc();
        for (const arc of isArc ? fitAsArc(step) : fitCurve(step, tolerance)) arcs.push(arc);
      } else if (Math.abs(step.bulge) > 1) arcs.push(slice(step, 0, 0.5), slice(step, 0.5, 1));
      else if (distance(step.from, step.to) > 0) arcs.push(step);
      if (count + arcs.length > MAX_CONTOUR_POINTS) {
        throw new RangeError(
          `fromPath: the path's lines and arcs are past the limit of ${MAX_CONTOUR_POINTS}. Raise the tolerance, or split the path`,
        );
      }
    }
    count += arcs.length;
    return { start, steps: arcs, closed };
  });
}
