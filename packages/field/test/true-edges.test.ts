// Queries answer with the edge of the region, and never with a seam or a guess.
import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import * as f from '../src/index.ts';
import { BUILDS, tileLevel } from './tile-levels.ts';

const {
  box,
  circle,
  circleContact,
  closestPoint,
  evaluate,
  raycast,
  repeat,
  scale,
  subtract,
  translate,
  union,
} = f;

const near = (numbers, digits = 4) => numbers.map((number) => expect.closeTo(number, digits));
const wall = subtract(box({ size: [200, 20] }), box({ size: [40, 20] }));
const floor = union([-20, 20].map((x) => box({ size: 40, center: [x, 20] })));

describe('a seam is no edge', () => {
  test('a doorway is open', () => {
    expect(raycast(wall, { origin: [0, -50], direction: [0, 1] })).toBeUndefined();
    expect(circleContact(wall, 0, -12, 5)).toBeUndefined();
    expect(circleContact(wall, 0, -10, 5)).toBeUndefined();
    expect(closestPoint(wall, 5, -10)).toEqual(near([20, -10]));
    expect(raycast(wall, { origin: [0, -10], direction: [1, 1] }).point).toEqual(near([20, 10]));
    expect(evaluate(wall, 0, -10)).toBe(0);
  });

  test.each([1, 0])('a floor pushes up from x = %d', (x) => {
    expect(circleContact(floor, x, 3, 5)).toEqual({
      depth: expect.closeTo(8, 4),
      normal: near([0, -1]),
      point: near([x, 0]),
    });
  });

  test('a ray along a seam leaves by its end', () => {
    expect(raycast(floor, { origin: [0, 30], direction: [0, -1] })).toEqual({
      distance: expect.closeTo(30, 4),
      point: near([0, 0]),
      normal: near([0, -1]),
    });
  });

  test.each([0, 1, 2, 3])('where a seam meets the edge, the normal is that of the edge: turn %d', (turn) => {
    const turned = f.rotate(floor, (turn * Math.PI) / 2);
    const up = [Math.sin((turn * Math.PI) / 2), -Math.cos((turn * Math.PI) / 2)];
    expect(circleContact(turned, 0, 0, 5).normal).toEqual(near(up));
    expect(raycast(turned, { origin: [0, 0], direction: up })).toBeUndefined();
    expect(raycast(turned, { origin: [0, 0], direction: up.map((part) => -part) }).distance).toBe(0);
  });

  test('between curves, which are not mended', () => {
    const oval = f.ellipse({ radii: [30, 10] });
    const plate = union([subtract(box({ size: 100 }), oval), oval]);
    expect(closestPoint(plate, 2, -12)).toEqual(near([2, -50], 2));
    expect(closestPoint(plate, 0, 10)).toEqual(near([0, 50], 2));
    expect(raycast(plate, { origin: [1, 2], direction: [0, 1] }).distance).toBeCloseTo(48, 4);
  });

  test('under a smooth cut', () => {
    const dug = f.smoothSubtract(floor, circle({ center: [40, 40], radius: 5 }), 1);
    expect(circleContact(dug, 1, 3, 5).normal).toEqual(near([0, -1], 3));
    expect(raycast(dug, { origin: [0, 30], direction: [0, -1] }).distance).toBeCloseTo(30, 4);
    expect(raycast(dug, { origin: [-9, 9], direction: [1, 0] }).distance).toBeCloseTo(49, 4);
  });

  test.each([
    ['a segment', f.segment({ from: [-50, 30], to: [50, 30] })],
    [
      'an open outline',
      f.outline({
        contours: [
          {
            points: [
              [-50, 30],
              [50, 30],
            ],
            closed: false,
          },
        ],
      }),
    ],
    ['a ring of no width', f.ring(box({ size: [100, 400], center: [0, 230] }), 0)],
    ['a box of no height', box({ size: [100, 0], center: [0, 30] })],
    ['a hair', box({ size: [100, 1e-6], center: [0, 30] })],
  ])('%s stays an edge', (_, line) => {
    const level = union([wall, line]);
    const hit = raycast(level, { origin: [0, -50], direction: [0, 1] });
    expect([hit.distance, ...hit.normal]).toEqual(near([80, 0, -1]));
    expect(closestPoint(level, 0, 15)).toEqual(near([0, 30]));
    const slit = subtract(box({ size: 90 }), line);
    expect(raycast(slit, { origin: [0, 0], direction: [0, 1] }).distance).toBeCloseTo(30, 4);
  });

  test.each([
    [40, 1e6],
    [1, 1e4],
    [10, 5.4e6],
  ])('in tiles of %d that lie %d from the origin', (size, far) => {
    const tiles = union([-0.5, 0.5].map((x) => box({ size, center: [x * size, far + size / 2] })));
    expect(circleContact(tiles, size / 40, far + size / 10, size / 8).normal).toEqual(near([0, -1], 3));
    expect(raycast(translate(wall, [0, far]), { origin: [0, far - 50], direction: [0, 1] })).toBeUndefined();
  });

  test('beside a vast floor', () => {
    const level = union([floor, box({ size: [2e7, 10], center: [0, 100] })]);
    expect(circleContact(level, 1, 3, 5).normal).toEqual(near([0, -1], 3));
  });

  test('and a real slit stays, whatever was asked before', () => {
    const level = union([floor, box({ size: 40, center: [60.2, 20] }), box({ size: 40, center: [1e6, 0] })]);
    expect(circleContact(level, 1, 3, 5).normal).toEqual(near([0, -1]));
    expect(closestPoint(level, 39, 20)).toEqual(near([40, 20], 2));
  });

  test('in ground that is dug step by step', () => {
    let ground = floor;
    for (const x of [-30, 30, -25]) {
      ground = subtract(ground, circle({ center: [x, 0], radius: 4 }));
      expect(circleContact(ground, 1, 3, 5).normal).toEqual(near([0, -1]));
      expect(closestPoint(ground, x, 6)[1]).toBeCloseTo(4, 2);
    }
  });

  test('a sharp tip is an edge', () => {
    const spike = f.intersect([
      box({ size: 400 }),
      f.polygon({
        points: [
          [0, 0],
          [100, 1],
          [100, -1],
        ],
      }),
    ]);
    expect(closestPoint(spike, -10, 3)).toEqual(near([0, 0], 2));
  });

  test.each([10, 14])('a repeat of boxes of %d that fills the plane has no edge', (size) => {
    const filled = repeat(box({ size }), { spacing: 10 });
    expect(closestPoint(filled, 1, 2)).toBeUndefined();
    expect(closestPoint(f.rotate(filled, 1), 1e4, 2)).toBeUndefined();
    expect(raycast(filled, { origin: [1, 2], direction: [1, 0.3], maxDistance: 500 })).toBeUndefined();
  });

  test('an endless floor of tiles is one floor, however far along', () => {
    const endless = repeat(box({ size: 40, center: [0, 20] }), { spacing: [40, 0] });
    for (const x of [21, 40_021]) expect(circleContact(endless, x, 3, 5).normal).toEqual(near([0, -1], 3));
  });
});

describe.each(
  BUILDS.flatMap((build, seed) => [
    [build, seed, 16],
    [build, seed + 10, 0.3],
  ]),
)('a level of %s, seed %d, in tiles of %d', (build, seed, size) => {
  const { field, random, side, distance, cast } = tileLevel(seed, build, size);
  const anywhere = () => side * (1.2 * random() - 0.1);

  test('has its closest points and contacts on the true edge', () => {
    for (let round = 0; round < 60; round++) {
      // A third of them are on the lines between tiles.
      const [x, y] = [round % 3 ? anywhere() : size * Math.floor(9 * random()), anywhere()];
      const expected = distance(x, y);
      const allowed = 0.005 * Math.abs(expected) + 1e-5 * size;
      const point = closestPoint(field, x, y);
      expect(Math.abs(distance(...point))).toBeLessThan(1e-5 * size);
      expect(Math.abs(Math.hypot(point[0] - x, point[1] - y) - Math.abs(expected))).toBeLessThan(allowed);
      const depth = circleContact(field, x, y, size / 3)?.depth ?? 0;
      expect(Math.abs(depth - Math.max(size / 3 - expected, 0))).toBeLessThan(allowed);
    }
  });

  test('stops each ray at the first true edge', () => {
    const { field: fresh } = tileLevel(seed, build, size);
    for (let round = 0; round < 100; round++) {
      const angle = round % 2 ? 2 * Math.PI * random() : (Math.floor(4 * random()) * Math.PI) / 2 + 1e-4;
      const ray = { origin: [anywhere(), anywhere()], direction: [Math.cos(angle), Math.sin(angle)] };
      const expected = cast(ray.origin, ray.direction);
      const hit = raycast(fresh, ray);
      if (expected === Infinity) expect(hit).toBeUndefined();
      else expect(Math.abs(hit.distance - expected)).toBeLessThan(0.01 * size);
    }
  });
});

describe('a ray beside a floor', () => {
  const floors = {
    stretched: translate(scale(box({ size: 1 }), [10_000, 10]), [0, 5]),
    plain: box({ size: [10_000, 10], center: [0, 5] }),
    endless: f.halfPlane({ normal: [0, -1] }),
    polygon: f.polygon({
      points: [
        [-5000, 0],
        [5000, 0],
        [0, 90],
      ],
    }),
    tiled: repeat(box({ size: 10, center: [0, 5] }), { spacing: [10, 0] }),
    carved: subtract(box({ size: 10_000 }), box({ size: 20_000, center: [0, -10_000] })),
  };

  test.each(Object.keys(floors))('that is %s meets every wall', (name) => {
    for (let index = 0; index < 20; index++) {
      const x = 1200 + 7.3 * index;
      const level = union([floors[name], box({ size: [2, 40], center: [x, 0] })]);
      const origin = [0, index % 2 ? -0.5 : -1e-4];
      expect(raycast(level, { origin, direction: [1, 0] }).distance).toBeCloseTo(x - 1, 3);
    }
  });

  test.each(Object.keys(floors))('that is %s, with no wall, misses', (name) => {
    expect(raycast(floors[name], { origin: [0, -1e-4], direction: [1, 0] })).toBeUndefined();
  });

  test('down an endless corridor misses, and says so if it is asked to go too far', () => {
    const dots = repeat(circle({ radius: 1 }), { spacing: [10, 0] });
    expect(raycast(dots, { origin: [0, 2], direction: [1, 0] })).toBeUndefined();
    const rough = f.wave(f.halfPlane({ normal: [0, -1] }), { amplitude: 1, wavelength: 1 });
    expect(() => raycast(rough, { origin: [0, -1.1], direction: [1, 0], maxDistance: 1e12 })).toThrow(
      /raycast: the ray is past the limit/,
    );
  });
});

describe('on bounds that say little', () => {
  test('a closest point is not left in empty space', () => {
    const twisted = translate(f.twist(box({ size: [40, 6] }), { angle: 20, radius: 20 }), [400, 0]);
    expect(closestPoint(union([scale(box({ size: 1 }), [100, 10]), twisted]), 84, -14)).toEqual(
      near([50, -5], 1),
    );
  });

  test('the empty intersection of two patterns names a limit', () => {
    const dots = (x) => repeat(circle({ center: [x, 0], radius: 1 }), { spacing: 10 });
    const nothing = f.intersect([dots(0), dots(5)]);
    expect(() => closestPoint(nothing, 1, 2)).toThrow(/closestPoint: .* limit of/);
    expect(circleContact(nothing, 1, 2, 8)).toBeUndefined();
  });

  const base = union([box({ size: [60, 14] }), circle({ center: [10, 25], radius: 9 })]);
  const warped = {
    twist: f.twist(base, { angle: 3, radius: 40 }),
    wave: f.wave(base, { amplitude: 5, wavelength: 17 }),
    stretch: f.rotate(scale(base, [2, 0.02]), 0.4),
    'twisted floor': f.twist(floor, { angle: 2, radius: 60 }),
    'stretched cut': scale(subtract(wall, circle({ center: [-60, 10], radius: 12 })), [0.05, 3]),
  };

  describe.each(Object.entries(warped))('%s', (_, field) => {
    const random = seededRandom(7);
    const anywhere = () => [140 * random() - 70, 140 * random() - 70];

    /** How far a ray goes before the side changes, in steps too small to pass any part of these shapes. */
    function walk([x, y], angle, limit) {
      const side = Math.sign(evaluate(field, x, y));
      for (let far = 0; far < limit; far += 0.02)
        if (side * evaluate(field, x + far * Math.cos(angle), y + far * Math.sin(angle)) < 0) return far;
      return Infinity;
    }

    test('no ray passes an edge, or stops short of one', () => {
      for (let round = 0; round < 30; round++) {
        const origin = anywhere();
        const angle = Math.atan2(-origin[1], -origin[0]) + random() - 0.5;
        const hit = raycast(field, { origin, direction: [Math.cos(angle), Math.sin(angle)] });
        expect(hit?.distance ?? Infinity).toBeCloseTo(walk(origin, angle, 250), 1);
      }
    });

    test('a closest point has both sides around it, and nothing is nearer', () => {
      for (let round = 0; round < 8; round++) {
        const [x, y] = anywhere();
        const point = closestPoint(field, x, y);
        const around = Array.from({ length: 720 }, (_, at) =>
          Math.sign(evaluate(field, point[0] + 1e-3 * Math.cos(at), point[1] + 1e-3 * Math.sin(at))),
        );
        expect([Math.min(...around), Math.max(...around)]).toEqual([-1, 1]);
        const distance = Math.hypot(point[0] - x, point[1] - y);
        for (let at = 0; at < 60; at++) expect(walk([x, y], at, 0.995 * distance)).toBe(Infinity);
      }
    });
  });
});
