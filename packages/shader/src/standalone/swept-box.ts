// A formula is no distance, so its value far off says nothing of its box. When one is repeated and changes, the shader
// takes one fixed box, which holds it under many settings of its parameters.
import type { Bounds, Param, Params } from '@isofield/field';
import { clamp, enclose, isEmpty } from '@isofield/field/internal/geometry';
import { boxSide, isColorValue } from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';

const SETTINGS = 64;

/** The box is larger by this share of its size, for what lies between the settings. */
const SPARE = 0.05;

/** A parameter with no limit is tried this many times further out, to see that the box no longer follows it. */
const FAR_OUT = [-997.3, 1013.7];

/** Whether a field has a part whose box is found by intervals. */
export const needsSweep = (node: Body): boolean =>
  (node.definition.boxFinder !== undefined && !node.exact) || node.list.some(needsSweep);

const bySides = (at: (side: number) => number): Bounds => [at(0), at(1), at(2), at(3)];

/** A parameter's value. `shareOf` gives each axis a share of the way across its range, or across a span about its default. */
function valueAt({ value, min, max }: Param, shareOf: (axis: number) => number) {
  const numbers = [value as number | number[]].flat().map((own, axis) => {
    const reach = Math.abs(own) + 10;
    const [low, high] = [min > -Infinity ? min : own - reach, max < Infinity ? max : own + reach];
    return clamp(low + shareOf(axis) * (high - low), min, max);
  });
  return typeof value === 'number' ? numbers[0] : (numbers as [number, number]);
}

/** Evenly spread shares, of which about a half are 0 or 1, since most sizes are greatest at an end of a range. */
const shareFor = (setting: number, number: number) =>
  setting < 2 ? setting : clamp(2 * ((setting * Math.sqrt(2 + 5 * number) * Math.PI) % 1) - 0.5, 0, 1);

/** A box around a field for all values of the `changing` parameters. Throws if it grows without limit. */
export function sweptBox(node: Body, changing: readonly Param[], fixed: Params): Bounds {
  const swept = changing.filter(
    ({ value }) => typeof value === 'number' || (Array.isArray(value) && !isColorValue(value)),
  );
  const boxAt = (params: Params) => bySides((side) => boxSide(node, { ...fixed, ...params }, side));
  let box = boxAt({});
  for (let setting = 0; setting < SETTINGS; setting++) {
    const values = swept.map((param, at) => [
      param.name,
      valueAt(param, (axis) => shareFor(setting, 2 * at + axis)),
    ]);
    box = enclose(box, boxAt(Object.fromEntries(values)));
  }
  if (isEmpty(box)) return box;
  const spare = (side: number) => SPARE * (box[2 + (side % 2)] - box[side % 2]) * (side < 2 ? -1 : 1);
  const padded = bySides((side) => box[side] + (Number.isFinite(spare(side)) ? spare(side) : 0));
  for (const param of swept.filter(({ min, max }) => max - min === Infinity)) {
    const boxes = FAR_OUT.map((share) => boxAt({ [param.name]: valueAt(param, () => share) }));
    if (boxes.every((far) => enclose(padded, far).every((end, side) => end === padded[side]))) continue;
    const name = JSON.stringify(param.name.replace(/^#+/, ''));
    throw new RangeError(
      `exportShader: a repeated formula grows or moves without limit as ${name} changes. Give that a min and a max, clamp it, or fix it`,
    );
  }
  return padded;
}
