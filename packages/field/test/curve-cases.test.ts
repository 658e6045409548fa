// Small inputs on which the usual closed forms for curves divide by zero. Each answer is worked by hand.
import { describe, expect, test } from 'vitest';
import {
  circleWave,
  cubic,
  drop,
  egg,
  ellipse,
  evaluate,
  type Field,
  heart,
  hyperbola,
  moon,
  orientedVesica,
  parabola,
  parabolaSegment,
  quadratic,
  spiral,
  squircle,
  vesica,
} from '../src/index.ts';

type Case = [name: string, field: Field, x: number, y: number, distance: number];

const cases: Record<string, Case[]> = {
  ellipse: [
    ['that is a circle', ellipse({ radii: [5, 5] }), 10, 0, 5],
    ['that is a circle, at its centre', ellipse({ radii: [5, 5] }), 0, 0, -5],
    ['where its tip curves around', ellipse({ radii: [20, 10] }), 15, 0, -5],
    ['at its centre', ellipse({ radii: [20, 10] }), 0, 0, -10],
    ['on its long axis, nearest to a point off it', ellipse({ radii: [5, 3] }), 2.4, 0, -2.4],
    ['that is a segment', ellipse({ radii: [0, 10] }), 3, 14, 5],
    ['that is a point', ellipse({ radii: 0 }), 3, 4, 5],
  ],
  quadratic: [
    ['that is straight', quadratic({ from: [0, 0], control: [3, 4], to: [6, 8] }), 9, 12, 5],
    ['that doubles back', quadratic({ from: [0, 0], control: [20, 0], to: [0, 0] }), 13, 4, 5],
    ['that starts at rest', quadratic({ from: [0, 0], control: [0, 0], to: [10, 0] }), 1, 5, 5],
    ['that is a point', quadratic({ from: [1, 1], control: [1, 1], to: [1, 1], width: 2 }), 4, 5, 4],
    ['where its apex curves around', quadratic({ from: [-2, 4], control: [0, -4], to: [2, 4] }), 0, 0.5, 0.5],
  ],
  cubic: [
    ['that is straight', cubic({ from: [0, 0], control1: [1, 0], control2: [2, 0], to: [3, 0] }), 6, 4, 5],
    ['past a cusp', cubic({ from: [0, 0], control1: [8, 8], control2: [0, 8], to: [8, 0] }), 7, 10, 5],
    ['that starts at rest', cubic({ from: [0, 0], control1: [0, 0], control2: [0, 0], to: [9, 0] }), 1, 5, 5],
    ['that is a point', cubic({ from: [1, 1], control1: [1, 1], control2: [1, 1], to: [1, 1] }), 4, 5, 5],
  ],
  moon: [
    ['whose bite misses', moon({ radius: 10, biteRadius: 5, biteOffset: 40 }), 15, 0, 5],
    ['whose bite is a hole', moon({ radius: 10, biteRadius: 4, biteOffset: 0 }), 0, 6, -2],
    ['that is swallowed', moon({ radius: 10, biteRadius: 40, biteOffset: 5 }), -7, 4, 5],
    ['between its horns', moon({ radius: 5, biteRadius: 5, biteOffset: 6 }), 6, 0, 5],
  ],
  'a shape at its limit': [
    ['a squircle that is a circle', squircle({ size: 10, exponent: 2 }), 6, 8, 5],
    ['a vesica that is a circle', vesica({ size: [10, 10] }), 6, 8, 5],
    ['a vesica that is a segment', vesica({ size: [0, 10] }), 3, 9, 5],
    ['a vesica whose tips meet', orientedVesica({ from: [1, 1], to: [1, 1], width: 9 }), 4, 5, 5],
    ['a parabola that is a ray', parabola({ focalLength: 0 }), 3, -4, 5],
    ['a flat arch', parabolaSegment({ size: [10, 0] }), 8, -4, 5],
    ['a hyperbola that is a strip', hyperbola({ waist: 4, spread: 0 }), 7, 100, 5],
    ['a hyperbola that is its asymptotes', hyperbola({ waist: 0, spread: Math.PI / 2 }), 2, 0, Math.SQRT2],
    ['a spiral that is a ring', spiral({ radius: 5, innerRadius: 5, turns: 2 }), -6, 8, 5],
    ['a spiral that is a spoke', spiral({ radius: 10, turns: 0 }), 4, 5, 5],
    ['a flat wave', circleWave({ wavelength: 10, height: 0 }), -33, 5, 5],
  ],
  'an upright shape': [
    ["below a heart's point", heart({ size: 100 }), 3, 54, 5],
    ["above a drop's point", drop({ size: [40, 100] }), 3, -54, 5],
    ["above an egg's point", egg({ size: [40, 100], tipRadius: 0 }), 3, -54, 5],
    ['above a wave of semicircles', circleWave({ wavelength: 20, height: 10 }), -14, -8, 5],
  ],
};

describe.each(Object.entries(cases))('%s', (_, rows) => {
  test.each(rows)('%s', (_, field, x, y, distance) => {
    expect(evaluate(field, x, y)).toBeCloseTo(distance, 9);
  });
});
