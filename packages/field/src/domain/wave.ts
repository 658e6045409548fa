import { WarpEvaluator } from '../evaluation/warp.ts';
import type { Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import type { Scalar } from '../tree/options.ts';
import { shearStretch } from './motions.ts';
import { warp } from './warp.ts';
import { padded } from './warp-bounds.ts';

/**
 * Moves each column up or down by a sine of x.
 * @kernel
 * @vector p x y
 */
export function opWave(
  x: number,
  y: number,
  amplitude: number,
  wavelength: number,
  phase: number,
  out: Vec2,
): void {
  out[0] = x;
  out[1] = y - amplitude * Math.sin((2 * Math.PI * x) / wavelength - phase);
}

/**
 * A wave is a shear, at most as steep as the sine.
 * @kernel
 */
export function waveSpread(
  _x: number,
  _y: number,
  reach: number,
  amplitude: number,
  wavelength: number,
  _phase: number,
): number {
  return reach * shearStretch((2 * Math.PI * amplitude) / wavelength);
}

export const waveDefinition: WarpDefinition = {
  type: 'warp',
  evaluator: WarpEvaluator,
  name: 'wave',
  help: 'Ripples a field up and down.',
  options: {
    amplitude: { default: 5, min: 0, unit: 'length', help: 'The furthest that anything moves.' },
    wavelength: { default: 40, min: 1e-6, unit: 'length', help: 'From one crest to the next.' },
    phase: {
      default: 0,
      optional: true,
      unit: 'angle',
      help: 'Moves the crests right, by a wavelength for each turn.',
    },
  },
  kernel: opWave,
  spread: waveSpread,
  bounds: (box, amplitude) => padded(box, 0, amplitude),
};

/** What {@link wave} takes. */
export interface WaveOptions {
  /** The furthest that anything moves. */
  readonly amplitude: Scalar;
  /** From one crest to the next. */
  readonly wavelength: Scalar;
  /** Moves the crests right, by a wavelength for each 2π. Default 0. */
  readonly phase?: Scalar;
}

/** Ripples a field up and down, by a sine of x. */
export function wave(field: Field, options: WaveOptions): Field {
  return warp(waveDefinition, field, options);
}
