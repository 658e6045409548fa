import type { Matrix } from '../transforms/matrix.ts';

/** An upright box. */
export type Bounds = readonly [minX: number, minY: number, maxX: number, maxY: number];

export const NOWHERE: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
export const EVERYWHERE: Bounds = [-Infinity, -Infinity, Infinity, Infinity];

export function isEmpty(box: Bounds): boolean {
  return !(box[0] <= box[2] && box[1] <= box[3]);
}

export function isEndless(box: Bounds): boolean {
  return !isEmpty(box) && !box.every(Number.isFinite);
}

export function orNowhere(box: Bounds): Bounds {
  return isEmpty(box) ? NOWHERE : box;
}

export function enclose(a: Bounds, b: Bounds): Bounds {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

export function overlap(a: Bounds, b: Bounds): Bounds {
  return orNowhere([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
}

export function pad(box: Bounds, x: number, y: number): Bounds {
  return [box[0] - x, box[1] - y, box[2] + x, box[3] + y];
}

/** The box around a circle about the origin. */
export function around(radius: number): Bounds {
  return [-radius, -radius, radius, radius];
}

/** How far a box reaches from the origin. */
export function reachOf(box: Bounds): number {
  return Math.hypot(Math.max(-box[0], box[2]), Math.max(-box[1], box[3]));
}

/** The box around something that is mapped by a matrix. `extent` says how far it reaches along a unit direction. */
export function boxOfExtent([a, b, c, d, e, f]: Matrix, extent: (dx: number, dy: number) => number): Bounds {
  const reach = (dx: number, dy: number) => {
    const length = Math.sqrt(dx * dx + dy * dy);
    return length * extent(dx / length, dy / length);
  };
  return orNowhere([e - reach(-a, -c), f - reach(-b, -d), e + reach(a, c), f + reach(b, d)]);
}

/** The box around a box that is mapped by a matrix. */
export function mapBox(matrix: Matrix, box: Bounds): Bounds {
  const along = (step: number, low: number, high: number) =>
    step === 0 ? 0 : step * (step > 0 ? high : low);
  return boxOfExtent(matrix, (dx, dy) => along(dx, box[0], box[2]) + along(dy, box[1], box[3]));
}
