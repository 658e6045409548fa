import {
  circle,
  closestPoint,
  evaluate,
  type Field,
  normal,
  raycast,
  union,
  type Vec2,
} from '@isofield/field';
import { sdCircle } from '@isofield/field/math';
import { seededRandom } from '@isofield/harness/random';
import type { Blobs } from '../scenes.ts';
import type { Trial } from './rows.ts';

const out: Vec2 = [0, 0];
const ray = { origin: [0, 0] as Vec2, direction: [3, 4] as Vec2, maxDistance: 100 };
const hit = { distance: 0, point: [0, 0] as Vec2, normal: [0, 0] as Vec2 };

export const QUERIES: Record<string, (field: Field, x: number, y: number) => unknown> = {
  evaluate,
  normal: (field, x, y) => normal(field, x, y, undefined, out),
  closestPoint: (field, x, y) => closestPoint(field, x, y, undefined, out),
  raycast(field, x, y) {
    ray.origin[0] = x;
    ray.origin[1] = y;
    return raycast(field, ray, undefined, hit);
  },
};

/** 1,000 queries on a union of circles. The baseline is as many bare loops over all of them. */
export function querying({ centers, radii }: Blobs, side: number, query: (typeof QUERIES)[string]): Trial {
  const field = union(
    Array.from(radii, (radius, at) => circle({ center: [centers[2 * at], centers[2 * at + 1]], radius })),
  );
  const random = seededRandom(3);
  const points = Array.from({ length: 1000 }, (): Vec2 => [side * random(), side * random()]);
  function loopOverAll([x, y]: Vec2): number {
    let least = Infinity;
    for (let at = 0; at < radii.length; at++) {
      least = Math.min(least, sdCircle(x - centers[2 * at], y - centers[2 * at + 1], radii[at]));
    }
    return least;
  }
  return {
    run() {
      for (const [x, y] of points) query(field, x, y);
    },
    check() {
      const wrong = points.find((point) => evaluate(field, ...point) !== loopOverAll(point));
      if (wrong) throw new Error(`At (${wrong}) evaluate differs from a loop over all shapes`);
      return points.length;
    },
    baseline: { run: () => points.slice(0, 100).map(loopOverAll), scale: 10 },
  };
}
