import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildNode } from '../src/build.ts';
import { primitives } from '../src/catalogue.ts';
import {
  box,
  circle,
  circleContact,
  closestPoint,
  contains,
  evaluate,
  gradient,
  halfPlane,
  instances,
  intersect,
  invert,
  normal,
  param,
  pick,
  raycast,
  rotate,
  round,
  scale,
  segment,
  smoothUnion,
  subtract,
  tightBounds,
  translate,
  twist,
  union,
} from '../src/index.ts';

const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((whole) => whole / 1000);
const near = (numbers, digits = 5) => numbers.map((number) => expect.closeTo(number, digits));
const disc = circle({ center: [10, 0], radius: 5 });
const lens = intersect([-99, 99].map((x) => circle({ center: [x, 0], radius: 100 })));
const TIP = Math.sqrt(199);

test('contains, gradient and normal', () => {
  expect([4.9, 5, 10].map((x) => contains(disc, x, 0))).toEqual([false, true, true]);
  expect(gradient(disc, 13, 4)).toEqual(near([0.6, 0.8]));
  expect(gradient(scale(disc, [4, 1]), 0, 0)).toEqual(near([-0.25, 0]));
  expect(normal(scale(disc, [4, 1]), 0, 0)).toEqual(near([-1, 0]));
  expect(Math.hypot(...gradient(disc, 10, 0))).toBeCloseTo(1, 3);
  expect(normal(union([]), 1, 2)).toEqual([0, -1]);
});

test('pick names the shape that shows, never a cutter', () => {
  const [a, b] = [circle({ radius: 5, id: 'a' }), circle({ center: [9, 0], radius: 5, id: 'b' })];
  const melted = translate(smoothUnion([a, b], 4), [0, 100]);
  expect([4, 5, 30].map((x) => pick(melted, x, 100))).toEqual(['a', 'b', undefined]);
  expect([3.9, 4.5].map((x) => pick(subtract(a, b), x, 0))).toEqual(['a', undefined]);
});

describe('closestPoint', () => {
  test('of an exact field, from both sides', () => {
    expect(closestPoint(disc, 16, 8)).toEqual(near([13, 4]));
    expect(closestPoint(disc, 11, 0)).toEqual(near([15, 0]));
    expect(closestPoint(union([]), 0, 0)).toBeUndefined();
    expect(closestPoint(intersect([disc, translate(disc, [30, 0])]), 0, 0)).toBeUndefined();
  });

  test('finds the tip of a lens, which its value does not point to', () => {
    expect(closestPoint(lens, 2, 40)).toEqual(near([0, TIP], 1));
  });

  test('passes over an edge that is buried', () => {
    const cross = union([box({ size: [40, 4] }), box({ size: [6, 40] })]);
    expect(closestPoint(cross, 0.5, 0.5)).toEqual(near([3, 2], 1));
  });

  test('is as near as any point of a stretched circle', () => {
    const stretched = scale(circle({ radius: 1 }), [30, 8]);
    const rim = Array.from({ length: 20_000 }, (_, step) => [
      30 * Math.cos(step * 3.2e-4),
      8 * Math.sin(step * 3.2e-4),
    ]);
    fc.assert(
      fc.property(between(-50, 50), between(-50, 50), (x, y) => {
        const [foundX, foundY] = closestPoint(stretched, x, y);
        const least = Math.min(...rim.map((point) => Math.hypot(point[0] - x, point[1] - y)));
        expect(evaluate(stretched, foundX, foundY)).toBeCloseTo(0, 5);
        expect(Math.hypot(foundX - x, foundY - y)).toBeLessThan(1.005 * least + 1e-6);
      }),
      { seed: 6, numRuns: 60 },
    );
  });
});

describe('raycast', () => {
  test('meets a circle where algebra says', () => {
    fc.assert(
      fc.property(between(-6, 6), (y) => {
        fc.pre(Math.abs(Math.abs(y) - 5) > 1e-3);
        const hit = raycast(disc, { origin: [0, y], direction: [3, 0] });
        const x = 10 - Math.sqrt(25 - y * y);
        const expected = {
          distance: expect.closeTo(x, 5),
          point: near([x, y]),
          normal: near([(x - 10) / 5, y / 5], 4),
        };
        expect(hit).toEqual(Math.abs(y) > 5 ? undefined : expected);
      }),
      { seed: 7 },
    );
  });

  test('stops at its length, leaves from inside, and bounces off an edge with no nudge', () => {
    const cast = (x, dx, maxDistance) =>
      raycast(disc, { origin: [x, 0], direction: [dx, 0], maxDistance })?.distance;
    expect([cast(0, 1, 4.9), cast(5, -1), cast(5, 1)]).toEqual([undefined, undefined, 0]);
    expect(cast(12, 1)).toBeCloseTo(3, 6);
  });

  test('meets a line of no width, which faces it', () => {
    const wall = segment({ from: [5, -9], to: [5, 9] });
    expect(raycast(wall, { origin: [9, 0], direction: [-4, 3] })).toMatchObject({
      point: near([5, 3]),
      normal: near([1, 0]),
    });
  });

  test('does not jump a thin wall that a warp has made steep', () => {
    const whirl = twist(box({ size: [100, 0.1] }), { angle: 6, radius: 60 });
    const { distance } = raycast(whirl, { origin: [-70, 5], direction: [1, 0] });
    let first = 0;
    while (!contains(whirl, first - 70, 5)) first += 0.001;
    expect(distance).toBeCloseTo(first, 2);
  });

  test('ends beside an endless floor, and still meets a wall far along it', () => {
    const floor = halfPlane({ normal: [0, -1] });
    const skim = { origin: [0, -0.001], direction: [1, 0] };
    expect(raycast(floor, skim)).toBeUndefined();
    expect(raycast(union([floor, halfPlane({ normal: [-1, 0], offset: -900 })]), skim).distance).toBeCloseTo(
      900,
      5,
    );
  });

  test('refuses a ray with no direction', () => {
    expect(() => raycast(disc, { origin: [0, 0], direction: [0, 0] })).toThrow(/raycast: direction/);
  });
});

test('circleContact gives the true depth, also where the value is only a bound', () => {
  expect(circleContact(disc, 10, 6, 2)).toEqual({
    depth: expect.closeTo(1, 5),
    normal: near([0, 1]),
    point: near([10, 5]),
  });
  expect(circleContact(disc, 10, -4, 2)).toMatchObject({
    depth: expect.closeTo(3, 5),
    normal: near([0, -1]),
  });
  expect(circleContact(disc, 15, 0, 2)).toMatchObject({ depth: 2, normal: near([1, 0]) });
  expect(circleContact(disc, 10, 7.1, 2)).toBeUndefined();
  expect(evaluate(lens, 0, 20)).toBeLessThan(2);
  expect(circleContact(lens, 0, 20, 2)).toBeUndefined();
  expect(circleContact(scale(disc, [4, 1]), 17, 0, 5)).toMatchObject({
    depth: expect.closeTo(2, 4),
    normal: near([-1, 0], 2),
  });
});

test('queries write into what they are given', () => {
  const out = { depth: 0, distance: 0, normal: [0, 0], point: [0, 0] };
  for (const query of [gradient, normal, closestPoint])
    expect(query(disc, 1, 2, undefined, out.point)).toBe(out.point);
  expect(circleContact(disc, 10, 6, 2, undefined, out)).toBe(out);
  expect(raycast(disc, { origin: [0, 0], direction: [1, 0] }, undefined, out)).toBe(out);
});

test('tightBounds fits what cuts leave, and holds all of it', () => {
  const half = subtract(disc, halfPlane({ normal: [1, 0], offset: 13 }));
  for (const [field, expected] of [
    [half, [13, -4, 15, 4]],
    [round(lens, 10), [-11, -47.95, 11, 47.95]],
  ]) {
    const box = tightBounds(field, { tolerance: 0.01 });
    expect(box).toEqual(near(expected, 1));
    expect(box[2]).toBeGreaterThanOrEqual(expected[2]);
  }
  expect(tightBounds(subtract(disc, round(disc, 1)))).toEqual([Infinity, Infinity, -Infinity, -Infinity]);
});

describe('a long list', () => {
  const spot = (index) => [300 * Math.sin(index * 12.9898), 300 * Math.sin(index * 78.233)];
  const centers = Float32Array.from({ length: 600 }, (_, index) => spot(1000 + (index >> 1))[index & 1]);
  const kinds = [
    disc,
    lens,
    scale(disc, [6, 0.5]),
    twist(disc, { angle: 2, radius: 20 }),
    subtract(disc, lens),
    union([]),
  ];
  const items = [
    ...Array.from({ length: 120 }, (_, index) => translate(rotate(kinds[index % 6], index), spot(index))),
    instances(circle, { center: param('centers', centers), radius: 3 }),
    invert(circle({ radius: 5000 })),
    circle({ center: param('at', [0, 0]), radius: 2, id: 'mover' }),
  ];

  test.each(primitives.filter(({ family }) => family === 'union'))(
    'in a $name gives what folding all of it does',
    (definition) => {
      const numbers = [12, 3].slice(0, Object.keys(definition.options).length);
      const field = buildNode(
        definition,
        items,
        Object.fromEntries(Object.keys(definition.options).map((name, at) => [name, numbers[at]])),
      );
      const params = { centers: centers.slice(), at: [0, 0] };
      for (let step = 0; step < 240; step++) {
        // Long enough between changes for the index to be built.
        if (step % 80 === 79) params.centers.reverse();
        const [x, y] = spot(step + 0.5).map((along) => along * (step % 7 ? 1 : 9));
        const values = items.flatMap((item) =>
          item.type === 'field'
            ? evaluate(item, x, y)
            : Array.from(
                { length: 300 },
                (_, at) => Math.hypot(x - params.centers[2 * at], y - params.centers[2 * at + 1]) - 3,
              ),
        );
        expect(evaluate(field, x, y, params)).toBeCloseTo(
          values.reduce((folded, value) => definition.kernel(folded, value, ...numbers)),
          9,
        );
      }
      expect(pick(field, 900, 0, { at: [900, 0] })).toBe('mover');
    },
  );

  test.each([
    ['union', union],
    ['smoothUnion', (list) => smoothUnion(list, 2)],
  ])('of 100,000 in a %s evaluates few of its shapes for each query', (_, join) => {
    let calls = 0;
    const counted = {
      ...circle.definition,
      kernel: (x, y, radius) => {
        calls++;
        return Math.hypot(x, y) - radius;
      },
    };
    const center = Float32Array.from(
      { length: 200_000 },
      (_, index) => (index % 2 ? (index >> 1) % 317 : (index >> 1) / 317) * 6,
    );
    const field = join([instances({ definition: counted }, { center, radius: 2 })]);
    for (let query = 0; query < 40; query++) evaluate(field, query, 0);
    calls = 0;
    for (let query = 0; query < 100; query++) evaluate(field, ...spot(query).map((along) => 900 + 4 * along));
    expect(calls / 100).toBeLessThan(200);
  });
});
