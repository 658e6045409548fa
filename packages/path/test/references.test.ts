import { evaluate } from '@isofield/field';
import { contoursOfTable } from '@isofield/field/internal/outlines';
import { seededRandom } from '@isofield/harness/random';
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js';
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js';
import BufferOp from 'jsts/org/locationtech/jts/operation/buffer/BufferOp.js';
import BufferParameters from 'jsts/org/locationtech/jts/operation/buffer/BufferParameters.js';
import DistanceOp from 'jsts/org/locationtech/jts/operation/distance/DistanceOp.js';
import { describe, expect, test } from 'vitest';
import { fromPath } from '../src/index.ts';
import { wrongPixels } from './skia.ts';

const SEEDS = Number(process.env.ISOFIELD_SEEDS ?? 1);
const random = seededRandom(6);
const between = (low, high) => low + (high - low) * random();
const oneOf = (list) => list[Math.floor(random() * list.length)];
const listOf = (length, draw) => Array.from({ length }, (_, index) => draw(index));
const anywhere = () => [between(3, 21), between(3, 21)];
/** On a coarse lattice, where control points coincide, line up and make cusps. */
const onLattice = () => [oneOf([4, 12, 20]), oneOf([4, 12, 20])];

const bezierAt = (points, t) =>
  points.length === 1
    ? points[0]
    : bezierAt(
        points.slice(1).map((next, at) => [0, 1].map((axis) => points[at][axis] * (1 - t) + next[axis] * t)),
        t,
      );
const dataOf = ([start, ...rest]) => `M${start}${' LQC'[rest.length]}${rest.join(' ')}`;

describe('a curve stays within its tolerance', () => {
  const worstAlong = (field, pointAt) =>
    Math.max(...listOf(301, (step) => evaluate(field, ...pointAt(step / 300))));

  test.each([0.1, 1e-3, 1e-6])('of %d', (tolerance) => {
    for (let round = 0; round < 30 * SEEDS; round++) {
      const points = listOf(oneOf([3, 4, 4]), oneOf([anywhere, onLattice]));
      const line = fromPath(dataOf(points), { tolerance, stroke: { width: 0 } });
      expect(
        worstAlong(line, (t) => bezierAt(points, t)),
        dataOf(points),
      ).toBeLessThan(tolerance);
    }
  });

  test('and an elliptical arc does, through any matrix', () => {
    for (let round = 0; round < 20 * SEEDS; round++) {
      const [rx, ry, turn, start, sweep] = [
        between(1, 9),
        between(1, 9),
        between(0, 7),
        between(0, 7),
        between(-6, 6),
      ];
      const [a, b, c, d] = listOf(4, () => between(-2, 2));
      const pointAt = (t) => {
        const [x, y] = [rx * Math.cos(start + t * sweep), ry * Math.sin(start + t * sweep)];
        return [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
      };
      const flags = [Math.abs(sweep) > Math.PI, sweep > 0].map(Number);
      const data = `M${pointAt(0)}A${rx} ${ry} ${(turn * 180) / Math.PI} ${flags} ${pointAt(1)}`;
      const mapped = (t) => [
        a * pointAt(t)[0] + c * pointAt(t)[1],
        b * pointAt(t)[0] + d * pointAt(t)[1] + 3,
      ];
      for (const stroke of [undefined, { width: 0 }]) {
        const field = fromPath(data, { tolerance: 1e-4, transform: [a, b, c, d, 0, 3], stroke });
        expect(
          Math.max(...listOf(101, (step) => Math.abs(evaluate(field, ...mapped(step / 100))))),
          data,
        ).toBeLessThan(1e-4);
      }
    }
  });

  test('and has no kinks', () => {
    const { points, bulges } = fromPath('M0 0C30 5-9 20 20 22', { stroke: { width: 0 } }).options.contours[0];
    const heading = (at, way) =>
      Math.atan2(points[at + 1][1] - points[at][1], points[at + 1][0] - points[at][0]) +
      2 * way * Math.atan(bulges[at]);
    const kinks = listOf(points.length - 2, (at) => Math.abs(heading(at, 1) - heading(at + 1, -1)));
    expect(Math.max(...kinks)).toBeLessThan(1e-5);
  });
});

describe('distances agree with jsts, inside and out', () => {
  const factory = new GeometryFactory();

  function compare(data, points, stroke, style, margin) {
    const line = factory.createLineString(points.map((point) => new Coordinate(...point)));
    const area = BufferOp.bufferOp(line, stroke.width / 2, style);
    const [border, field] = [area.getBoundary(), fromPath(data, { stroke })];
    for (let step = 0; step < 25; step++) {
      const point = oneOf(points).map((number) => number + between(-1, 1) * stroke.width);
      const probe = factory.createPoint(new Coordinate(...point));
      const expected = DistanceOp.distance(border, probe) * (DistanceOp.distance(area, probe) === 0 ? -1 : 1);
      expect(Math.abs(evaluate(field, ...point) - expected), `${data} at ${point}`).toBeLessThan(margin);
    }
  }

  test('for round strokes of curves', () => {
    for (let round = 0; round < 8 * SEEDS; round++) {
      const points = listOf(4, oneOf([anywhere, onLattice]));
      const stroke = { width: between(1, 8), cap: 'round', join: 'round' };
      const style = Object.assign(new BufferParameters(64), { _simplifyFactor: 0 });
      compare(
        dataOf(points),
        listOf(301, (step) => bezierAt(points, step / 300)),
        stroke,
        style,
        0.005,
      );
    }
  });

  test('for mitred lines that cross', () => {
    for (let round = 0; round < 8 * SEEDS; round++) {
      const points = listOf(7, (at) =>
        [Math.cos(2.4 * at), Math.sin(2.4 * at)].map((unit) => 20 * unit + between(-3, 3)),
      );
      const style = new BufferParameters(8, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 100);
      compare(
        `M${points.join(' ')}`,
        points,
        { width: between(1, 4), cap: 'square', miterLimit: 100 },
        style,
        1e-9,
      );
    }
  });
});

test('a round stroke has no edge but at half its width from the path', () => {
  const radius = () => oneOf([2, 4, 8]);
  const step = () =>
    oneOf([
      `L${onLattice()}`,
      `C${listOf(3, onLattice)}`,
      `A${[radius(), radius(), 0, oneOf([0, 1]), oneOf([0, 1]), onLattice()]}`,
      'Z',
    ]);
  for (let round = 0; round < 40 * SEEDS; round++) {
    const [data, width] = [`M${onLattice()}${listOf(4, step).join('')}`, oneOf([1, 8, 16])];
    const [line, stroke] = [0, width].map((width) =>
      fromPath(data, { tolerance: 1e-3, stroke: { width, cap: 'round', join: 'round' } }),
    );
    const corners = contoursOfTable(stroke.body.table(undefined)).flatMap(({ points }) => points);
    const errors = corners.map((point) => Math.abs(evaluate(line, ...point) - width / 2));
    expect(Math.max(...errors), data).toBeLessThan(1e-4);
  }
});

describe('coverage agrees with Skia', () => {
  test('for every style of stroke, through any matrix', () => {
    for (let round = 0; round < 50 * SEEDS; round++) {
      const dashes = oneOf([[], [], [between(1, 9), between(1, 9)], [between(2, 9)]]);
      const arc = () => `A${between(6, 9)} ${between(6, 9)} 30 0 ${oneOf([0, 1])} ${anywhere()}`;
      // Skia measures curves by their chords, so its dashes drift along them.
      const step = () => (dashes.length > 0 || random() < 0.5 ? `L${anywhere()}` : arc());
      const data = `M${anywhere()}${listOf(3, step).join('')}${oneOf(['', 'Z'])}`;
      const stroke = {
        width: between(1, 3),
        cap: oneOf(['butt', 'round', 'square']),
        join: oneOf(['miter', 'round', 'bevel']),
        miterLimit: between(1, 6),
        dashes,
        dashOffset: between(-9, 9),
      };
      const options = {
        stroke,
        transform: oneOf([undefined, [0, 1, 1, 0, 0, 0], [1.3, 0.2, -0.4, 0.7, 1, 1]]),
      };
      expect(wrongPixels(fromPath(data, options), data, options), JSON.stringify([data, options])).toEqual(
        [],
      );
    }
  });

  test('for fills that cross themselves', () => {
    for (let round = 0; round < 30 * SEEDS; round++) {
      const draw = oneOf([anywhere, onLattice]);
      const data = listOf(3, () => `${dataOf(listOf(4, draw))}T${draw()}`).join('');
      const options = { fillRule: oneOf(['nonzero', 'evenodd']) };
      expect(wrongPixels(fromPath(data, options), data, options), JSON.stringify([data, options])).toEqual(
        [],
      );
    }
  });
});
