import {
  box,
  circle,
  evaluate,
  intersect,
  invert,
  param,
  polygon,
  round,
  subtract,
  union,
} from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { differenceD, EndType, FillRule, inflatePathsD, JoinType, unionD } from 'clipper2-ts';
import { expect, test } from 'vitest';
import { contour, redistance } from '../src/index.ts';
import { areaOf, flatten, Segments } from './measure.ts';

const tolerance = 0.01;

test('two abutting 10 × 10 boxes, inset by 1, are one 18 × 8 loop', () => {
  const pair = redistance(union([-5, 5].map((x) => box({ size: 10, center: [x, 0] }))), { tolerance });
  expect([pair.exact, evaluate(pair, 0, 0)]).toEqual([true, -5]);
  const loops = contour(pair, { tolerance, level: -1 });
  expect(loops.map(({ points }) => points.map(String).sort())).toEqual([['-9,-4', '-9,4', '9,-4', '9,4']]);
});

test("a lens's tip moves by the offset", () => {
  const lens = intersect(
    [-1, 1].map((side) => circle({ radius: param('radius', 1), center: [99 * side, 0] })),
  );
  const grown = round(redistance(lens, { tolerance, params: { radius: 100 } }), 10);
  expect(evaluate(grown, 0, 199 ** 0.5 + 10)).toBeCloseTo(0, 5);
});

test('nothing stays nothing, and what has no end is refused', () => {
  expect(evaluate(redistance(union([]), { tolerance }), 0, 0)).toBeGreaterThan(1e15);
  expect(() => redistance(invert(circle({ radius: 1 })), { tolerance })).toThrow(
    'redistance: the field has no end',
  );
});

test.each([1, 2, 3, 4, 5, 6])("offsets of random booleans agree with Clipper2's, seed %i", (seed) => {
  const random = seededRandom(seed);
  const place = () => [40 * random(), 40 * random()];
  const parts = Array.from({ length: 6 }, (_, index) => {
    if (index % 2) {
      const points = [place(), place(), place()];
      const isClockwise = areaOf({ points, closed: true }) > 0;
      return { field: polygon({ points }), points: isClockwise ? points : points.toReversed() };
    }
    const [center, radius] = [place(), 4 + 8 * random()];
    const at = (step) =>
      [Math.cos, Math.sin].map((wave, axis) => center[axis] + radius * wave((step * Math.PI) / 300));
    return { field: circle({ center, radius }), points: Array.from({ length: 600 }, (_, step) => at(step)) };
  });
  const [fields, paths] = [
    parts.map(({ field }) => field),
    parts.map(({ points }) => points.map(([x, y]) => ({ x, y }))),
  ];
  const exact = redistance(subtract(union(fields.slice(0, 4)), union(fields.slice(4))), {
    tolerance: tolerance / 10,
  });
  const shape = differenceD(
    unionD(paths.slice(0, 4), [], FillRule.NonZero, 6),
    paths.slice(4),
    FillRule.NonZero,
    6,
  );

  for (const level of [1.5, -0.7]) {
    const ours = contour(exact, { tolerance, level }).map((loop) => flatten(loop, 0));
    const theirs = inflatePathsD(shape, level, JoinType.Round, EndType.Polygon, 2, 6, 1e-4)
      .map((path) => [...path, path[0]].map(({ x, y }) => [x, y]))
      // Clipper leaves specks.
      .filter((points) => Math.abs(areaOf({ points, closed: true })) > 1e-5);
    expect(ours.length).toBe(theirs.length);
    for (const [from, to] of [
      [ours, theirs],
      [theirs, ours],
    ]) {
      const segments = new Segments(to);
      expect(from.flat().filter((point) => segments.distanceFrom(point, 0.1) > 1.2 * tolerance)).toEqual([]);
    }
  }
});
