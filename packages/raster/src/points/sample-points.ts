import type { Params } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import { FAR } from '@isofield/field/internal/geometry';
import type { Drawing } from '@isofield/scene';
import { machineFor } from '../machine/machine.ts';
import { type BackendOptions, checkOptions, outputArray } from '../options.ts';
import { resolve } from '../program/resolve.ts';
import { Walker } from '../walk/walker.ts';
import { evaluateScattered } from './scatter.ts';

/** Points packed as `[x0, y0, x1, y1, …]`. */
export type PackedPoints = Float32Array | Float64Array | readonly number[];

/** What {@link samplePoints} takes. */
export interface SamplePointsOptions extends BackendOptions {
  /** Values by name. A parameter that is left out takes its default. */
  readonly params?: Params;
  /** Receives the values, in place of a new array. It holds exactly one for each point. */
  readonly into?: Float32Array<ArrayBuffer>;
  /** `true` for gradients too, or the array that receives them, with two numbers for each point. */
  readonly gradients?: boolean | Float32Array<ArrayBuffer>;
}

/** A field at some points, in their order. */
export interface PointSamples {
  /** One for each point, negative inside. */
  readonly values: Float32Array<ArrayBuffer>;
  /** Packed like the points, if they were asked for. On a crease, each is the gradient of one side. */
  readonly gradients?: Float32Array<ArrayBuffer>;
}

/** Of the box around some points, the point nearest to the origin. Measured from there, each is no larger than it was. */
function nearestToOrigin(points: PackedPoints, axis: number): number {
  let [min, max] = [Infinity, -Infinity];
  for (let at = axis; at < points.length; at += 2) {
    const number = points[at];
    if (typeof number !== 'number' || !(Math.abs(number) <= FAR))
      reject(`samplePoints: points[${at}]`, 'a finite number within ±1e18', number);
    if (number < min) min = number;
    if (number > max) max = number;
  }
  return points.length === 0 ? 0 : Math.min(Math.max(0, min), max);
}

/** A field's value and gradient at each of many points. Of a scene, it samples the silhouette. */
export function samplePoints(
  drawing: Drawing,
  points: PackedPoints,
  options: SamplePointsOptions & { readonly gradients: true | Float32Array<ArrayBuffer> },
): Required<PointSamples>;
/** A field's value, and its gradient if asked, at each of many points. Of a scene, it samples the silhouette. */
export function samplePoints(
  drawing: Drawing,
  points: PackedPoints,
  options?: SamplePointsOptions,
): PointSamples;
export function samplePoints(
  drawing: Drawing,
  points: PackedPoints,
  options: SamplePointsOptions = {},
): PointSamples {
  const machine = machineFor(checkOptions('samplePoints', options, ['params', 'gradients']));
  if (!(Array.isArray(points) || ArrayBuffer.isView(points)) || points.length % 2 !== 0)
    reject('samplePoints: points', 'an array with an x and a y for each point', points);
  const [x, y] = [nearestToOrigin(points, 0), nearestToOrigin(points, 1)];
  const values = outputArray('samplePoints: into', Float32Array, points.length / 2, options.into);
  const { gradients: wanted = false, params } = options;
  const gradients =
    wanted === false
      ? undefined
      : outputArray(
          'samplePoints: gradients',
          Float32Array,
          points.length,
          wanted === true ? undefined : wanted,
        );

  // A view whose pixels are world units, and so large that its bounds keep its centre however far out that is.
  const half = 2 ** Math.ceil(Math.log2(Math.max(Math.abs(x), Math.abs(y), 1e-30)));
  const program = resolve(drawing, 'values', {
    width: 2 * half,
    height: 2 * half,
    bounds: [x - half, y - half, x + half, y + half],
    params,
  });
  const fromCenter = new Float32Array(points.length);
  for (let at = 0; at < points.length; at += 2) {
    fromCenter[at] = points[at] - x;
    fromCenter[at + 1] = points[at + 1] - y;
  }
  evaluateScattered(new Walker(machine, program), fromCenter, values, gradients);
  return gradients ? { values, gradients } : { values };
}
