import type { Bounds, Field, Params } from '@isofield/field';
import { checkNames, checkNumber, checkPositive } from '@isofield/field/internal/checks';
import { type Drawing, footprint } from '@isofield/scene';
import { checkBounds, checkSceneParams, paramsOf, toScene } from '@isofield/scene/internal/drawings';

/** What `contour` and `contourArcs` take. */
export interface ContourOptions {
  /** The furthest that the result and the true outline may be from each other, in the field's units. */
  readonly tolerance: number;
  /** The value to follow. Default 0, the edge. */
  readonly level?: number;
  /** Keeps only what lies within. A curve that they cut is left open. A field with no end needs them. */
  readonly bounds?: Bounds;
  /** Values by name. A parameter that is left out takes its default. */
  readonly params?: Params;
}

/** Checked options, and the field that they are for. `owner` names the caller in errors. */
export interface Job extends ContourOptions {
  readonly owner: string;
  readonly field: Field;
  readonly level: number;
}

export function toJob(owner: string, drawing: Drawing, options: ContourOptions): Job {
  const field = footprint(drawing);
  checkNames(owner, options, ['tolerance', 'level', 'bounds', 'params']);
  const { bounds, level = 0, params = {} } = options;
  checkSceneParams(toScene(drawing), params);
  if (bounds !== undefined) checkBounds(`${owner}: bounds`, bounds);
  return {
    owner,
    field,
    tolerance: checkPositive(`${owner}: tolerance`, options.tolerance),
    level: checkNumber(`${owner}: level`, {}, level),
    bounds,
    // A scene's paint may have parameters that its footprint does not.
    params: paramsOf(field, params),
  };
}
