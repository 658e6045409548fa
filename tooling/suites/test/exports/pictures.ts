import { rasterize, sample } from '@isofield/raster';
import { layer, silhouette } from '@isofield/scene';
import { parseColor } from '@isofield/scene/internal/drawings';
import { expect } from 'vitest';
import { premultipliedAt } from '../trees/compare.ts';
import { ownParams } from '../trees/reference.ts';

/** What each uniform is under some parameters, by its name in the engine. */
export function uniformValues({ uniforms }, params = {}, convertColor = (color) => color) {
  return Object.fromEntries(
    uniforms.map(({ param, name, kind, value }) => {
      const given = Object.hasOwn(params, param) ? params[param] : value;
      return [name, kind === 'color' ? convertColor([...parseColor(param, given)]) : [given].flat()];
    }),
  );
}

const mapColors = (change) => (pixels) => pixels.map((value, at) => (at % 4 === 3 ? value : change(value)));
export const toLinear = mapColors((value) =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
);
export const toSrgb = mapColors((value) =>
  value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055,
);

/** For each pixel, how far straight floats are from an image, in 255ths of premultiplied colour. Largest first. */
export function differences(pixels, image) {
  return Array.from({ length: image.width * image.height }, (_, pixel) => {
    const alpha = pixels[4 * pixel + 3];
    const errors = premultipliedAt(image, pixel).map((expected, at) =>
      Math.abs(255 * pixels[4 * pixel + at] * (at < 3 ? alpha : 1) - expected),
    );
    return errors.some(Number.isNaN) ? Infinity : Math.max(...errors);
  }).sort((a, b) => b - a);
}

/**
 * A pixel whose centre is on a crease may take the other side's slope, and a software GPU's sines are rough.
 * So 1 pixel in 200 may be off by more than 3 in 255, and none by more than 64.
 */
export function expectPicture(pixels, drawing, viewport) {
  const image = rasterize(drawing, viewport);
  expect(new Set(new Uint32Array(image.data.buffer)).size, 'colours in the picture').toBeGreaterThan(8);
  const sorted = differences(pixels, image);
  expect(sorted[Math.floor(sorted.length / 200)], 'the 99.5th percentile').toBeLessThanOrEqual(3);
  expect(sorted[0], 'the worst pixel').toBeLessThanOrEqual(64);
}

export function expectMask(pixels, drawing, viewport) {
  const field = silhouette(drawing);
  const asAlpha = pixels.map((_, at) => (at % 4 === 3 ? pixels[at - 3] : 1));
  expectPicture(asAlpha, layer(field, { fill: 'white' }), {
    ...viewport,
    params: ownParams(field, viewport.params),
  });
}

export function expectDistances(pixels, drawing, viewport) {
  const field = silhouette(drawing);
  const { data } = sample(field, { ...viewport, params: ownParams(field, viewport.params) });
  const worst = Math.max(...Array.from(data, (value, pixel) => Math.abs(pixels[4 * pixel] - value)));
  // GLSL lets a sine be off by 2⁻¹¹, which moves a point 100 units out by 0.05.
  expect(worst).toBeLessThan(0.05);
}

/** The pictures of outputs 0, 1 and 2. */
export function expectOutputs([color, mask, distance], drawing, viewport) {
  expectPicture(color, drawing, viewport);
  expectMask(mask, drawing, viewport);
  expectDistances(distance, drawing, viewport);
}
