// Bounds, queries and contours of fields that declare nothing, against the signs on a fine grid.
import { contour } from '@isofield/contour';
import { bounds, circleContact, closestPoint, evaluate, raycast, tightBounds } from '@isofield/field';
import { divide, floor, length, max, subtract } from '@isofield/field/animate';
import { formula, position } from '@isofield/field/spatial';
import { describe, expect, test } from 'vitest';
import { edgePoints, VARIED, WITH_A_LINE } from './intervals/varied-fields.ts';
import { seeded } from './kernels/random.ts';

const SPACING = 1.25;

function distanceToSegment([x, y], [ax, ay], [bx, by]): number {
  const [dx, dy] = [bx - ax, by - ay];
  const share = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  return Math.hypot(x - ax - share * dx, y - ay - share * dy);
}

describe.each(Object.entries(VARIED))('%s', (_, field) => {
  const valueAt = (x: number, y: number) => evaluate(field, x, y);
  let found: [number, number][];
  const edge = () => (found ??= edgePoints(valueAt, SPACING));
  const random = seeded(5);
  const starts = Array.from({ length: 6 }, (): [number, number] => [random(-90, 90), random(-90, 90)]);

  /** Whether both signs are found within a radius of a point. */
  function isOnEdge([x, y]: readonly number[], radius: number): boolean {
    const signs = Array.from({ length: 96 }, (_, at) => {
      const away = radius / (1 + (at % 3));
      return valueAt(x + away * Math.cos(at), y + away * Math.sin(at)) < 0;
    });
    return new Set(signs).size === 2;
  }

  test('its boxes hold it, and fit it', () => {
    const [loose, tight] = [bounds(field), tightBounds(field)];
    for (const side of [0, 1, 2, 3]) {
      const sign = side < 2 ? -1 : 1;
      const reach = Math.max(...edge().map((point) => sign * point[side % 2]));
      expect(sign * tight[side]).toBeGreaterThanOrEqual(reach);
      expect(sign * tight[side]).toBeLessThan(reach + 3);
      expect(sign * loose[side]).toBeGreaterThanOrEqual(reach);
      expect(sign * loose[side]).toBeLessThan(reach + 25);
    }
  });

  test('a ray stops at the first change of sign, and faces it', () => {
    for (const origin of starts) {
      const angle = Math.atan2(-origin[1], -origin[0]) + random(-0.5, 0.5);
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const isInside = (along: number) => valueAt(origin[0] + along * dx, origin[1] + along * dy) < 0;
      let first = 0;
      while (first < 200 && isInside(first) === isInside(0)) first += 0.1;
      const hit = raycast(field, { origin, direction: [dx, dy] });
      expect(hit?.distance ?? 200, `from ${origin}`).toBeGreaterThanOrEqual(Math.min(first, 200) - 0.1);
      expect(hit?.distance ?? 200, `from ${origin}`).toBeLessThanOrEqual(first);
      if (!hit) continue;
      // Only a true normal has the edge between two points that are far along it and barely off it.
      const [[x, y], [outX, outY]] = [hit.point, hit.normal];
      for (const along of [-1e-3, 1e-3])
        for (const off of [-2e-5, 2e-5])
          expect(valueAt(x + off * outX - along * outY, y + off * outY + along * outX) < 0).toBe(off < 0);
    }
  });

  test('its closest point is on the edge, and none is nearer', () => {
    for (const [x, y] of starts) {
      const point = closestPoint(field, x, y);
      const distance = Math.hypot(point[0] - x, point[1] - y);
      const nearest = Math.min(...edge().map((one) => Math.hypot(one[0] - x, one[1] - y)));
      expect(isOnEdge(point, 1e-3), `from ${x}, ${y}`).toBe(true);
      expect(distance).toBeLessThan(1.002 * nearest + 1e-5);
      const contact = circleContact(field, x, y, 15);
      const depth = 15 - (valueAt(x, y) < 0 ? -distance : distance);
      expect(contact?.depth ?? 0).toBeCloseTo(Math.max(depth, 0), 1);
    }
  });

  test('its contour is closed, and within the tolerance of the edge both ways', () => {
    const tolerance = 0.2;
    const loops = contour(field, { tolerance });
    expect(loops.filter(({ closed }) => !closed)).toEqual([]);
    const sides = loops.flatMap(({ points }) => points.map((point, at) => [point, points.at(at - 1)]));
    expect(sides.length).toBeLessThan(1000);
    for (const [point] of sides) expect(isOnEdge(point, tolerance), `${point}`).toBe(true);
    const gaps = edge().map((point) => Math.min(...sides.map(([a, b]) => distanceToSegment(point, a, b))));
    expect(Math.max(...gaps)).toBeLessThan(tolerance);
  });
});

test('where a formula is 0 over an area, that is outside', () => {
  const terraces = formula(subtract(floor(divide(length(position), 10)), 3));
  const [{ points }, ...others] = contour(terraces, { tolerance: 0.05 });
  expect(others).toEqual([]);
  for (const point of points) expect(Math.abs(Math.hypot(...point) - 30)).toBeLessThan(0.05);
  for (const start of [-55, -35])
    expect(raycast(terraces, { origin: [start, 0], direction: [1, 0] }).point[0]).toBeCloseTo(-30, 5);
  expect(contour(formula(max(subtract(length(position), 40), 0)), { tolerance: 0.05 })).toEqual([]);
});

test('a line of no width is still an edge beside a formula', () => {
  expect(raycast(WITH_A_LINE, { origin: [0, 90], direction: [0, -1] }).distance).toBeCloseTo(25, 5);
  const [x, y] = closestPoint(WITH_A_LINE, 0, 90);
  expect(Math.hypot(x, y - 90)).toBeCloseTo((25 * 16) / Math.hypot(16, 1), 4);
});
