import { mix } from '@isofield/field/internal';
import { imageTexels } from '@isofield/field/internal/kernels';
import type { Vec3 } from '@isofield/field/math';
import { IMAGE, RADIAL, SOURCE, Source, Stop } from '@isofield/scene/internal';
import { PLANE, POINTS, SOURCE_POINTS } from '../machine/memory.ts';
import type { Walker } from '../walk/walker.ts';

/** A colour's four numbers. */
export function colorAt(numbers: readonly number[], at: number): number[] {
  return numbers.slice(at, at + 4);
}

/**
 * Writes the colours of the `SOURCE` at `source` in `numbers` to the planes from `out` on. `field` holds the value
 * and its gradient. The shapes' own colours are taken to be there already.
 */
export function paintSource(
  walker: Walker,
  numbers: readonly number[],
  source: number,
  field: number,
  out: number,
  count: number,
): void {
  const { run } = walker.machine;
  const { center, step, distanceScale } = walker.program.view;
  const kind = numbers[source + SOURCE.at.kind];
  const [first, second] = numbers.slice(source + SOURCE.at.shape, source + SOURCE.words);
  const data = source + SOURCE.words;
  if (kind === Source.shapes) return;
  if (kind === Source.color) {
    run.fillColor(count, out, ...colorAt(numbers, data));
    return;
  }
  if (kind === Source.distance) {
    run.paintDistanceBands(
      count,
      out,
      field,
      first || distanceScale,
      second,
      ...numbers.slice(data, data + 12),
    );
    return;
  }

  const [x, y] = center.map((own, axis) => own - numbers[source + SOURCE.at.origin + axis]);
  const pixel = Math.max(...step);
  run.sourcePoints(count, SOURCE_POINTS, POINTS, x, y, ...step);
  if (kind === Source.image) {
    paintImage(walker, numbers.slice(data, data + IMAGE.words), [first, second], out, count);
    return;
  }
  const end = data + numbers[source + SOURCE.at.count] * Stop.words;
  // Positions take the points' place.
  if (kind === Source.linear) run.gradientLinear(count, SOURCE_POINTS, SOURCE_POINTS, first, second, pixel);
  else if (kind === Source.radial) {
    const radial = numbers.slice(end, end + RADIAL.words);
    run.gradientRadial(count, SOURCE_POINTS, SOURCE_POINTS, first, second, ...radial, pixel);
  } else if (kind === Source.conic) run.gradientConic(count, SOURCE_POINTS, SOURCE_POINTS, first, pixel);
  else run.gradientRamp(count, SOURCE_POINTS, field, first, second);
  run.fillColor(count, out, ...colorAt(numbers, data + Stop.color));
  for (let at = data + Stop.words; at < end; at += Stop.words) {
    const [previous, next] = [numbers[at - Stop.words + Stop.position], numbers[at + Stop.position]];
    run.gradientStop(count, out, out, SOURCE_POINTS, previous, next, ...colorAt(numbers, at + Stop.color));
  }
}

/** Lane by lane, since a batch can't look anything up. */
function paintImage(walker: Walker, image: number[], size: number[], out: number, count: number): void {
  const { floats } = walker.machine;
  const { tables, view } = walker.program;
  const texels = tables.get(image[IMAGE.at.texels]) as Float32Array;
  const [width, height] = image.slice(IMAGE.at.size);
  const isNearest = image[IMAGE.at.isNearest] !== 0;
  const repeats = image[IMAGE.at.repeats] !== 0;
  const across: Vec3 = [0, 0, 0];
  const down: Vec3 = [0, 0, 0];
  const premultiplied = (column: number, row: number, channel: number) => {
    const at = 2 * (row * width + column);
    const byte = (texels[at + (channel >> 1)] >> (8 * (channel & 1))) & 255;
    return (byte * (channel === 3 ? 255 : texels[at + 1] >> 8)) / (255 * 255);
  };
  const alongRow = (row: number, channel: number) =>
    mix(premultiplied(across[0], row, channel), premultiplied(across[1], row, channel), across[2]);
  for (let lane = 0; lane < count; lane++) {
    imageTexels(floats[SOURCE_POINTS + lane], size[0], width, view.step[0], isNearest, repeats, across);
    imageTexels(
      floats[SOURCE_POINTS + PLANE + lane],
      size[1],
      height,
      view.step[1],
      isNearest,
      repeats,
      down,
    );
    for (let channel = 0; channel < 4; channel++)
      floats[out + channel * PLANE + lane] = mix(
        alongRow(down[0], channel),
        alongRow(down[1], channel),
        down[2],
      );
  }
}
