import { contour, contourArcs } from '@isofield/contour';
import {
  box,
  type Contour,
  circle,
  evaluate,
  type Field,
  instances,
  ring,
  smoothUnion,
  subtract,
  union,
} from '@isofield/field';
import { sdSegment } from '@isofield/field/math';
import * as theirs from '@thi.ng/geom-sdf';
import Flatbush from 'flatbush';
import { scatterBlobs } from '../scenes.ts';
import type { Row, Trial } from './rows.ts';

/** One shape in both libraries. */
interface Subject {
  readonly field: Field;
  readonly baseline: theirs.SDFn;
}

type Loop = readonly ArrayLike<number>[];

function blobs(count: number, side: number): Subject {
  const { centers, radii, k } = scatterBlobs(count, count, side, side);
  const circles = Array.from(radii, (radius, at) =>
    theirs.circle2([centers[2 * at], centers[2 * at + 1]], radius),
  );
  return {
    field: smoothUnion([instances(circle, { center: centers, radius: radii })], k),
    baseline: count === 1 ? circles[0] : theirs.smoothUnion(k, circles),
  };
}

/** A plate with two round holes and a notch. */
function plate(side: number): Subject {
  const [near, radius] = [0.3 * side, 0.08 * side];
  return {
    field: subtract(
      box({ size: [side, 0.6 * side] }),
      union([
        circle({ center: [-near, 0], radius }),
        circle({ center: [near, 0], radius }),
        box({ center: [0, near], size: near }),
      ]),
    ),
    baseline: theirs.diff([
      theirs.box2([0, 0], [side / 2, 0.3 * side]),
      theirs.circle2([-near, 0], radius),
      theirs.circle2([near, 0], radius),
      theirs.box2([0, near], [near / 2, near / 2]),
    ]),
  };
}

const loopsOf = (contours: readonly Contour[]): Loop[] => contours.map(({ points }) => points);
const countOf = (loops: readonly Loop[]) => loops.reduce((sum, loop) => sum + loop.length, 0);

const segmentsOf = (loops: readonly Loop[]) =>
  loops.flatMap((loop) =>
    loop.map((point, at) => [
      point[0],
      point[1],
      loop[(at + 1) % loop.length][0],
      loop[(at + 1) % loop.length][1],
    ]),
  );

/** How far the ends and middles of some segments get from other segments; `Infinity` past `limit`. */
function furthest(from: number[][], to: number[][], limit: number): number {
  if (to.length === 0) return Infinity;
  const index = new Flatbush(to.length);
  for (const [ax, ay, bx, by] of to)
    index.add(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
  index.finish();
  const distance = (x: number, y: number) =>
    Math.min(
      ...index
        .search(x - limit, y - limit, x + limit, y + limit)
        .map((item) => sdSegment(x, y, to[item][0], to[item][1], to[item][2], to[item][3])),
    );
  return from.reduce(
    (most, [ax, ay, bx, by]) => Math.max(most, distance(ax, ay), distance((ax + bx) / 2, (ay + by) / 2)),
    0,
  );
}

/** Throws unless `evaluate` puts the first 10,000 vertices on the edge. */
function checkVertices(field: Field, loops: readonly Loop[], tolerance: number): number {
  const points = loops.flat().slice(0, 10_000);
  const wrong = points.find((point) => !(Math.abs(evaluate(field, point[0], point[1])) < tolerance / 10));
  if (wrong) throw new Error(`The vertex (${wrong}) is not on the edge`);
  return points.length;
}

/**
 * The error is the furthest that a result and a contour 100 times as fine get from each other. The baseline gets a box
 * that just holds the shape, and the coarsest grid, in steps of a tenth, whose error is no more than ours. It is timed
 * as it comes, and the note also counts its vertices when it simplifies as far as that error allows on a finer grid.
 */
function contouring({ field, baseline }: Subject, tolerance: number): Trial {
  const run = () => contour(field, { tolerance });
  const fine = loopsOf(contour(field, { tolerance: tolerance / 100 }));
  const truth = segmentsOf(fine);
  const errorOf = (loops: readonly Loop[]) =>
    Math.max(furthest(truth, segmentsOf(loops), tolerance), furthest(segmentsOf(loops), truth, tolerance));
  const ours = loopsOf(run());
  const error = errorOf(ours);

  const [pos, size] = [
    [0, 0],
    [0, 0],
  ];
  for (const axis of [0, 1]) {
    const places = truth.map((segment) => segment[axis]).sort((a, b) => a - b);
    const span = places[places.length - 1] - places[0];
    [pos[axis], size[axis]] = [places[0] - 0.04 * span, 1.08 * span];
  }
  // It reads nothing else of a rectangle.
  const areaAt = (corner: number[]) =>
    ({ pos: corner, size }) as unknown as Parameters<typeof theirs.sample2d>[1];
  const gridOf = (cell: number) => size.map((length) => Math.ceil(length / cell) + 1);
  function trace(cell: number, epsilon?: number): Loop[] {
    const grid = gridOf(cell);
    // Its polygons come out half a cell off, which is undone so as not to count against it.
    const shifted = areaAt(pos.map((place, axis) => place - size[axis] / (grid[axis] - 1) / 2));
    const values = theirs.sample2d(baseline, areaAt(pos), grid);
    return theirs.asPolygons(values, shifted, grid, [0], epsilon).map(({ points }) => points);
  }
  let cell = size[0] / 8;
  for (; errorOf(trace(cell)) > error; cell /= 1.1) {
    if (cell < error / 2) throw new Error('The baseline does not converge on the same outline');
  }
  const [finer, share] = [0.9, 0.8, 0.7, 0.5]
    .flatMap((each) => [
      [1.5, each],
      [2, each],
    ])
    .find(([times, each]) => errorOf(trace(cell / times, each * error)) <= error) ?? [1, 0];

  return {
    run,
    check() {
      if (!(error <= tolerance)) throw new Error(`The error is ${error}, past the tolerance of ${tolerance}`);
      return checkVertices(field, fine, tolerance / 100);
    },
    baseline: { run: () => trace(cell), scale: 1 },
    note:
      `error ${error.toPrecision(2)}; ${countOf(ours)} vertices, or ${countOf(loopsOf(contourArcs(field, { tolerance })))} with arcs; ` +
      `baseline ${countOf(trace(cell))} on ${gridOf(cell).join(' × ')}, or ${countOf(trace(cell / finer, share * error))} simplified`,
  };
}

/** `scaled` shrinks a count for a quick run. */
export function contourRows(side: number, scaled: (count: number) => number): Row[] {
  const compared = (name: string, subject: () => Subject, tolerance: number): Row => ({
    name: `contour ${name} ±${tolerance}`,
    target: 5,
    build: () => contouring(subject(), tolerance),
  });
  const alone = (name: string, make: () => Field, tolerance: number): Row => ({
    name: `contour ${name} ±${tolerance}`,
    build() {
      const field = make();
      const run = () => contour(field, { tolerance });
      return { run, check: () => checkVertices(field, loopsOf(run()), tolerance) };
    },
  });
  const many = scaled(10_000);
  return [
    compared('plate', () => plate(side), 0.5),
    compared('circle', () => blobs(1, side), 0.01),
    compared('blobs(3)', () => blobs(3, side), 0.1),
    compared(`blobs(${scaled(30)})`, () => blobs(scaled(30), side), 0.1),
    alone(`blobs(${many.toLocaleString('en')})`, () => blobs(many, side).field, 0.1),
    alone('hairline', () => ring(circle({ radius: 0.3 * side }), 0.005), 0.01),
  ];
}
