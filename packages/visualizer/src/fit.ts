import type { Bounds, Params } from '@isofield/field';
import { checkNames, checkNumber } from '@isofield/field/internal/checks';
import type { Drawing } from '@isofield/scene';
import { fitScene, toScene } from '@isofield/scene/internal/drawings';

/** What {@link fitBounds} takes. */
export interface FitBoundsOptions {
  /** Room on each side, as a share of the longer side. Default 0.1. */
  readonly margin?: number;
  /** Those that the drawing lacks are ignored. */
  readonly params?: Params;
}

/** A box around all that a drawing paints, glows and shadows too. Undefined if each layer is empty or endless. */
export function fitBounds(drawing: Drawing, options: FitBoundsOptions = {}): Bounds | undefined {
  checkNames('fitBounds', options, ['margin', 'params']);
  const margin = checkNumber('fitBounds: margin', { min: 0 }, options.margin ?? 0.1);
  return fitScene(toScene(drawing), [options.params ?? {}], margin);
}
