import { type Contour, outline, type Vec2 } from '@isofield/field';
import { IDENTITY, largestStretch, type Matrix } from '@isofield/field/internal/geometry';
import { contoursOfTable } from '@isofield/field/internal/outlines';
import { toNode } from '@isofield/field/internal/tree';
import { distance, type Subpath } from './arc.ts';
import { mappedArc } from './curves.ts';
import { dash } from './dashes.ts';
import { withoutHooks } from './hooks.ts';
import type { GeometryOptions, PathStroke } from './options.ts';
import type { Segment } from './segment.ts';
import { strokeLoops } from './stroke.ts';
import { type Fit, type FitOptions, fitFor, fitTraces } from './subpaths.ts';
import { mapPoint, mapVector, type Trace, tracePath } from './trace.ts';

/** A step shorter than this share of the path's size is left by rounding, and has no direction that a join should follow. */
const LEAST_STROKED = 1e-7;

/** Each subpath as lines and arcs, open or closed as it was drawn. */
export function fitPath(
  segments: readonly Segment[],
  options: Omit<GeometryOptions, 'stroke'> & FitOptions = {},
): Contour[] {
  const traces = tracePath(segments, options.transform ?? IDENTITY);
  return tidy(fitTraces(traces, fitFor(traces, options)).map(toContour));
}

/** The contours that `outline` takes for a path's fill, or for its stroke, whose fill rule is always nonzero. */
export function contoursOfPath(
  segments: readonly Segment[],
  options: GeometryOptions & FitOptions = {},
): Contour[] {
  if (options.stroke) return tidy(strokeOf(segments, options.stroke, options));
  const traces = tracePath(segments, options.transform ?? IDENTITY);
  return tidy(
    fitTraces(traces, fitFor(traces, options)).map((subpath) => toContour({ ...subpath, closed: true })),
  );
}

function strokeOf(
  segments: readonly Segment[],
  stroke: PathStroke,
  { tolerance, transform = IDENTITY }: GeometryOptions,
): Contour[] {
  const [a, b, c, d] = transform;
  const stretch = largestStretch(a, b, c, d);
  const keepsCircles = Math.abs(a * d - b * c) >= (1 - 1e-10) * stretch * stretch;
  const traces = tracePath(segments, IDENTITY).map((trace) => withoutHooks(trace, stroke.width));
  // Arcs that become elliptical are fitted again, and the two fits share the tolerance.
  const fit = fitFor(traces, { tolerance: tolerance && tolerance / stretch }, stroke.width);
  const share: Fit = { ...fit, tolerance: fit.tolerance / (keepsCircles ? 1 : 2) };
  const whole = fitTraces(traces, share).map((subpath) => ({
    ...subpath,
    steps: subpath.steps.filter(({ from, to }) => distance(from, to) > LEAST_STROKED * fit.size),
  }));
  const subpaths = dash(whole, stroke.dashes ?? [], stroke.dashOffset ?? 0);
  const contours = stroke.width > 0 ? strokeLoops(subpaths, stroke, share.tolerance) : subpaths.map(toLine);
  if (transform.every((number, index) => number === IDENTITY[index])) return contours;

  // Edges that coincide could be fitted differently, so the buried ones go first.
  const border = keepsCircles ? contours : untangle(contours);
  return mapContours(border, transform, share.tolerance * stretch || undefined);
}

/** Contours under any map. Arcs that become elliptical are fitted again. */
export function mapContours(contours: readonly Contour[], matrix: Matrix, tolerance?: number): Contour[] {
  const mapped = contours.map((contour) => mapContour(contour, matrix));
  return fitTraces(mapped, fitFor(mapped, { tolerance })).map(toContour);
}

function untangle(contours: readonly Contour[]): Contour[] {
  const { table } = toNode('An outline', outline({ contours })).body;
  return table ? contoursOfTable(table(undefined)) : [];
}

function mapContour({ points, bulges, closed }: Contour, matrix: Matrix): Trace {
  const mapped = points.map(([x, y]) => mapPoint(matrix, x, y));
  const steps = points.slice(0, closed ? undefined : -1).map(([x, y], index) => {
    const next = (index + 1) % points.length;
    const left = mapVector(matrix, (points[next][1] - y) / 2, (x - points[next][0]) / 2);
    return mappedArc(mapped[index], mapped[next], left, 2 * Math.atan(bulges?.[index] ?? 0));
  });
  return { start: mapped[0], steps, closed };
}

function toLine(subpath: Subpath): Contour {
  return toContour({ ...subpath, closed: false });
}

function toContour({ start, steps, closed }: Subpath): Contour {
  const points = [start, ...steps.map(({ to }) => to)];
  const bulges = steps.map(({ bulge }) => bulge);
  if (closed && steps.length > 0 && distance(start, points[steps.length]) === 0) points.pop();
  else if (closed) bulges.push(0);
  return { points, bulges, closed };
}

/** Rounds to 13 digits, so that a scene file says 0.3 and not 0.30000000000000004. Lines alone need no bulges. */
function tidy(contours: readonly Contour[]): Contour[] {
  let reach = 1e-9;
  for (const { points } of contours) {
    for (const point of points) reach = Math.max(reach, Math.abs(point[0]), Math.abs(point[1]));
  }
  const scale = 10 ** Math.max(12 - Math.floor(Math.log10(reach)), 0);
  // Adding 0 turns −0 into 0, as JSON does.
  const round = (number: number, by: number) => Math.round(number * by) / by + 0;
  return contours.map(({ points, bulges, closed }) => ({
    points: points.map((point): Vec2 => [round(point[0], scale), round(point[1], scale)]),
    ...(bulges?.some(Boolean) && { bulges: bulges.map((bulge) => round(bulge, 1e13)) }),
    closed,
  }));
}
