import type { Bounds, Field, Params } from '@isofield/field';
import { checkNames, checkNumber, reject } from '@isofield/field/internal';
import { type Drawing, silhouette } from '@isofield/scene';
import { checkSceneParams, paramsOf, toScene } from '@isofield/scene/internal';

/** What `contour` and `contourArcs` take. */
export interface ContourOptions {
  /** The furthest that the result and the true outline may be from each other, in the field's units. */
  readonly tolerance: number;
  /** The value to follow. Default 0, the edge. */
  readonly level?: number;
  /** Keeps only what lies within. A curve that they cut is left open. A field with no end needs them. */
  readonly bounds?: Bounds;
  readonly params?: Params;
}

/** Checked options, and the field that they are for. `owner` names the caller in errors. */
export interface Job extends ContourOptions {
  readonly owner: string;
  readonly field: Field;
  readonly level: number;
}

export function checkPositive(subject: string, value: unknown): number {
  if (typeof value !== 'number' || !(value > 0 && value < Infinity))
    reject(subject, 'a number above 0', value);
  return value;
}

export function checkBounds(subject: string, box: Bounds | undefined): Bounds | undefined {
  if (box === undefined) return undefined;
  const isBox = Array.isArray(box) && box.length === 4 && box.every(Number.isFinite);
  if (isBox && box[0] < box[2] && box[1] < box[3]) return box;
  return reject(subject, '[minX, minY, maxX, maxY], with each max above its min', box);
}

export function toJob(owner: string, drawing: Drawing, options: ContourOptions): Job {
  const field = silhouette(drawing);
  checkNames(owner, options, ['tolerance', 'level', 'bounds', 'params']);
  const { bounds, level = 0, params = {} } = options;
  checkSceneParams(toScene(drawing).params, params);
  return {
    owner,
    field,
    tolerance: checkPositive(`${owner}: tolerance`, options.tolerance),
    level: checkNumber(`${owner}: level`, {}, level),
    bounds: checkBounds(`${owner}: bounds`, bounds),
    // A scene's paint may have parameters that its silhouette does not.
    params: paramsOf(field, params),
  };
}
