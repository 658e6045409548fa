import {
  box,
  circle,
  ellipse,
  outline,
  rotate,
  scale,
  smoothUnion,
  subtract,
  translate,
  union,
} from '@isofield/field';
import { expect, test } from 'vitest';
import { contour, contourArcs, fitArcs } from '../src/index.ts';
import { areaOf, edgesOf, faultsOf, flatten, Segments, truePoints, turnsOf } from './measure.ts';

const tolerance = 0.01;
const radiiOf = (loop) => edgesOf(loop).map(({ sweep, radius }) => (sweep ? Number(radius.toFixed(3)) : 0));
const cornersOf = (loop) => turnsOf(loop).filter((turn) => Math.abs(turn) > 0.002).length;

test.each([0.05, 3, 5000])('a circle of radius %s is two arcs of that radius', (radius) => {
  const [loop] = fitArcs(contour(circle({ radius, center: [7, -2] }), { tolerance }));
  expect(radiiOf(loop)).toEqual([radius, radius]);
  for (const { center } of edgesOf(loop))
    expect(center).toEqual([expect.closeTo(7, 3), expect.closeTo(-2, 3)]);
});

test('a rounded box is four lines and four quarter circles, wherever it lies', () => {
  for (let step = 0; step < 30; step++) {
    const cornerRadius = 0.5 + step / 2;
    const field = box({ size: [100, 40 + step], cornerRadius, rotation: step, center: [step, 0] });
    const [loop] = contourArcs(field, { tolerance });
    expect(radiiOf(loop).sort()).toEqual([0, 0, 0, 0, ...Array(4).fill(expect.closeTo(cornerRadius, 2))]);
    expect(cornersOf(loop)).toBe(0);
  }
});

test('corners stay corners, and a notch is one arc that turns the other way', () => {
  const [loop] = contourArcs(subtract(box({ size: 20 }), circle({ center: [10, 0], radius: 4 })), {
    tolerance,
  });
  expect([cornersOf(loop), loop.bulges.filter(Boolean)]).toEqual([6, [expect.closeTo(-1, 5)]]);
  expect(areaOf(loop)).toBeCloseTo(400 - 8 * Math.PI, 4);
});

test('a smooth outline is few arcs with no kink, within the tolerance that it was traced with', () => {
  const field = smoothUnion([ellipse({ radii: [30, 12] }), circle({ center: [25, 14], radius: 10 })], 8);
  const [polyline] = contour(field, { tolerance });
  const [loop] = fitArcs([polyline]);
  expect(loop.points.length).toBeLessThan(polyline.points.length / 3);
  expect(cornersOf(loop)).toBe(0);
  expect(
    faultsOf(field, [loop], { tolerance }, truePoints(field, { bounds: [-40, -30, 40, 30] }, 80)),
  ).toEqual([]);
});

test('a polyline of your own stays as it is, or is fitted within the tolerance that you give', () => {
  const points = Array.from({ length: 101 }, (_, step) => [
    10 * Math.cos((step * Math.PI) / 100),
    10 * Math.sin((step * Math.PI) / 100),
  ]);
  const dome = { points, closed: true };
  expect(fitArcs([dome])).toEqual([dome]);
  expect(radiiOf(fitArcs([dome], { tolerance })[0]).sort()).toEqual([0, 10]);

  const wave = {
    points: Array.from({ length: 300 }, (_, x) => [x / 10, 3 * Math.sin(x / 30) + (x > 200 ? 1 : 0)]),
    closed: false,
  };
  const [fitted] = fitArcs([wave], { tolerance });
  expect([fitted.points.length < 40, fitted.points[0], fitted.points.at(-1)]).toEqual([
    true,
    [0, 0],
    wave.points[299],
  ]);
  const both = [wave.points, flatten(fitted, 1e-5)];
  for (const side of [0, 1]) {
    const other = new Segments([both[1 - side]]);
    expect(both[side].filter((point) => other.distanceFrom(point, 1) > tolerance)).toEqual([]);
  }
});

test('a traced polyline that has been moved since is not put back', () => {
  const loops = contour(circle({ radius: 5 }), { tolerance });
  for (const point of loops[0].points) point[0] += 100;
  expect(fitArcs(loops)).toEqual(loops);
  expect(edgesOf(fitArcs(loops, { tolerance })[0])[0].center[0]).toBeCloseTo(100, 2);
});

test('an outline gives its own edges, and stays clockwise in a mirror', () => {
  const points = [
    [0, 0],
    [10, 0],
    [10, 4],
    [0, 1e-4],
  ];
  const own = outline({ contours: [{ points, bulges: [0, 0.3, 0, 0], closed: true }], center: [3, 1] });
  const field = translate(rotate(scale(own, [-2, 2]), 1), [5, 5]);
  const [loop] = contourArcs(field, { tolerance: 10 });
  const [traced] = contourArcs(union([field, field]), { tolerance: 1e-4 });
  expect(areaOf(loop)).toBeCloseTo(areaOf(traced), 3);
  expect(faultsOf(field, [loop], { tolerance: 1e-3 }, traced.points)).toEqual([]);
});
