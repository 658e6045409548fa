// Exact union, intersection and difference of outlines. The operators on fields give only a bound, with a seam where
// two shapes meet. These give the loops around the result.
import type { Bounds } from '../bounds/box.ts';
import type { Vec2 } from '../scalar.ts';
import type { Matrix } from '../transforms/matrix.ts';
import { boundaryOf } from './boundary.ts';
import type { Contour } from './contour.ts';
import { loopOf } from './quadrants.ts';

/** Closed loops that don't cross, with the fill on their right. So the winding number is 1 inside, and 0 outside. */
export type Area = readonly Contour[];

/** A union of more areas than this is made in stages, so that edges that are buried early cross nothing later. */
const MOST_AT_ONCE = 8;

/** The operators on areas. Edges that come within `snap` of each other, or within rounding, count as touching. */
export class Areas {
  constructor(private readonly snap = 0) {}

  unite(...given: readonly Area[]): Area {
    const areas = given.filter(({ length }) => length > 0);
    return areas.length > 1 ? this.#fill(areas.flat(), (winding) => winding > 0) : (areas[0] ?? []);
  }

  /** The union of the areas of any number of items. Only a few are held at a time. */
  uniteAll<Item>(items: readonly Item[], areaOf: (item: Item) => Area): Area {
    if (items.length <= MOST_AT_ONCE) return this.unite(...items.map((item) => areaOf(item)));
    const size = Math.ceil(items.length / MOST_AT_ONCE);
    const parts = Array.from({ length: MOST_AT_ONCE }, (_, part) =>
      items.slice(part * size, (part + 1) * size),
    );
    return this.uniteAll(parts, (part) => this.uniteAll(part, areaOf));
  }

  intersect(a: Area, b: Area): Area {
    return a.length > 0 && b.length > 0 ? this.#fill([...a, ...b], (winding) => winding > 1) : [];
  }

  subtract(a: Area, b: Area): Area {
    return a.length > 0 && b.length > 0
      ? this.#fill([...a, ...b.map(reversed)], (winding) => winding > 0)
      : a;
  }

  /** What is in an odd number of the areas. Their loops may run either way, and cross. */
  exclude(areas: readonly Area[]): Area {
    return this.#fill(areas.flat(), (winding) => winding % 2 !== 0);
  }

  #fill(contours: readonly Contour[], isInside: (winding: number) => boolean): Area {
    return boundaryOf('outline', contours, isInside, this.snap).map(loopOf);
  }
}

function reversed({ points, bulges }: Contour): Contour {
  return {
    points: [points[0], ...points.slice(1).reverse()],
    bulges: bulges?.map((bulge) => -bulge).reverse(),
    closed: true,
  };
}

export function areaOfBox([left, top, right, bottom]: Bounds): Area {
  const points: Vec2[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return [{ points, closed: true }];
}

/** An area under a map. Undefined if that would turn its arcs into parts of ellipses. */
export function mapArea([a, b, c, d, e, f]: Matrix, area: Area): Area | undefined {
  const isMirrored = a * d < b * c;
  const skew = isMirrored ? Math.hypot(a + d, b - c) : Math.hypot(a - d, b + c);
  if (skew > 1e-12 * Math.hypot(a, b) && area.some(({ bulges }) => bulges?.some(Boolean))) return undefined;
  return area.map(({ points, bulges }) => {
    const moved = points.map(([x, y]): Vec2 => [a * x + c * y + e, b * x + d * y + f]);
    // A mirror swaps left and right, so the loop must then run the other way.
    return isMirrored
      ? reversed({ points: moved, bulges: bulges?.map((bulge) => -bulge), closed: true })
      : { points: moved, bulges, closed: true };
  });
}
