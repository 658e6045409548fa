import type { Formula } from '../graph/argument.ts';

/**
 * The `extent` of a shape whose kernel is exact outside: seen from very far along a direction, a shape is as near
 * as its furthest point that way. `radiusOf` takes the options, and gives any radius about the origin that holds it.
 */
export function extentOf(kernel: Formula, radiusOf: Formula): Formula {
  return (dx, dy, ...options) => {
    const radius = radiusOf(...options);
    const viewpoint = 1e7 * radius;
    const seen = viewpoint - kernel(dx * viewpoint, dy * viewpoint, ...options);
    // Perspective hides at most half of this margin, and rounding far less.
    return Math.min(radius, seen + 1e-7 * radius);
  };
}
