import {
  bounds,
  box,
  circle,
  halfPlane,
  intersect,
  mirror,
  polygon,
  repeat,
  segment,
  subtract,
  union,
} from '@isofield/field';
import { toNode } from '@isofield/field/internal/tree';
import { seededRandom } from '@isofield/harness/random';
import { describe, expect, test } from 'vitest';
import { fitCurves } from '../src/fit/fit.ts';
import { Lines } from '../src/fit/lines.ts';
import { contour } from '../src/index.ts';
import { TermBuilder } from '../src/terms/build.ts';
import { Patch } from '../src/trace/patch.ts';
import { precisionFor } from '../src/trace/precision.ts';
import { Tracer } from '../src/trace/tracer.ts';
import { areaOf, edgesOf } from './measure.ts';

const tolerance = 0.01;
const rect = (left, top, right, bottom) =>
  box({ center: [(left + right) / 2, (top + bottom) / 2], size: [right - left, bottom - top] });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lengthOf = (loop) =>
  sum(edgesOf(loop).map(({ from, to }) => Math.hypot(to[0] - from[0], to[1] - from[1])));
/** A slit has no area, but it has length. */
const measure = (loops) => [
  sum(loops.map(areaOf)),
  sum(loops.map(lengthOf)),
  loops.every((one) => one.closed),
];
const measures = (area, length) => [expect.closeTo(area, 1), expect.closeTo(length, 0), true];

/** Random tiles, with their area and the length of their outline by counting. */
function tileMap(columns, rows, side, seed) {
  const random = seededRandom(seed);
  const cells = Array.from({ length: rows }, () => Array.from({ length: columns }, () => random() < 0.75));
  const tiles = [];
  let sides = 0;
  for (const [y, row] of cells.entries()) {
    for (const [x, isFull] of row.entries()) {
      if (!isFull) continue;
      tiles.push(rect(x * side, y * side, (x + 1) * side, (y + 1) * side));
      sides += [row[x - 1], row[x + 1], cells[y - 1]?.[x], cells[y + 1]?.[x]].filter((full) => !full).length;
    }
  }
  return [union(tiles), tiles.length * side ** 2, sides * side];
}

describe('with cells that are cut at whole numbers', () => {
  /** Traces with no pads, in a square 128 wide. Halving it puts a side on every whole number, plus `shift`. */
  function traceOnGrid(field, shift, tolerance = 0.01) {
    const region = [-32, -32, 96, 96].map((side) => side + shift);
    const root = new TermBuilder(undefined, 128).of(toNode('test', field).body);
    const tracer = new Tracer(root, region, new Patch(0, precisionFor(tolerance, 128)), () =>
      expect.fail('refused'),
    );
    return { loops: fitCurves(new Lines(tolerance), tracer.trace()), cells: tracer.cells };
  }

  const square = rect(0, 0, 64, 64);
  const half = (normal) => intersect([square, halfPlane({ normal, offset: 32 * (normal[0] + normal[1]) })]);
  const triangle = (corner) => polygon({ points: [[0, 0], corner, [64, 64]] });
  test.each([
    ['a box', square, 4096, 256],
    ['two boxes', union([rect(0, 0, 32, 64), rect(32, 0, 64, 64)]), 4096, 256],
    ['a short seam', union([rect(0, 0, 32, 64), rect(32, 21, 64, 22)]), 2080, 256],
    ['halves cut by planes', union([half([0, 1]), half([0, -1])]), 4096, 256],
    ['a seam through the corners of cells', union([triangle([64, 0]), triangle([0, 64])]), 4096, 256],
    ['a flush cut', subtract(square, rect(16, 0, 48, 64)), 2048, 320],
    ['a mirrored box', mirror(rect(0, 0, 16, 16)), 512, 96],
    ['repeated tiles', repeat(rect(-4, 0, 4, 8), { spacing: [8, 0], count: [4, 1] }), 256, 80],
    ['a cut of no width', subtract(square, segment({ from: [32, -8], to: [32, 72] })), 4096, 256],
    ['a hairline', rect(0, 32, 64, 32.005), 0.32, 128],
    ['a hairline along a side', rect(0, 31.998, 64, 32.002), 0.256, 128],
    ['a disc that touches sides', circle({ center: [32, 32], radius: 1 }), Math.PI, 2 * Math.PI],
    ['tiles', ...tileMap(8, 8, 8, 1)],
  ])('%s is right, and takes under twice the cells that it does off the grid', (_, field, area, length) => {
    const usual = traceOnGrid(field, 0.3183).cells;
    for (const shift of [0, 1e-13, -1e-9, 4e-6, -1.1e-5, 3e-5, 1e-3]) {
      const { loops, cells } = traceOnGrid(field, shift);
      expect(measure(loops), `shifted by ${shift}`).toEqual(measures(area, length));
      expect(cells, `shifted by ${shift}`).toBeLessThan(2 * usual + 100);
    }
  });

  test('seeded boxes and flush cuts have the outline of their squares, however near the sides come', () => {
    const random = seededRandom(3);
    const whole = (below) => Math.floor(below * random());
    for (let round = 0; round < 150; round++) {
      const squares = new Uint8Array(256);
      let field = union([]);
      for (let step = 0; step < 7; step++) {
        const [left, top, isAdded] = [1 + whole(8), 1 + whole(8), step < 2 || random() < 0.7];
        const [right, bottom] = [left + 1 + whole(4), top + 1 + whole(4)];
        const next = rect(left, top, right, bottom);
        field = isAdded ? union([field, next]) : subtract(field, next);
        for (let y = top; y < bottom; y++) squares.fill(Number(isAdded), 16 * y + left, 16 * y + right);
      }
      const sides = [...squares].map((own, at) => own * sum([1, -1, 16, -16].map((by) => !squares[at + by])));
      const tolerance = [0.01, 1e-4, 1e-6][round % 3];
      const shift = ((whole(3) - 1) * tolerance) / 10 ** (4 * random());
      expect(measure(traceOnGrid(field, shift, tolerance).loops)).toEqual(measures(sum(squares), sum(sides)));
    }
  });

  test('a seam along the side of the whole region is no edge', () => {
    const { loops } = traceOnGrid(union([rect(-64, 0, -32, 8), rect(-32, 0, 0, 8)]), 0);
    expect(loops.map(({ points }) => points.length)).toEqual([4]);
    expect(loops[0].points.slice(1, 3).join(' ')).toBe('0,0 0,8');
  });
});

test('a seam at any k/n of the width or the height leaves 4 corners', () => {
  for (let n = 2; n <= 16; n++) {
    for (let k = 1; k < n; k++) {
      const at = (80 * k) / n;
      for (const boxes of [
        [rect(0, 0, at, 40), rect(at, 0, 80, 40)],
        [rect(0, 0, 40, at), rect(0, at, 40, 80)],
      ]) {
        const loops = contour(union(boxes), { tolerance });
        expect([loops.map(({ points }) => points.length), ...measure(loops)], `${k}/${n}`).toEqual([
          [4],
          ...measures(3200, 240),
        ]);
      }
    }
  }
});

test.each([8, 24])('a tile map %i wide has only its outline', (columns) => {
  const [field, area, length] = tileMap(columns, 6, 16, columns);
  expect(bounds(field)[2]).toBe(16 * columns);
  expect(measure(contour(field, { tolerance }))).toEqual(measures(area, length));
});
