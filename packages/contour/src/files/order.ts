import type { Contour } from '@isofield/field';
import { BoxIndex } from '@isofield/field/internal/geometry';
import { boxOfContour, signedArea } from '@isofield/field/internal/outlines';

/** For each of some contours, the numbers of the smaller ones that lie within its box, smallest first. */
export function nestingOf(contours: readonly Contour[]): (outer: number) => number[] {
  const boxes = contours.map(boxOfContour);
  const sizes = contours.map((one) => (one.closed ? Math.abs(signedArea(one)) : 0));
  const index = new BoxIndex(boxes);
  return (outer) => {
    const box = boxes[outer];
    const margin = 1e-9 * (box[2] - box[0] + box[3] - box[1]);
    const isWithin = (inner: number) =>
      sizes[inner] < sizes[outer] &&
      boxes[inner].every((side, at) => (at < 2 ? side - box[at] : box[at] - side) >= -margin);
    return sizes[outer] > 0
      ? index
          .meeting(box)
          .filter(isWithin)
          .sort((a, b) => sizes[a] - sizes[b] || a - b)
      : [];
  };
}

/** A part drops once its outline is cut, so all that lies within a loop comes before it. Otherwise the order is kept. */
export function insideFirst(contours: readonly Contour[]): Contour[] {
  const within = nestingOf(contours);
  const order = new Set<number>();
  for (let outer = 0; outer < contours.length; outer++) {
    if (order.has(outer)) continue;
    for (const inner of within(outer)) order.add(inner);
    order.add(outer);
  }
  return Array.from(order, (at) => contours[at]);
}
