import { paintArguments } from '../paint/arguments.ts';
import { BLEND_FAMILIES } from '../paint/blend-modes.ts';
import { LAYER } from '../paint/declarations.ts';
import type { LayerOptions } from '../paint/effects.ts';
import { type PaintStep, step } from './kinds.ts';

/** The step that joins the `ink` of a layer or a group to the picture. */
export function joinStep(options: Pick<LayerOptions, 'opacity' | 'blendMode'>): PaintStep {
  const { blendMode = 'normal' } = options;
  const opacity = paintArguments(LAYER.opacity, options.opacity);
  if (blendMode === 'normal') return step('over', { opacity });
  const families: Record<keyof typeof BLEND_FAMILIES, readonly string[]> = BLEND_FAMILIES;
  const kinds = Object.keys(families) as (keyof typeof families)[];
  const [kind] = kinds.filter((name) => families[name].includes(blendMode));
  return step(kind, { opacity, mode: [families[kind].indexOf(blendMode)] });
}
