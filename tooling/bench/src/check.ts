import { evaluate, type Field } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import type { Grid, RGBAImage, Viewport } from '@isofield/scene';

/**
 * Checks 10,000 seeded pixels against `evaluate`, or as many as fit in `seconds`: the grid's value and, away from
 * the edge, whether the image is filled. Throws at the first that is wrong, and otherwise returns their number.
 */
export function checkPixels(
  field: Field,
  viewport: Viewport,
  seconds: number,
  grid: Grid,
  image?: RGBAImage,
): number {
  const { width, height, bounds, params } = viewport;
  const span = bounds[2] - bounds[0];
  const random = seededRandom(1);
  const deadline = performance.now() + 1000 * seconds;
  let checked = 0;
  do {
    const pixel = Math.floor(random() * width * height);
    const x = bounds[0] + (((pixel % width) + 0.5) * span) / width;
    const y = bounds[1] + ((Math.floor(pixel / width) + 0.5) * (bounds[3] - bounds[1])) / height;
    const expected = evaluate(field, x, y, params);
    if (!(Math.abs(grid.data[pixel] - expected) <= 1e-6 * span)) {
      throw new Error(`At (${x}, ${y}) the value is ${grid.data[pixel]}, but evaluate gives ${expected}`);
    }
    const alpha = image?.data[4 * pixel + 3];
    if (image && Math.abs(expected) > (Math.SQRT1_2 * span) / width && alpha !== (expected < 0 ? 255 : 0)) {
      throw new Error(`At (${x}, ${y}) alpha is ${alpha}, but evaluate gives ${expected}`);
    }
  } while (++checked < 10_000 && performance.now() < deadline);
  return checked;
}

/** Throws unless 10,000 seeded pixels of two images are within 2/255 of each other, premultiplied. */
export function checkSamePicture(image: RGBAImage, expected: RGBAImage): void {
  const random = seededRandom(1);
  const premultiplied = ({ data }: RGBAImage, at: number) =>
    at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255;
  for (let checked = 0; checked < 10_000; checked++) {
    const pixel = Math.floor(random() * image.width * image.height);
    for (let at = 4 * pixel; at < 4 * pixel + 4; at++) {
      const [own, other] = [premultiplied(image, at), premultiplied(expected, at)];
      if (Math.abs(own - other) > 2) throw new Error(`Pixel ${pixel} has ${own}, but the CPU gives ${other}`);
    }
  }
}
