// A shader can't blur a picture ahead of time. It takes a small square of taps from the mipmap whose texels are about
// as large as the blur, with the binomial weights that approach a Gaussian.
import { clamp, hypot, TINY, type Vec2, type Vec3, type Vec4 } from '../../field/src/scalar.ts';
import { gradientOfSlope } from '../../scene/kernels/steps.ts';

const move: Vec2 = [0, 0];

/**
 * One standard deviation along each of the layer's axes, in pixels right and down.
 * @kernel
 * @vector pixel acrossX acrossY downX downY
 */
export function frostAxes(
  blur: number,
  acrossX: number,
  acrossY: number,
  downX: number,
  downY: number,
  out: Vec4,
): void {
  gradientOfSlope(blur, 0, acrossX, downX, acrossY, downY, move);
  out[0] = move[0];
  out[1] = move[1];
  gradientOfSlope(0, blur, acrossX, downX, acrossY, downY, move);
  out[2] = move[0];
  out[3] = move[1];
}

/**
 * The level to read, the deviations from one tap to the next, and the pixels that a lens may leave between its own taps.
 * @kernel
 * @vector axes firstX firstY secondX secondY
 * @vector change acrossU acrossV downU downV
 * @vector texels width height
 */
export function frostPlan(
  firstX: number,
  firstY: number,
  secondX: number,
  secondY: number,
  acrossU: number,
  acrossV: number,
  downU: number,
  downV: number,
  width: number,
  height: number,
  out: Vec3,
): void {
  const inPixels = Math.sqrt(hypot(firstX, firstY) * hypot(secondX, secondY));
  const pixel = Math.sqrt(Math.abs(acrossU * width * (downV * height) - acrossV * height * (downU * width)));
  const deviation = Math.max(inPixels * pixel, TINY);
  const level = Math.log2(Math.max(0.75 * deviation, pixel, 1));
  // A mipmap's texels, and mixing between them, blur a little by themselves.
  const own = (Math.exp(level * Math.LN2 * 2) - Math.max(pixel * pixel, 1)) / 4;
  out[0] = level;
  out[1] = Math.sqrt(clamp(1 - own / Math.max(deviation * deviation, 1e-6), 0, 1));
  out[2] = Math.max(inPixels / 2, 1);
}

function binomial(steps: number): number {
  return steps === 0 ? 0.375 : Math.abs(steps) === 1 ? 0.25 : 0.0625;
}

/**
 * One of five by five taps: its steps along the two axes, and its weight. The first is the middle.
 * @kernel
 */
export function frostTap(index: number, out: Vec3): void {
  const row = Math.floor((index + 0.5) / 5);
  const column = index - 5 * row;
  out[0] = column > 2 ? column - 5 : column;
  out[1] = row > 2 ? row - 5 : row;
  out[2] = binomial(column > 2 ? column - 5 : column) * binomial(row > 2 ? row - 5 : row);
}
