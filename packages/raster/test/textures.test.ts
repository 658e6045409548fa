import { box } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { group, layer, texture } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { rasterize, rasterizeAsync } from '../src/index.ts';

const everywhere = box({ size: 1e5 });
const filled = (image, options = {}) => layer(everywhere, { fill: { type: 'image', image, ...options } });
const view = (width, height, params = {}) => ({
  width,
  height,
  bounds: [-width / 2, -height / 2, width / 2, height / 2],
  params,
});

function imageOf(width, height, colorAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) data.set(colorAt(at % width, Math.floor(at / width)), 4 * at);
  return { data, width, height };
}

const grey = (level) => [level, level, level, 255];
const reds = ({ data }) => [...data.filter((_, at) => at % 4 === 0)];
const worst = (a, b) => Math.max(...Array.from(a, (value, at) => Math.abs(value - b[at])));

describe('a texture', () => {
  const photo = filled(texture('photo'));

  test('shows nothing until it is supplied, and then one pixel to a unit, as its bytes are at each call', () => {
    expect(Math.max(...rasterize(photo, view(4, 2)).data)).toBe(0);
    for (const [width, height] of [
      [4, 2],
      [3, 5],
    ]) {
      const image = imageOf(width, height, (x, y) => [60 * x, 50 * y, 7, 255 - 60 * x]);
      expect(rasterize(photo, view(width, height, { photo: image })).data).toEqual(image.data);
      image.data[2] = 200;
      expect(rasterize(photo, view(width, height, { photo: image })).data).toEqual(image.data);
    }
  });

  test('shows its default when it is left out', () => {
    const image = imageOf(2, 1, (x) => grey(90 * x));
    const drawing = filled(texture('photo', image));
    expect(reds(rasterize(drawing, view(2, 1, { photo: imageOf(1, 1, () => grey(5)) })))).toEqual([5, 5]);
    expect(reds(rasterize(drawing, view(2, 1)))).toEqual([0, 90]);
  });

  test('reaches a blurred group, and workers get the bytes of the time of the call', async () => {
    const image = imageOf(8, 8, (x, y) => [30 * x, 30 * y, 0, 255]);
    const draw = (given) =>
      group([filled(given, { size: 300 }), group([filled(given)], { blur: 2, opacity: 0.5 })]);
    const expected = rasterize(draw(image), view(300, 40));
    const drawn = rasterizeAsync(draw(texture('photo')), view(300, 40, { photo: image }), { workers: 1 });
    image.data.fill(0);
    expect(worst((await drawn).data, expected.data)).toBe(0);
  });

  test("can't be a GPUTexture", () => {
    const given = { width: 1, height: 1, createView() {} };
    expect(() => rasterize(photo, view(1, 1, { photo: given }))).toThrow(/texture "photo" is a GPUTexture/);
  });
});

describe('a shrunk image', () => {
  test('is the mean of the pixels under each of its own, weighted by alpha', () => {
    const random = seededRandom(3);
    const image = imageOf(32, 16, () => [0, 0, 0, 0].map(() => 255 * random()));
    for (const [across, down] of [
      [2, 2],
      [8, 8],
      [8, 1],
      [2, 16],
    ]) {
      const [width, height] = [32 / across, 16 / down];
      const expected = imageOf(width, height, (x, y) => {
        const sum = [0, 0, 0, 0];
        for (let at = 0; at < across * down; at++) {
          const first = 4 * (32 * (y * down + Math.floor(at / across)) + x * across + (at % across));
          for (const channel of [0, 1, 2])
            sum[channel] += image.data[first + channel] * image.data[first + 3];
          sum[3] += image.data[first + 3];
        }
        return sum.map((total, channel) => total / (channel < 3 ? sum[3] : across * down));
      });
      const drawn = rasterize(filled(image, { size: [width, height] }), view(width, height));
      expect(worst(drawn.data, expected.data), `${across} × ${down}`).toBeLessThanOrEqual(1);
    }
  });

  test('does not shimmer as it moves, turns and shrinks', () => {
    const random = seededRandom(4);
    const checks = imageOf(90, 62, (x, y) => grey(255 * ((x + y) % 2)));
    for (let trial = 0; trial < 20; trial++) {
      const fill = { center: [random(), random()], wrap: 'repeat', filter: trial % 2 ? 'linear' : 'nearest' };
      const scale = 0.5 ** (1 + 8 * random());
      const drawn = rasterize(group([filled(checks, fill)], { scale, rotation: random() }), view(12, 12));
      expect(worst(reds(drawn), Array(144).fill(127.5))).toBeLessThan(3);
    }
  });

  test('keeps its mean and its last row and column when its sides are odd', () => {
    const image = imageOf(7, 5, (x, y) => grey(x === 6 || y === 4 ? 255 : 0));
    expect(reds(rasterize(filled(image, { size: 0.1 }), view(1, 1)))[0]).toBeCloseTo((255 * 11) / 35, -0.4);
  });

  test('may be a photo of 2560 × 1707', () => {
    const [width, height] = [2560, 1707];
    const data = new Uint8ClampedArray(4 * width * height).fill(255);
    data.fill(0, 0, data.length / 2);
    const drawn = rasterize(filled({ data, width, height }, { size: [24, 16] }), view(24, 16));
    expect([drawn.data[3], drawn.data.at(-1)]).toEqual([0, 255]);
  });
});
