import { describe, expect, it } from 'vitest';
import * as $ from '../src/animate/index.ts';
import {
  box,
  circle,
  evaluate,
  instances,
  param,
  pick,
  polygon,
  polyline,
  repeat,
  repeatPolar,
  ring,
  round,
  smoothUnion,
  star,
  translate,
  twist,
  union,
} from '../src/index.ts';
import { cell, displace, fieldNormal, fieldValue, formula, position, warp } from '../src/spatial/index.ts';

const [x, y] = [$.xOf(position), $.yOf(position)];
const POINTS = [
  [0.5, 0.25],
  [13, -7],
  [-31.5, 22],
  [4, 60],
  [-80, -45],
];

/** Compares a field with a function that is worked by hand. */
function expectValues(field, value, params?) {
  for (const [px, py] of POINTS) expect(evaluate(field, px, py, params)).toBeCloseTo(value(px, py), 9);
}

describe('formula', () => {
  it('has its value, and follows parameters', () => {
    const field = formula($.add($.sin($.divide(x, 9)), $.cos($.divide(y, param('size', 9))), $.pow(x, 3)));
    expectValues(field, (px, py) => Math.sin(px / 9) + Math.cos(py / 9) + px ** 3);
    expectValues(field, (px, py) => Math.sin(px / 9) + Math.cos(py / 4) + px ** 3, { size: 4 });
  });

  it('sees the point after the transforms around it, and moves with its centre', () => {
    expectValues(translate(formula(x), [5, 0]), (px) => px - 5);
    expectValues(formula(x, { center: [5, 2], rotation: Math.PI / 2 }), (_, py) => py - 2);
  });

  it('is never NaN or infinite', () => {
    let huge = $.multiply(x, 1e18);
    for (let step = 0; step < 30; step++) huge = $.multiply(huge, huge);
    expectValues(formula($.subtract(huge, $.add(huge, 0))), () => 0);
    expect(evaluate(formula($.divide(1, x)), 0, 0)).toBe(0);
  });

  it('gives leaves of one structure the same code', () => {
    const line = (a, b, c) => $.add($.multiply(x, a), $.multiply(y, b), c);
    const field = formula($.min($.max(line(1, 1, 1), line(0, 2, -3)), line(-1, 0.5, 7)));
    const [both, third] = field.body.list;
    expect(new Set([...both.list, third].map(({ definition }) => definition)).size).toBe(1);
    expectValues(field, (px, py) => Math.min(Math.max(px + py + 1, 2 * py - 3), -px + 0.5 * py + 7));
  });

  it('takes 20,000 parts, with min and max 1,000 deep', () => {
    const wave = (at) =>
      [1, 2, 3, 4, 5].map((term) => $.multiply($.sin($.add(term % 2 ? x : y, at + term / 8)), term));
    const byHand = (at, px, py) =>
      [1, 2, 3, 4, 5].reduce((sum, term) => sum + Math.sin((term % 2 ? px : py) + at + term / 8) * term, 0);
    let value = x;
    for (let at = 0; at < 1000; at++) value = (at % 2 ? $.min : $.max)($.add(...wave(at)), value);
    expectValues(formula(value), (px, py) => {
      let folded = px;
      for (let at = 0; at < 1000; at++) folded = (at % 2 ? Math.min : Math.max)(byHand(at, px, py), folded);
      return folded;
    });
  });

  it('keeps a shared part shared, however often it doubles', () => {
    let value = x;
    for (let at = 0; at < 60; at++) value = $.min($.max(value, -at), $.max(value, y));
    expectValues(formula(value), (px, py) => {
      let folded = px;
      for (let at = 0; at < 60; at++) folded = Math.min(Math.max(folded, -at), Math.max(folded, py));
      return folded;
    });
  });

  it('reads a long min as a field of its own', () => {
    const dots = Array.from({ length: 40 }, (_, at) => $.length($.subtract(position, [at * 3, at])));
    const field = formula($.subtract($.min(...dots), 2));
    expect(field.body.list[0].list).toHaveLength(40);
    expectValues(field, (px, py) => Math.min(...dots.map((_, at) => Math.hypot(px - 3 * at, py - at))) - 2);
  });

  it('has a Lipschitz constant only where one holds', () => {
    const ellipse = $.sqrt($.add($.pow($.multiply(x, 3), 2), $.pow(y, 2)));
    expect(formula($.add($.multiply(x, 0.6), $.multiply(y, 0.8))).lipschitz).toBe(1);
    expect(formula(ellipse).lipschitz).toBeGreaterThanOrEqual(3);
    expect(formula(ellipse).lipschitz).toBeLessThan(3.3);
    for (const value of [$.multiply(x, y), $.floor(x), $.sqrt(x), $.multiply(x, param('k', 1))])
      expect(formula(value).lipschitz).toBe(Infinity);
    expect(formula(x).exact).toBe(false);
  });
});

describe('options that vary', () => {
  const amount = $.add(10, $.multiply($.sin($.divide(x, 7)), 3));
  const amountAt = (px) => 10 + 3 * Math.sin(px / 7);

  it("follow the point before a shape's own centre and rotation", () => {
    const options = { count: 5, innerRadius: 4, center: [9, -3], rotation: 0.4 };
    expectValues(star({ ...options, radius: amount }), (px, py) =>
      evaluate(star({ ...options, radius: amountAt(px) }), px, py),
    );
    expectValues(box({ size: 20, rotation: amount, center: [amount, 1] }), (px, py) =>
      evaluate(box({ size: 20, rotation: amountAt(px), center: [amountAt(px), 1] }), px, py),
    );
    expect(circle({ radius: amount }).exact).toBe(false);
  });

  it('are held within their ranges', () => {
    expectValues(circle({ radius: x }), (px, py) => Math.hypot(px, py) - Math.max(px, 0));
  });

  it('move a polygon', () => {
    const points = [
      [0, 0],
      [20, 0],
      [0, 30],
    ];
    expectValues(polygon({ points, center: [0, amount] }), (px, py) =>
      evaluate(polygon({ points, center: [0, amountAt(px)] }), px, py),
    );
  });

  it('round, ring, displace and warp a field, which is still picked', () => {
    const disc = circle({ radius: 20, id: 'disc' });
    expectValues(round(disc, amount), (px, py) => Math.hypot(px, py) - 20 - amountAt(px));
    expectValues(ring(disc, amount), (px, py) => Math.abs(Math.hypot(px, py) - 20) - amountAt(px));
    expectValues(displace(disc, amount), (px, py) => Math.hypot(px, py) - 20 + amountAt(px));
    expectValues(warp(disc, [y, amount]), (px, py) => Math.hypot(py, amountAt(px)) - 20);
    for (const field of [round(disc, amount), displace(disc, 1), warp(disc, [y, x])])
      expect(pick(field, 0, 0)).toBe('disc');
  });

  it('read other fields', () => {
    const disc = circle({ radius: param('radius', 20), center: [5, 5] });
    expectValues(formula($.multiply(fieldValue(disc), 2)), (px, py) => 2 * (Math.hypot(px - 5, py - 5) - 7), {
      radius: 7,
    });
    expect(evaluate(formula($.xOf(fieldNormal(disc))), 35, 45)).toBeCloseTo(0.6, 5);
    expect(evaluate(formula($.yOf(fieldNormal(disc))), 35, 45)).toBeCloseTo(0.8, 5);
  });

  it("say so where they can't", () => {
    const disc = circle({ radius: 5 });
    const center = new Float32Array(2);
    expect(() => smoothUnion([disc, disc], x)).toThrow(/smoothUnion: k can't vary across the picture/);
    expect(() => twist(disc, { angle: x, radius: 5 })).toThrow(/twist: angle can't vary/);
    expect(() => translate(disc, [x, 0])).toThrow(/translate: offset\[0\] can't vary/);
    expect(() => polygon({ points: [[0, 0], position, [1, 1]] })).toThrow(/can't vary/);
    expect(() => instances(circle, { center, radius: x })).toThrow(/instances of circle: radius can't vary/);
    expect(() => $.currentValue(x)).toThrow(/can't vary/);
    expect(() => $.add(disc, 1)).toThrow(/write fieldValue\(field\)/);
  });
});

describe('cell', () => {
  const radius = $.add(2, $.xOf(cell), $.multiply($.yOf(cell), 0.25));

  it('counts from the first copy of a grid, and holds over all of a copy', () => {
    const grid = repeat(circle({ radius: $.multiply(radius, 4) }), { spacing: 20, count: [4, 3] });
    const copies = [0, 1, 2].flatMap((row) =>
      [0, 1, 2, 3].map((column) =>
        circle({ radius: 4 * (2 + column + row / 4), center: [20 * column - 30, 20 * row - 20] }),
      ),
    );
    expectValues(grid, (px, py) => evaluate(union(copies), px, py));
  });

  it('counts the copies about a centre, in the nearest repeat', () => {
    const wheel = repeatPolar(circle({ radius, center: [30, 0] }), { count: 4 });
    expect(
      [
        [30, 0],
        [0, 30],
        [-30, 0],
      ].map(([px, py]) => evaluate(wheel, px, py)),
    ).toEqual([-2, -3, -4].map((value) => expect.closeTo(value)));
    const pair = repeat(union([wheel, circle({ radius })]), { spacing: 100, count: [2, 1] });
    expect(evaluate(pair, 80, 0)).toBeCloseTo(-2);
    expect(evaluate(pair, 50, 0)).toBeCloseTo(-3);
  });

  it('is an error outside any repeat', () => {
    expect(() => evaluate(circle({ radius }), 0, 0)).toThrow(/evaluate: cell is used outside any repeat/);
    expect(() => evaluate(formula(fieldValue(circle({ radius }))), 0, 0)).toThrow(/outside any repeat/);
  });
});

it("a polyline's width may vary, so that it tapers", () => {
  const line = polyline({
    points: [
      [0, 0],
      [100, 0],
    ],
    center: [0, 10],
    width: $.multiply(x, 0.2),
  });
  expect(evaluate(line, 50, 30)).toBeCloseTo(15);
  expect(evaluate(line, 90, 30)).toBeCloseTo(11);
});
