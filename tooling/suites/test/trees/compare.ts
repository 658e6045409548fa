import { evaluate } from '@isofield/field';
import { expect } from 'vitest';
import { gainAt, interiorColor, ownParams, pointOf } from './reference.ts';

/** A picture of nothing agrees with any reference. */
const FEWEST_INKED = 10;

/** However much a field magnifies rounding, that excuses no more than this share of a pixel. */
const MOST_EXCUSED = 0.1;

/** Far from its edge, `normalize` divides by a difference that is mostly rounding. So few points may be off by so much of their value. */
const [MOST_OUTLIERS, OUTLIER_ERROR] = [0.01, 0.05];

/** A pixel of a straight-alpha image, premultiplied: under a faint alpha, straight colour is ill-defined. */
export function premultipliedAt({ data }, pixel) {
  const alpha = data[4 * pixel + 3];
  return [0, 1, 2].map((channel) => (data[4 * pixel + channel] * alpha) / 255).concat(alpha);
}

/** The largest difference of any channel between two images, in whole steps of 1/255, and where it is. */
export function largestDifference(a, b, isExcused = (_column, _row) => false) {
  let worst = { difference: 0, x: 0, y: 0 };
  for (let pixel = 0; pixel < a.width * a.height; pixel++) {
    const other = premultipliedAt(b, pixel);
    const difference = Math.round(
      Math.max(...premultipliedAt(a, pixel).map((value, at) => Math.abs(value - other[at]))),
    );
    if (difference > worst.difference && !isExcused(pixel % a.width, Math.floor(pixel / a.width)))
      worst = { difference, x: pixel % a.width, y: Math.floor(pixel / a.width) };
  }
  return worst;
}

export function expectSamePicture(a, b, steps = 1, name = '', isExcused = undefined) {
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  const { difference, x, y } = largestDifference(a, b, isExcused);
  expect(difference, `${name} at pixel (${x}, ${y})`).toBeLessThanOrEqual(steps);
}

/** Checks every `step`th pixel away from edges against the reference. Some of them must have ink. */
export function expectColors(image, drawing, viewport, step = 7) {
  let inked = 0;
  for (let pixel = 0; pixel < image.width * image.height; pixel += step) {
    const [column, row] = [pixel % image.width, Math.floor(pixel / image.width)];
    const { color: expected, isInked } = interiorColor(drawing, viewport, column, row) ?? {};
    if (!expected) continue;
    const actual = premultipliedAt(image, pixel);
    // Colour and alpha are each rounded to 8 bits.
    if (actual.some((value, channel) => !(Math.abs(value - expected[channel]) <= 1.5))) {
      expect(actual, `pixel (${column}, ${row})`).toEqual(expected);
    }
    if (isInked) inked++;
  }
  expect(inked, 'inked pixels that were compared').toBeGreaterThanOrEqual(FEWEST_INKED);
}

/** Checks every `step`th value of a grid against `evaluate`. An f32 errs in proportion to the view's size. */
export function expectValues(grid, field, viewport, { step = 1, precision = 4e-6, name = '' } = {}) {
  const { bounds } = viewport;
  const span = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1]);
  const pixelSize = span / Math.max(viewport.width, viewport.height);
  const params = ownParams(field, viewport.params);
  expect(grid.data.length).toBe(viewport.width * viewport.height);
  let outliersLeft = Math.floor((MOST_OUTLIERS * grid.data.length) / step);
  for (let pixel = 0; pixel < grid.data.length; pixel += step) {
    const [x, y] = pointOf(viewport, pixel % grid.width, Math.floor(pixel / grid.width));
    const expected = evaluate(field, x, y, params);
    const error = Math.abs(grid.data[pixel] - expected);
    const rounding = precision * (span + Math.abs(expected));
    const isRounding = error <= rounding || error <= rounding * gainAt(field, x, y, params);
    const isNear =
      isRounding &&
      (error <= Math.max(rounding, MOST_EXCUSED * pixelSize) ||
        (error <= OUTLIER_ERROR * Math.abs(expected) && outliersLeft-- > 0));
    // Any two values of the empty field are as good as each other.
    if (!isNear && !(Math.abs(expected) > 1e12 && grid.data[pixel] / expected > 1e-3)) {
      expect(grid.data[pixel], `${name} at (${x}, ${y})`).toBe(expected);
    }
  }
}
