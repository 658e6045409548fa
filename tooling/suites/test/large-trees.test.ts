import {
  box,
  circle,
  instances,
  intersect,
  invert,
  rotate,
  smoothSubtract,
  smoothUnion,
  subtract,
  union,
} from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { scene } from '@isofield/scene';
import { beforeAll, describe, expect, test } from 'vitest';
import { createBackends } from './trees/backends.ts';
import { expectColors, expectSamePicture, expectValues } from './trees/compare.ts';

const random = seededRandom(5);
const packed = (length, low, high) => Float32Array.from({ length }, () => low + (high - low) * random());
const COLORS = ['tomato', 'teal', 'gold'];
const viewport = { width: 32, height: 24, bounds: [-16, -12, 16, 12] };

function grow(steps, step) {
  let field = circle({ radius: 9, color: 'navy' });
  for (let index = 0; index < steps; index++) field = step(field, index);
  return field;
}

const dot = (index, spread, radius) =>
  circle({ center: [...packed(2, -spread, spread)], radius, color: COLORS[index % 3] });

const fields = {
  '5,000 shapes piled on one tile': smoothUnion(
    [
      instances(circle, {
        center: packed(10_000, 2, 6),
        radius: packed(5000, 1, 3),
        color: packed(20_000, 0, 1),
      }),
    ],
    2,
  ),
  'an intersection of 500': intersect([
    instances(box, { rotation: packed(500, 0, 3), size: packed(1000, 15, 30) }),
  ]),
  '500 holes cut one by one': grow(500, (field, index) => subtract(field, dot(index, 40, 1.5))),
  'nesting 200 deep on the left': grow(100, (field, index) =>
    rotate(smoothUnion([field, dot(index, 40, 2)], 1 + index / 99), 0.1),
  ),
  'nesting 200 deep on the right': grow(100, (field, index) =>
    smoothUnion(
      [dot(index, 12, 1), smoothSubtract(box({ size: [26, 20 - index / 20] }), invert(field), 1)],
      1,
    ),
  ),
};

const longUnion = grow(100_000, (field, index) => union([field, dot(index, 1000, 2)]));

const { usual, unpruned, compileFor } = createBackends();
compileFor(Object.values(fields));

describe.each(Object.entries(fields))('%s', (_, field) => {
  let whole;
  beforeAll(async () => {
    whole = await unpruned.toImage(field, viewport);
  });

  test.each(Object.entries(usual))('is drawn and sampled on the %s', async (_, backend) => {
    const image = await backend.toImage(field, viewport);
    expectSamePicture(image, whole);
    expectColors(image, field, viewport, 5);
    expectValues(await backend.sample(field, viewport), field, viewport, { step: 5 });
  });
});

describe.each(Object.entries(usual))('%s', (_, backend) => {
  test('draws a union built in 100,000 steps', async () => {
    const grid = await backend.sample(longUnion, viewport);
    expectValues(grid, longUnion, viewport, { step: 37 });
    const { data } = await backend.toImage(longUnion, viewport);
    const wrong = grid.data.filter(
      (value, pixel) => Math.abs(value) > Math.SQRT1_2 && data[4 * pixel + 3] !== (value < 0 ? 255 : 0),
    );
    expect(wrong).toHaveLength(0);
  });

  test('draws 300 layers in order', async () => {
    const drawing = scene(Array.from({ length: 300 }, (_, index) => dot(index, 60, 6)));
    expectColors(await backend.toImage(drawing, viewport), drawing, viewport, 3);
  });

  test('draws the longest side, and names the limit past it', async () => {
    const wide = { width: 16_384, height: 1, bounds: [-8192, 0, 8192, 1] };
    const field = circle({ center: [8000, 0], radius: 50 });
    expectValues(await backend.sample(field, wide), field, wide, { step: 13 });
    await expect(async () => backend.toImage(field, { ...wide, width: 16_385 })).rejects.toThrow(
      /limit of 16384/,
    );
  });
});
