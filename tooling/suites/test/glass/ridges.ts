// Ridges, beside the same picture drawn eight times as large and averaged.
import { box, circle, star, union } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { group, layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { premultipliedAt } from '../trees/compare.ts';

const VIEW = { width: 32, height: 32, bounds: [-16, -16, 16, 16] };
const FINE = 8;

const bevel = { width: 60, profile: 'straight', steepness: 1, highlight: 'white', shade: 'black' };
const roof = (rotation) => box({ center: [0.3, -0.2], size: [70, 50], rotation });
const ruler = layer(box({ size: 400 }), {
  fill: { type: 'linear', from: [-24, -20], to: [24, 20], colors: ['black', 'white'] },
});

/** The view is within each shape, and on its slopes. */
export const RIDGES = {
  'a roof': layer(roof(0), { fill: 'red', bevel }),
  'a turned roof': layer(roof(0.4), { fill: 'black', bevel }),
  'a star': layer(star({ radius: 70, innerRadius: 40, rotation: 0.1 }), { fill: 'gold', bevel }),
  'a valley': layer(union([-20, 21].map((x) => circle({ center: [x, x / 4], radius: 45 }))), {
    fill: 'teal',
    bevel,
  }),
  'a normal map in a scaled group': group([layer(roof(1), { bevel: { ...bevel, output: 'normal' } })], {
    scale: 2,
  }),
  glass: scene([ruler, layer(roof(0.4), { backdrop: { refraction: 40, width: 100 } })]),
};

export function testRidges({ toImage }) {
  test.each(Object.entries(RIDGES))('the ridges of %s are antialiased', async (_, drawing) => {
    const fine = rasterize(drawing, { ...VIEW, width: 32 * FINE, height: 32 * FINE });
    const image = await toImage(drawing, VIEW);
    const [errors, pointErrors] = [[], []];
    for (let pixel = 0; pixel < 32 * 32; pixel++) {
      const corner = FINE * (Math.floor(pixel / 32) * 32 * FINE + (pixel % 32));
      const samples = Array.from({ length: FINE * FINE }, (_, at) =>
        premultipliedAt(fine, corner + Math.floor(at / FINE) * 32 * FINE + (at % FINE)),
      );
      const mean = [0, 1, 2].map(
        (channel) => samples.reduce((sum, color) => sum + color[channel], 0) / samples.length,
      );
      const errorOf = (color) => Math.max(...mean.map((level, channel) => Math.abs(level - color[channel])));
      errors.push(errorOf(premultipliedAt(image, pixel)));
      pointErrors.push(errorOf(samples[(FINE / 2) * (FINE + 1)]));
    }
    // One sample to a pixel is jagged. Only the pixels where three slopes meet may be nearly as far off.
    const worst = (list) =>
      list
        .toSorted((a, b) => b - a)
        .slice(3, 23)
        .reduce((sum, error) => sum + error) / 20;
    expect(worst(pointErrors)).toBeGreaterThan(10);
    expect(worst(errors)).toBeLessThan(worst(pointErrors) / 2);
  });
}
