import { compileKernel } from '@isofield/compiler';
import {
  box,
  circle,
  instances,
  intersect,
  normalize,
  polygon,
  repeat,
  repeatPolar,
  ring,
  rotate,
  scale,
  smoothSubtract,
  smoothUnion,
  star,
  subtract,
  translate,
  twist,
  union,
} from '@isofield/field';
import {
  add,
  cos,
  divide,
  floor,
  length,
  max,
  min,
  subtract as minus,
  multiply,
  sin,
  xOf,
  yOf,
} from '@isofield/field/animate';
import { defineShape } from '@isofield/field/custom';
import { cell, displace, fieldValue, formula, position, warp } from '@isofield/field/spatial';
import { packed } from './scenes.ts';

export const [x, y] = [xOf(position), yOf(position)];
export const wave = (along, period, height) => multiply(sin(divide(along, period)), height);
export const disc = (center, radius) => minus(length(minus(position, center)), radius);
export const own = (source) => defineShape(compileKernel(source), { name: 'own' });

/** Discs of a user's kernel that declares nothing, melted together. */
export function ownBlobs(count, side, shape = own('(x, y, radius) => hypot(x, y) - radius')) {
  const radius = (0.35 * side) / Math.sqrt(count);
  const center = packed(1, 2 * count, 0, side);
  return smoothUnion([instances(shape, { center, radius: packed(2, count, radius / 2, radius) })], radius);
}

const middle = [64, 64];
const spike = star({ center: middle, radius: 50, innerRadius: 22 });
const ripple = add(position, [wave(y, 7, 4), wave(x, 11, 5)]);
const dots = Array.from({ length: 40 }, (_, at) =>
  disc([10 + 18 * (at % 7), 12 + 20 * Math.floor(at / 7)], 3 + at / 9),
);

/** Fields that fill a square of 128 units, one for each way in which a value may vary. */
export const VARYING = {
  'a sum of waves': formula(add(sin(divide(x, 9)), cos(divide(y, 5)))),
  'a turned formula': formula(max(wave(x, 4, 3), disc([0, 0], 50)), { center: middle, rotation: 0.5 }),
  'a long min under a sum': formula(
    add(
      dots.reduce((a, b) => min(a, b)),
      wave(y, 3, 1),
    ),
  ),
  'a pole': formula(minus(divide(300, minus(x, 60.3)), multiply(y, 0.1))),
  'a displaced star': displace(spike, wave(x, 3, 2)),
  'a scaled displacement': scale(displace(circle({ center: [16, 16], radius: 12 }), wave(y, 1, 0.6)), 4),
  'two fields read by one formula': formula(
    minus(multiply(fieldValue(spike), fieldValue(box({ center: middle, size: 60 }))), 20),
  ),
  'a varying ring': ring(circle({ center: middle, radius: 40 }), add(4, wave(x, 5, 3))),
  'a warped star': warp(spike, ripple),
  'a warp that reads a field': warp(
    union([
      box({ center: [40, 64], size: 40 }),
      displace(circle({ center: [95, 64], radius: 20 }), wave(y, 3, 2)),
    ]),
    add(position, [0, multiply(fieldValue(spike), 0.4)]),
  ),
  'warps within warps': warp(
    translate(twist(warp(box({ size: [90, 30] }), ripple), { angle: 0.6, radius: 50 }), middle),
    ripple,
  ),
  'a warp that jumps': warp(spike, add(position, [multiply(floor(divide(y, 16)), 3), 0])),
  'a polygon whose centre varies': polygon({
    points: [
      [0, 0],
      [80, 10],
      [30, 90],
    ],
    center: [add(24, wave(y, 6, 5)), 20],
  }),
  'a grid of cells': repeat(
    intersect([box({ size: 18 }), circle({ radius: add(5, xOf(cell), wave(yOf(cell), 1, 2)) })]),
    { spacing: 22 },
  ),
  'a wheel of cells': translate(
    repeatPolar(
      intersect([box({ center: [45, 0], size: 22 }), circle({ center: [45, 0], radius: add(4, xOf(cell)) })]),
      { count: 9 },
    ),
    middle,
  ),
  'cuts by formulas': smoothSubtract(
    subtract(rotate(box({ center: [90, 0], size: 90 }), Math.PI / 4), formula(add(wave(y, 4, 4), 2))),
    formula(disc(middle, 20)),
    6,
  ),
  'a normalized formula': normalize(formula(multiply(disc(middle, 40), add(2, wave(x, 9, 1))))),
  "a user's discs": ownBlobs(60, 128),
  "a user's shape with holes in its domain": own(
    '(x, y) => Math.sqrt(Math.sin(x / 9) + Math.cos(y / 7)) - 0.8',
  )(),
  'varying colours': smoothUnion(
    [
      circle({ center: [40, 64], radius: 34, color: [divide(x, 80), 0.2, divide(y, 128), 1] }),
      box({ center: [95, 64], size: 44, color: [0, divide(fieldValue(spike), -10), 1, 0.8] }),
    ],
    12,
  ),
};
