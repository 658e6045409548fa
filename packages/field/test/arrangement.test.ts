// Contours on a small lattice overlap, touch, graze and cross three at a time. The reference here works from
// centres and angles, and counts windings by the angle that edges sweep around a point.
import { seededRandom } from '@isofield/harness/random';
import { expect, test } from 'vitest';
import { evaluate, outline } from '../src/index.ts';
import { contoursOfTable } from '../src/outlines/table-contours.ts';

const ROUNDS = 60 * Number(process.env.ISOFIELD_SEEDS ?? 1);
const BULGES = [0, 0, 0, 1, Math.SQRT2 - 1, Math.SQRT2 + 1, 1 / 2, 1 / 3, 2];

function arcsOf(contours) {
  const arcs = contours.flatMap(({ points, bulges }) =>
    points.map(([x, y], index) => {
      const [dx, dy] = [0, 1].map((axis) => points[(index + 1) % points.length][axis] - points[index][axis]);
      const sweep = 4 * Math.atan(bulges?.[index] ?? 0);
      const apothem = 1 / (2 * Math.tan(sweep / 2));
      const [cx, cy] = [x + dx / 2 - apothem * dy, y + dy / 2 + apothem * dx];
      return { x, y, dx, dy, sweep, cx, cy, radius: Math.hypot(x - cx, y - cy) };
    }),
  );
  return arcs.filter(({ dx, dy }) => dx || dy);
}

/** The points `gap` to the left and right of a place along an arc. */
function beside({ x, y, dx, dy, sweep, cx, cy, radius }, share, gap) {
  const angle = Math.atan2(y - cy, x - cx) + share * sweep;
  return [-gap, gap].map((right) => {
    const [reach, step] = [radius - Math.sign(sweep) * right, right / Math.hypot(dx, dy)];
    return sweep
      ? [cx + reach * Math.cos(angle), cy + reach * Math.sin(angle)]
      : [x + share * dx - step * dy, y + share * dy + step * dx];
  });
}

function windingAt(arcs, [px, py]) {
  let angle = 0;
  for (const { x, y, dx, dy, sweep, cx, cy, radius } of arcs) {
    const [ax, ay] = [x - px, y - py];
    const seen = Math.atan2(ax * dy - ay * dx, ax * (ax + dx) + ay * (ay + dy));
    // From inside its circle, an arc is only ever seen to turn its own way.
    const isWrapped = sweep * seen < 0 && Math.hypot(px - cx, py - cy) < radius;
    angle += seen + (isWrapped ? 2 * Math.PI * Math.sign(sweep) : 0);
  }
  return Math.round(angle / (2 * Math.PI));
}

function draw(random, noise) {
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const [turn, shift] = [oneOf([0, 0, 0.7, 1e-9, 1e-6]), oneOf([0, 0, 0.1, 1000])];
  const whole = () => oneOf([-2, -1, 0, 1, 2]);
  const place = ([x, y]) =>
    [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)].map(
      (number) => number + shift + noise * (random() - 0.5),
    );
  return Array.from({ length: oneOf([1, 2, 4, 9]) }, () => {
    const [x, y, radius, way] = [whole(), whole(), oneOf([0.5, 1, 2]), oneOf([1, -1])];
    const corners = Array.from({ length: oneOf([2, 3, 5]) }, () => [whole(), whole()]);
    if (random() < 0.6) {
      return {
        points: corners.map(place),
        bulges: corners.map(() => oneOf([1, -1]) * oneOf(BULGES)),
        closed: true,
      };
    }
    const [dx, dy] = oneOf([
      [radius, 0],
      [0, radius],
      [0.6 * radius, 0.8 * radius],
    ]);
    return { points: [place([x - dx, y - dy]), place([x + dx, y + dy])], bulges: [way, way], closed: true };
  });
}

test.each([0, 1e-14, 1e-10, 1e-8, 1e-7, 1e-6, 1e-4])(
  'with noise of %d, it bounds what is filled',
  (noise) => {
    const random = seededRandom(Math.round(noise && -Math.log10(noise)));
    let checked = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const [contours, fillRule] = [draw(random, noise), round % 2 ? 'nonzero' : 'evenodd'];
      const arcs = arcsOf(contours);
      const isFilled = (point) => windingAt(arcs, point) % (fillRule === 'evenodd' ? 2 : Infinity) !== 0;
      const shape = outline({ contours, fillRule });
      const wrong = [];
      // Beside every edge, the sign is right.
      for (const point of arcs.flatMap((arc) => [1e-5, 0.01].flatMap((gap) => beside(arc, random(), gap)))) {
        const value = evaluate(shape, ...point);
        if (Math.abs(value) > 1e-6 && value < 0 !== isFilled(point)) wrong.push(point);
        checked++;
      }
      // And no edge is left buried. Only noise makes slivers, which may be too thin for the reference to find.
      const border = contoursOfTable(shape.body.table(undefined)).filter(({ closed }) => closed);
      for (const arc of noise < 1e-9 ? arcsOf(border) : []) {
        const [left, right] = beside(arc, 0.381966, 2e-7).map(isFilled);
        if (Math.hypot(arc.dx, arc.dy) > 0.01 && (left || !right)) wrong.push(arc);
      }
      expect(wrong, JSON.stringify({ contours, fillRule })).toEqual([]);
    }
    expect(checked).toBeGreaterThan(20 * ROUNDS);
  },
);
