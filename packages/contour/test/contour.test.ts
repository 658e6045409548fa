import {
  arc,
  box,
  circle,
  exclude,
  grid,
  halfPlane,
  instances,
  intersect,
  invert,
  normalize,
  param,
  polygon,
  regularPolygon,
  repeat,
  ring,
  scale,
  segment,
  smoothUnion,
  star,
  subtract,
  translate,
  twist,
  union,
} from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { layer, scene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { contour, contourArcs } from '../src/index.ts';
import { areaOf, faultsOf, flatten, Segments, truePoints } from './measure.ts';

const tolerance = 0.01;
const trace = (field, options = {}) => contour(field, { tolerance, ...options });
const sorted = (points) => points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
const areas = (contours) => contours.map(areaOf).sort((a, b) => a - b);
const near = (numbers, digits) => numbers.map((number) => expect.closeTo(number, digits));
const counts = (contours) => contours.map(({ points }) => points.length);

describe('known shapes', () => {
  test('a box is its 4 corners, clockwise', () => {
    const [loop, ...others] = trace(box({ size: [10, 6], center: [1, 2] }));
    expect(sorted(loop.points).join(' ')).toBe('-4,-1 -4,5 6,-1 6,5');
    expect([areaOf(loop), loop.closed, Object.keys(loop), others]).toEqual([
      60,
      true,
      ['points', 'closed'],
      [],
    ]);
  });

  test('a turned box has 4 corners at any tolerance', () => {
    for (const each of [100, 1, 0.1, 1e-3, 1e-7]) {
      const loops = trace(box({ size: [10, 6], rotation: 0.4 }), { tolerance: each });
      expect([counts(loops), areas(loops)]).toEqual([[4], near([60], 5)]);
    }
  });

  test('a circle has few more vertices than the least that the tolerance allows', () => {
    const [{ points }] = trace(circle({ radius: 50 }));
    const least = Math.PI / Math.acos(1 - tolerance / 50);
    expect(points.length).toBeGreaterThanOrEqual(least);
    expect(points.length).toBeLessThan(1.35 * least);
    for (const point of points) expect(Math.hypot(...point)).toBeCloseTo(50, 5);
  });

  test('holes run against their outlines, at any depth', () => {
    const loops = trace(ring(ring(circle({ radius: 20 }), 8), 2), { tolerance: 1e-4 });
    expect(areas(loops).map((area) => area / Math.PI)).toEqual(near([-676, -100, 196, 900], 1));
  });

  test('corners between curves, shallow corners and needles are exact', () => {
    const lens = intersect([-99, 99].map((x) => circle({ radius: 100, center: [x, 0] })));
    const heights = trace(lens)[0].points.map(([, y]) => y);
    expect([Math.min(...heights), Math.max(...heights)]).toEqual(near([-(199 ** 0.5), 199 ** 0.5], 6));
    expect(counts(trace(regularPolygon({ count: 60, radius: 100 })))).toEqual([60]);
    const [needles] = trace(star({ count: 5, radius: 20, innerRadius: 0.2 }), { tolerance: 0.05 });
    const radii = needles.points.map((point) => Math.hypot(...point)).sort((a, b) => a - b);
    expect(radii).toEqual(near([...Array(5).fill(0.2), ...Array(5).fill(20)], 4));
  });

  test('a level follows the value, at these parameters, and of a scene its silhouette', () => {
    const drawing = scene([
      layer(circle({ radius: param('size', 1) }), { opacity: param('fade', 1) }),
      box({ size: 4, center: [20, 0] }),
    ]);
    const loops = contourArcs(drawing, { tolerance, level: -1, params: { size: 6, fade: 0.5 } });
    expect(areas(loops)).toEqual(near([4, 25 * Math.PI], 4));
  });

  test('a grid of samples has its outline', () => {
    const data = Float32Array.from(
      { length: 1600 },
      (_, at) => Math.hypot((at % 40) - 19.5, Math.floor(at / 40) - 19.5) - 15,
    );
    expect(
      areas(trace(grid({ data, width: 40, height: 40 }))).map((area) => Math.sqrt(area / Math.PI)),
    ).toEqual(near([15], 1));
  });

  test('what has no area has no outline', () => {
    const square = box({ size: 2 });
    const nothings = [
      union([]),
      circle({ radius: 0 }),
      segment({ from: [0, 0], to: [3, 1] }),
      subtract(square, square),
    ];
    expect(nothings.map((field) => trace(field))).toEqual([[], [], [], []]);
  });
});

describe('edges that touch', () => {
  test('abutting boxes are one loop, however they are turned', () => {
    for (const rotation of [0, 0.3, Math.PI / 4]) {
      const boxes = [-5, 5].map((x) =>
        box({ size: 10, rotation, center: [x * Math.cos(rotation), x * Math.sin(rotation)] }),
      );
      const loops = trace(union(boxes), { tolerance: 1e-5 });
      expect([counts(loops), areas(loops)]).toEqual([[4], near([200], 6)]);
    }
  });

  test('so are tiles whose places are rounded to f32', () => {
    const center = Float32Array.from(
      { length: 200 },
      (_, at) => 0.1 * (at % 2 ? Math.floor(at / 20) : (at / 2) % 10),
    );
    const loops = trace(union([instances(box, { size: 0.1, center })]), { tolerance: 0.001 });
    expect([counts(loops), areas(loops)]).toEqual([[4], near([1], 5)]);
  });

  // Traced in the least cells, these would be past the limit of work.
  test('edges that are stacked cost no more than one', () => {
    const [square, disc] = [box({ size: 1000 }), circle({ radius: 400 })];
    const beside = translate(square, [1000, 0]);
    const stacked = union([square, intersect([square, square]), beside, beside]);
    const loops = contourArcs(subtract(stacked, union([disc, disc, disc])), { tolerance: 1e-5 });
    expect(counts(loops).sort()).toEqual([2, 4]);
    expect(sorted(loops.find(({ points }) => points.length === 4).points).join(' ')).toBe(
      '-500,-500 -500,500 1500,-500 1500,500',
    );
  });

  test('but a third edge among them still encloses an island', () => {
    const sides = [0, 0, 1, 1, 2].map((turn) =>
      halfPlane({
        normal: [Math.cos((turn * 2 * Math.PI) / 3), Math.sin((turn * 2 * Math.PI) / 3)],
        offset: 0.1,
      }),
    );
    expect(areas(trace(intersect(sides), { bounds: [-30, -40, 70, 60] }))).toEqual(
      near([0.03 * Math.sqrt(3)], 6),
    );
  });

  test('a flush cut leaves no trace, and a disc in its own hole no seam', () => {
    const cut = trace(subtract(box({ size: 10 }), box({ size: [5, 10], center: [2.5, 0] })));
    expect([counts(cut), areas(cut)]).toEqual([[4], [50]]);
    const disc = circle({ radius: 3 });
    expect(areas(trace(union([subtract(box({ size: 10 }), disc), disc])))).toEqual([100]);
  });

  test('an offset of an exclusion is traced in large cells', () => {
    const discs = [-300, 300].map((x) => circle({ radius: 500, center: [x, 0] }));
    // In the least cells, this would be past the limit of work.
    const loops = contourArcs(exclude(...discs), { tolerance: 1e-5, level: -150 });
    expect(loops.length).toBe(2);
    for (const [x, y] of loops.flatMap(({ points }) => points)) {
      const [own, other] = [-300, 300].map((shift) => Math.hypot(Math.abs(x) + shift, y));
      expect(Math.max(own - 350, 650 - other)).toBeCloseTo(0, 4);
    }
  });

  test('squares that meet at corners keep their area', () => {
    const loops = trace(exclude(box({ size: [10, 4] }), box({ size: [4, 10] })));
    expect(areas(loops).reduce((a, b) => a + b)).toBeCloseTo(48, 4);
  });
});

describe('thin features', () => {
  test('a bar and a slot that are a fiftieth of the tolerance wide have their corners', () => {
    const bar = box({ size: [4, tolerance / 50], rotation: 0.3 });
    const [solid, slotted] = [trace(bar), trace(subtract(box({ size: 10 }), bar))];
    expect([counts(solid), counts(slotted)]).toEqual([[4], [4, 4]]);
    expect([...areas(solid), ...areas(slotted)]).toEqual(near([8e-4, -8e-4, 100], 7));
  });

  test('a pinhole and a nick are found in a huge plate', () => {
    const flaws = union(
      [
        [123, -456],
        [5000, 77],
      ].map((center) => circle({ center, radius: tolerance })),
    );
    const [hole, plate] = trace(subtract(box({ size: 1e4 }), flaws)).sort((a, b) => areaOf(a) - areaOf(b));
    expect(areaOf(hole)).toBeLessThan(0);
    expect(plate.points.length).toBeGreaterThanOrEqual(6);
  });

  test('so is the slight bump that a far dot raises through a blend', () => {
    const [k, radius] = [200, 1e5];
    // The blend lifts the edge by overlap² / 4k, which is three tolerances here.
    const overlap = Math.sqrt(4 * k * 3 * tolerance);
    for (let x = -300; x < 300; x += 37) {
      const shapes = [
        circle({ radius, center: [0, radius] }),
        circle({ radius: 1, center: [x, overlap - k - 1] }),
      ];
      const field = smoothUnion(shapes, k);
      const options = { tolerance, bounds: [-500, -500, 500, 500] };
      expect(faultsOf(field, contourArcs(field, options), options, truePoints(field, options, 60))).toEqual(
        [],
      );
    }
  });

  test('so is a nick in one polygon', () => {
    const points = [
      [0, 0],
      [400, 0],
      [400.02, 0.04],
      [400.04, 0],
      [1000, 0],
      [0, 1000],
    ];
    expect(sorted(trace(polygon({ points }))[0].points)).toEqual(sorted(points));
  });

  // In cells as small as they are wide, these would be past the limit of work.
  test.each([0, 0.3])(
    'a hairline and a slit at %s cost far less than their length in tolerances',
    (rotation) => {
      const width = 1e-5;
      const line = box({ size: [1000, width], rotation });
      const [solid, slit] = [line, subtract(box({ size: 2000 }), line)].map((field) =>
        trace(field, { tolerance: width }),
      );
      expect([counts(solid), counts(slit)]).toEqual([[4], [4, 4]]);
      expect([...areas(solid), ...areas(slit)]).toEqual(near([0.01, -0.01, 4e6], 5));
    },
  );

  test('a curved hairline stays whole, whether it is a ring or what a cut leaves', () => {
    for (let turn = 1; turn <= 6; turn++) {
      const [radius, width] = [turn, tolerance / (3 * turn)];
      const disc = (by) => circle({ radius: radius + by, center: [turn, 0.3] });
      for (const field of [ring(disc(0), width / 2), subtract(disc(width / 2), disc(-width / 2))]) {
        const radii = contourArcs(field, { tolerance }).map((loop) =>
          Math.sqrt(Math.abs(areaOf(loop)) / Math.PI),
        );
        expect(radii.sort((a, b) => a - b)).toEqual(near([radius - width / 2, radius + width / 2], 4));
      }
    }
  });

  test('a short break in a hairline is found', () => {
    for (let start = 0; start < 6; start += 0.5) {
      const [radius, width] = [20, tolerance];
      const sweep = 2 * Math.PI - (width + tolerance) / radius;
      expect(trace(arc({ radius, width, start, sweep })).length).toBe(1);
    }
  });

  test.each([contour, contourArcs])('the sides of a curved sliver do not cross', (outlineOf) => {
    const loops = outlineOf(ring(scale(circle({ radius: 2 }), [1, 0.6]), 0.002), { tolerance: 0.05 });
    expect(areas(loops).map(Math.sign)).toEqual([-1, 1]);
    expect(new Segments(loops.map((loop) => flatten(loop, 1e-4))).crossings(0)).toEqual([]);
  });
});

describe('bounds', () => {
  test('leave open what they cut, with the inside on the right', () => {
    expect(trace(halfPlane({ normal: [0, -1], offset: 1 }), { bounds: [-5, -4, 5, 4] })).toEqual([
      {
        points: [
          [-5, -1],
          [5, -1],
        ],
        closed: false,
      },
    ]);
    const arcs = contourArcs(circle({ radius: 5 }), { tolerance, bounds: [-9, -3, 9, 3] });
    const ends = arcs.flatMap(({ points }) => [points[0], points.at(-1)]);
    expect([arcs.map(({ closed }) => closed), ends.flat().map(Math.abs)]).toEqual([
      [false, false],
      near([4, 3, 4, 3, 4, 3, 4, 3], 2),
    ]);
  });

  test('keep a loop that lies on them', () => {
    expect(areas(trace(box({ size: 10 }), { bounds: [-5, -5, 5, 5] }))).toEqual([100]);
  });

  test('show a part of what has no end', () => {
    const dots = invert(repeat(circle({ radius: 3 }), { spacing: 10 }));
    expect(areas(contourArcs(dots, { tolerance, bounds: [-15, -5, 25, 15] }))).toEqual(
      near(Array(8).fill(-9 * Math.PI), 3),
    );
  });
});

describe('size', () => {
  test.each([
    [1e-9, 0],
    [1e12, 0],
    [1, 1e9],
  ])('at a scale of %s, %s from the origin', (unit, far) => {
    const part = subtract(box({ size: 10 * unit }), circle({ radius: 2 * unit }));
    const [hole, edge] = trace(translate(part, [far, -far]), { tolerance: 0.01 * unit }).sort(
      (a, b) => areaOf(a) - areaOf(b),
    );
    expect([edge.points.length, areaOf(edge) / unit ** 2]).toEqual([4, expect.closeTo(100, 2)]);
    for (const [x, y] of hole.points) expect(Math.hypot(x - far, y + far) / unit).toBeCloseTo(2, 3);
  });

  test('a union of 100,000 shapes', () => {
    // Rows of 1,000 discs, of which bounds show 2 × 1,000.
    const center = Float32Array.from(
      { length: 200_000 },
      (_, at) => 3 * (at % 2 ? Math.floor(at / 2000) : (at / 2) % 1000),
    );
    const discs = union([instances(circle, { center, radius: 1 })]);
    const loops = trace(discs, { tolerance: 0.05, bounds: [-2, 148.5, 3000, 154.5] });
    expect(loops.length).toBe(2000);
    expect(loops.every((loop) => loop.closed && Math.abs(areaOf(loop) - 3) < 0.15)).toBe(true);
  });
});

describe('fields with no Lipschitz constant', () => {
  const body = [
    ['return', ['subtract', ['add', ['multiply', 'x', 'x'], ['multiply', 4, ['multiply', 'y', 'y']]], 100]],
  ];
  const kernel = { functions: [{ name: 'oval', parameters: ['x', 'y'], body }] };
  const [endless, bounded] = [{}, { boundingRadius: 11 }].map((options) => defineShape(kernel, options)({}));
  const fields = {
    'your own shape': endless,
    'your own shape in a blend': smoothUnion([bounded, circle({ center: [12, 4], radius: 4 })], 3),
    'an even twist': normalize(twist(box({ size: 16 }), { angle: param('angle', 1), radius: 15 })),
    'a repeat of a bound': repeat(intersect([box({ size: 9 }), circle({ radius: 6, center: [3, 0] })]), {
      spacing: 8.5,
    }),
  };
  test.each(Object.entries(fields))('%s', (_, field) => {
    const options = { tolerance: 0.02, bounds: [-20, -12, 20, 12] };
    const truth = truePoints(field, options, 40);
    expect([field.lipschitz, truth.length > 20]).toEqual([Infinity, true]);
    expect(faultsOf(field, contour(field, options), options, truth)).toEqual([]);
  });
});

test('bad input is refused with its cause', () => {
  const disc = circle({ radius: 5 });
  expect(() => contour(disc)).toThrow('contour: options must be an object');
  expect(() => trace(Promise.resolve(disc))).toThrow('but is a promise');
  expect(() => contour(disc, {})).toThrow('contour: tolerance must be a number above 0');
  expect(() => trace(disc, { tolerance: 0 })).toThrow('above 0');
  expect(() => trace(disc, { level: Number.NaN })).toThrow('contour: level');
  expect(() => trace(disc, { offset: 1 })).toThrow('unknown option "offset"');
  expect(() => trace(disc, { bounds: [5, 0, 0, 5] })).toThrow('with some width and height');
  expect(() => trace(disc, { params: { size: 1 } })).toThrow('Unknown parameter "size"');
  expect(() => trace(invert(disc))).toThrow('has no end, so give bounds');
  expect(() => trace(disc, { tolerance: 1e-14 })).toThrow('the tolerance must be at least');
  expect(() => trace(repeat(disc, { spacing: 12, count: 10_000 }))).toThrow('more than the limit');
});
