import { type Argument, isLink } from '../graph/argument.ts';
import { sourceValue } from '../graph/inputs.ts';
import { readArgument } from '../graph/read.ts';
import { isParam, type Params } from '../params/param.ts';
import type { Vec2 } from '../scalar.ts';
import type { Packed } from '../shapes/instances.ts';
import { reject } from '../tree/errors.ts';
import type { Option } from '../tree/option.ts';
import { checkNumber, optionArguments, type Point } from '../tree/options.ts';
import { STEPS, spend } from '../tree/work.ts';

/** The most points in one polygon or polyline. */
export const MAX_POINTS = 100_000;

/** A list of points, or their numbers end to end. A packed parameter may change their number too. */
export type Points = readonly Point[] | Packed;

const POINT: Option = { default: [0, 0], unit: 'length', help: 'One point.' };

/** Checks a `points` option. It gives the x and y of each point, or one x and y that are read from a packed array. */
export function pointArguments(owner: string, points: unknown): Argument[] {
  const subject = `${owner}: points`;
  if (Array.isArray(points)) {
    checkCount(subject, points.length);
    return Array.from(points, (point, index) => optionArguments(`${subject}[${index}]`, POINT, point)).flat();
  }
  const numbers = isParam(points) ? points.value : points;
  if (!(numbers instanceof Float32Array)) reject(subject, 'a list of [x, y], or a Float32Array', points);
  for (const [index, number] of numbers.entries()) checkNumber(`${subject}[${index}]`, POINT, number);
  return [0, 1].map((offset) => ({
    kind: 'link',
    source: points as Packed,
    offset,
    stride: 2,
    range: POINT,
  }));
}

/** The present points, with none the same as the one before it. */
export function readPoints(owner: string, args: readonly Argument[], params: Params | undefined): Vec2[] {
  const [first = 0] = args;
  const packed = isLink(first) && first.stride > 0 ? (sourceValue(first, params) as Float32Array) : undefined;
  const { length } = packed ?? args;
  if (length % 2 !== 0) reject(`${owner}: the length of points`, 'a multiple of 2', length);
  checkCount(`${owner}: points`, length / 2);
  spend(STEPS.point * (length / 2));
  const points: Vec2[] = [];
  for (let index = 0; index < length / 2; index++) {
    const at = packed ? 0 : 2 * index;
    const [x, y] = [readArgument(args[at], params, index), readArgument(args[at + 1], params, index)];
    if (x !== points.at(-1)?.[0] || y !== points.at(-1)?.[1]) points.push([x, y]);
  }
  return points;
}

function checkCount(subject: string, count: number): void {
  if (count > MAX_POINTS) throw new RangeError(`${subject}: ${count} are past the limit of ${MAX_POINTS}`);
}
