import type { Bounds } from '../bounds/box.ts';
import { LevelBox } from '../bounds/level-box.ts';
import type { Params } from '../params/param.ts';
import { checkValues } from '../params/present.ts';
import { checkNames } from '../tree/errors.ts';
import { type Field, toNode } from '../tree/node.ts';
import { checkNumber } from '../tree/options.ts';

/** What {@link bounds} takes. */
export interface BoundsOptions {
  /** The box holds every point whose value is at most this. Default 0. */
  readonly level?: number;
  /** Values by name. A parameter that is left out takes its default. */
  readonly params?: Params;
}

/**
 * A box around all points whose value is at most `level`. A side is infinite where the field has no end.
 * A field known to be empty gives `[Infinity, Infinity, -Infinity, -Infinity]`.
 */
export function bounds(field: Field, options: BoundsOptions = {}): Bounds {
  const { body } = toNode('bounds: the first argument', field);
  checkNames('bounds', options, ['level', 'params']);
  const { level = 0, params } = options;
  checkValues('bounds', body, params);
  return [...new LevelBox(params).of(body, checkNumber('bounds: level', {}, level))];
}
