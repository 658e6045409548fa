// A polyline cannot say whether it stands for a circle or for a polygon, nor how far off it is already. So the curve that
// it was cut from is kept for as long as its points are, and arcs are fitted to that.
import type { Contour } from '@isofield/field';
import type { Curve } from './trace/curve.ts';

/** What a polyline was cut from, and how far arcs may stray from that. */
export interface Source {
  readonly curve: Curve;
  readonly tolerance: number;
}

const sources = /* @__PURE__ */ new WeakMap<object, Source & { readonly coordinates: Float64Array }>();

export function rememberSource({ points }: Contour, curve: Curve, tolerance: number): void {
  const coordinates = new Float64Array(2 * points.length);
  for (let at = 0; at < coordinates.length; at++) coordinates[at] = points[at >> 1][at & 1];
  sources.set(points, { curve, tolerance, coordinates });
}

/** The source of a polyline from `contour`, unless it has been changed since. */
export function sourceOf({ points, bulges, closed }: Contour): Source | undefined {
  const source = sources.get(points);
  const isSame =
    !bulges &&
    source?.curve.closed === closed &&
    source.coordinates.length === 2 * points.length &&
    source.coordinates.every((number, at) => number === points[at >> 1][at & 1]);
  return isSame ? source : undefined;
}
