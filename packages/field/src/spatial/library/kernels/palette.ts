import { clamp, type Vec3 } from '../../../scalar.ts';

/**
 * One channel of a cosine palette. It is `high` at whole `turns`, and `low` halfway between.
 * @kernel
 */
export function paletteChannel(turns: number, low: number, high: number): number {
  // A GPU's cosine is only promised within half a turn of 0.
  const swing = Math.cos(2 * Math.PI * (turns - Math.round(turns)));
  return clamp((high + low + (high - low) * swing) / 2, 0, 1);
}

/**
 * A colour whose channels each swing between `low` and `high` as `t` rises, at their own `frequency` and from their
 * own `phase`, both in turns. After Inigo Quilez.
 * @kernel
 * @vector low lowR lowG lowB
 * @vector high highR highG highB
 * @vector frequency frequencyR frequencyG frequencyB
 * @vector phase phaseR phaseG phaseB
 */
export function paletteCosine(
  t: number,
  lowR: number,
  lowG: number,
  lowB: number,
  highR: number,
  highG: number,
  highB: number,
  frequencyR: number,
  frequencyG: number,
  frequencyB: number,
  phaseR: number,
  phaseG: number,
  phaseB: number,
  out: Vec3,
): void {
  out[0] = paletteChannel(t * frequencyR + phaseR, lowR, highR);
  out[1] = paletteChannel(t * frequencyG + phaseG, lowG, highG);
  out[2] = paletteChannel(t * frequencyB + phaseB, lowB, highB);
}
