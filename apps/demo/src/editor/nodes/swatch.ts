// The picture of a value that varies: a colour as it is, a number in grey, and a point in red and green.
import { type Bounds, box, type Color, evaluate, type Point, repeat, type Scalar } from '@isofield/field';
import { abs, add, divide, mix, negate, step, xOf, yOf } from '@isofield/field/animate';
import { formula } from '@isofield/field/spatial';
import { layer, type Scene, scene } from '@isofield/scene';
import { extentOf, toAspect } from '../canvas/extent.ts';
import { type Output, sceneOf, timeFor, typeOf } from '../graph/outputs.ts';

/** How far up and down a value that reads no field is shown. A small picture shows less, or patterns would fade. */
const REACH = 78;
/** The copies that a value which follows the cell is shown in. */
const CELLS = { spacing: 34, count: [9, 5] } as const;
/** A value's range is found from this many places. */
const SAMPLES = 100;
/** Greater sizes, as at a pole or of an empty field, are left out of that range. */
const GREATEST = 1e9;

/** The first field that a value reads. */
function fieldReadBy(output: Output, seen = new Set<Output>()): Output | undefined {
  if (output.type === 'field') return output;
  for (const input of output.inputs) {
    const found =
      input.kind.group === 'value' && (!input.varies || seen.has(input))
        ? undefined
        : fieldReadBy(input, seen.add(input));
    if (found) return found;
  }
  return undefined;
}

function viewOf(output: Output, time: number, width: number, height: number): Bounds {
  const withinCells = (CELLS.spacing * CELLS.count[0] * height) / width / 2;
  const reach = Math.min(REACH, output.needsCell ? withinCells : height);
  const read = output.needsCell ? undefined : fieldReadBy(output);
  const picture = read && sceneOf(read);
  return (picture && extentOf(picture, [time], 0.3)) ?? [0, -reach, 0, reach];
}

/** The greatest size of some numbers over a box, roughly, or 1 if that is more. */
function greatestOf(numbers: readonly Scalar[], { needsCell }: Output, box: Bounds, time: number): number {
  const sizes = numbers.flatMap((number) => {
    // Copies are united, which takes the least of their values.
    const one = formula(negate(abs(number)));
    const field = needsCell ? repeat(one, CELLS) : one;
    const [params, count] = [timeFor(field, time), needsCell ? SAMPLES / 10 : SAMPLES];
    return Array.from({ length: count }, (_, index) => {
      // Steps of the golden ratio don't meet a regular pattern at the same phase everywhere.
      const [across, down] = [(index * 0.618034) % 1, (index + 0.5) / count];
      return -evaluate(field, box[0] + across * (box[2] - box[0]), box[1] + down * (box[3] - box[1]), params);
    });
  });
  return Math.max(1, ...sizes.filter((size) => size < GREATEST));
}

/** Black is 0 and white is 1, or the greatest size in view if that is more. Below 0 it is blue. */
function colorOf(output: Output, view: Bounds, time: number): Color {
  if (typeOf(output) === 'color') return output.value as Color;
  const point = output.value as Point;
  const numbers = typeOf(output) === 'point' ? [xOf(point), yOf(point)] : [output.value as Scalar];
  const full = greatestOf(numbers, output, view, time);
  if (numbers.length > 1) {
    const [red, green] = numbers.map((number) => add(0.5, divide(number, 2 * full)));
    return [red, green, 0.5, 1];
  }
  const share = divide(numbers[0], full);
  return mix(mix('#0c1f52', '#4d9bff', negate(share)), mix('#000000', '#ffffff', share), step(0, share));
}

/** A value painted over a box, and some way past it. */
export function swatchOver(output: Output, view: Bounds, time: number): Scene {
  const [left, top, right, bottom] = view;
  const color = colorOf(output, view, time);
  const sheet = box({ size: [3 * Math.max(-left, right), 3 * Math.max(-top, bottom)] });
  return scene([
    output.needsCell ? repeat(box({ size: CELLS.spacing, color }), CELLS) : layer(sheet, { fill: color }),
  ]);
}

export function swatchOf(output: Output, time: number, width: number, height: number) {
  const bounds = toAspect(viewOf(output, time, width, height), width, height);
  const picture = swatchOver(output, bounds, time);
  return { picture, viewport: { width, height, bounds, params: timeFor(picture, time) } };
}
