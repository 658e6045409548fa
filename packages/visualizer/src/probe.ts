import { closestPoint, evaluate, gradient, normal, type Params, type Vec2 } from '@isofield/field';
import { checkNames, checkNumber, reject } from '@isofield/field/internal/checks';
import { mix } from '@isofield/field/internal/geometry';
import type { Drawing } from '@isofield/scene';
import { subjectOf } from './subject.ts';

/** What a field does at a point. */
export interface Probe {
  /** Where it was taken, in world units. */
  readonly point: Vec2;
  /** The field's value there, negative inside. */
  readonly value: number;
  /** The gradient's length, which is 1 for a true distance. */
  readonly slope: number;
  /** The direction of the gradient at the point, at unit length. */
  readonly normal: Vec2;
  /** The nearest point of the edge. Absent if the field has no edge. */
  readonly closestPoint?: Vec2;
  /** How far that is, negative inside. An exact field's value equals it. */
  readonly distance?: number;
}

/** A straight line in the world. */
export interface ProbeLine {
  /** Where the first value is taken. */
  readonly from: Readonly<Vec2>;
  /** Where the last value is taken. */
  readonly to: Readonly<Vec2>;
}

/** What {@link probeLine} takes. */
export interface ProbeLineOptions {
  /** How many values to take, with one at each end. Default 256. */
  readonly count?: number;
  /** Values by name. A parameter that is left out takes its default. */
  readonly params?: Params;
}

/** Measures a drawing's silhouette at a point. */
export function probe(drawing: Drawing, x: number, y: number, params?: Params): Probe {
  const { field, params: own } = subjectOf(drawing, params);
  const value = evaluate(field, x, y, own);
  const closest = closestPoint(field, x, y, own);
  return {
    point: [x, y],
    value,
    slope: Math.hypot(...gradient(field, x, y, own)),
    normal: normal(field, x, y, own),
    closestPoint: closest,
    distance: closest && Math.sign(value) * Math.hypot(closest[0] - x, closest[1] - y),
  };
}

/** Throws unless a line has two finite ends. */
export function checkLine(owner: string, line: ProbeLine): void {
  for (const end of ['from', 'to'] as const) {
    const point = line?.[end];
    if (!Array.isArray(point) || point.length !== 2 || !point.every(Number.isFinite))
      reject(`${owner}: ${end}`, 'a finite [x, y]', point);
  }
}

/** The values of a drawing's silhouette at even steps along a line. */
export function probeLine(drawing: Drawing, line: ProbeLine, options: ProbeLineOptions = {}): Float64Array {
  checkLine('probeLine', line);
  checkNames('probeLine', options, ['count', 'params']);
  const length = checkNumber('probeLine: count', { min: 2, max: 1e7, integer: true }, options.count ?? 256);
  const { field, params } = subjectOf(drawing, options.params);
  const { from, to } = line;
  return Float64Array.from({ length }, (_, step) => {
    const share = step / (length - 1);
    return evaluate(field, mix(from[0], to[0], share), mix(from[1], to[1], share), params);
  });
}
