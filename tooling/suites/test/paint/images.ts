import { expect } from 'vitest';
import { premultipliedAt } from '../trees/compare.ts';

/** One unit to a pixel, with the origin in the middle. */
export const centred = (width, height = width) => ({
  width,
  height,
  bounds: [-width / 2, -height / 2, width / 2, height / 2],
});

export const channel = ({ data }, which) => Array.from(data.filter((_, index) => index % 4 === which));
export const alphas = (image) => channel(image, 3);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Checks the premultiplied colour, from 0 to 255, of a pixel of width 1 that is centred on a point. */
export async function expectPixel(backend, drawing, [x, y], expected, params = undefined) {
  const bounds = [x - 0.5, y - 0.5, x + 0.5, y + 0.5];
  const actual = premultipliedAt(await backend.toImage(drawing, { width: 1, height: 1, bounds, params }), 0);
  // Colour and alpha are each rounded to 8 bits.
  if (actual.some((value, at) => !(Math.abs(value - expected[at]) <= 1))) expect(actual).toEqual(expected);
}

/** Checks that `line(angle, center)`, which is 0.2 px wide, has its true ink and no gaps at 8 angles and 16 offsets. */
export async function expectTrueInk(backend, line) {
  for (let turn = 0; turn < 8; turn++) {
    // A line at this angle crosses every column, or else every row.
    const angle = (turn * Math.PI) / 8;
    const isSteep = Math.abs(Math.tan(angle)) > 1.001;
    const perPixel = 0.2 / Math.abs(isSteep ? Math.sin(angle) : Math.cos(angle));
    for (let offset = 0; offset < 16; offset++) {
      const center = isSteep ? [offset / 16, 0] : [0, offset / 16];
      const viewport = isSteep ? centred(40, 32) : centred(32, 40);
      const ink = alphas(await backend.toImage(line(angle, center), viewport));
      const lanes = Array(32).fill(0);
      for (const [pixel, alpha] of ink.entries())
        lanes[isSteep ? Math.floor(pixel / 40) : pixel % 32] += alpha / 255;
      const where = `at ${turn}π/8, offset ${offset}/16`;
      expect(Math.abs(sum(lanes) / (32 * perPixel) - 1), where).toBeLessThan(0.1);
      expect(Math.min(...lanes), where).toBeGreaterThan(perPixel / 2);
    }
  }
}
