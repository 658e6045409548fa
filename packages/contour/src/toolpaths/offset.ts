import { box, type Contour, type Field, intersect, outline } from '@isofield/field';
import { toNode } from '@isofield/field/internal/tree';
import { contourArcs } from '../contour.ts';
import type { ContourOptions } from '../options.ts';
import { redistance } from '../redistance.ts';

/** A field's outline, moved out by a true distance. */
export function traceOffset(field: Field, offset: number, options: ContourOptions): Contour[] {
  const { tolerance, level = 0, bounds, params } = options;
  const isExact = offset > 0 ? toNode('The scene', field).exactOutside : field.exact;
  if (isExact && level === 0) return contourArcs(field, { ...options, level: offset });

  let shape = field;
  if (bounds) {
    // It must have an end, but one too far out to be felt within the bounds.
    const [minX, minY, maxX, maxY] = bounds;
    const margin = 4 * (Math.abs(offset) + Math.abs(level) + tolerance);
    const center = [(minX + maxX) / 2, (minY + maxY) / 2] as const;
    shape = intersect([field, box({ center, size: [maxX - minX + margin, maxY - minY + margin] })]);
  }
  const first = { tolerance: tolerance / 4, params };
  const exact =
    level === 0 ? redistance(shape, first) : outline({ contours: contourArcs(shape, { ...first, level }) });
  return contourArcs(exact, { tolerance: tolerance - first.tolerance, level: offset, bounds });
}
