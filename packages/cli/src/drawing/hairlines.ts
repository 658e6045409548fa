import { contourArcs } from '@isofield/contour';
import type { Contour } from '@isofield/field';
import { chordLength, signedArea } from '@isofield/field/internal';
import type { Scene } from '@isofield/scene';

/** In millimetres. A stroke of one pixel is thinner. */
const WIDEST = 0.3;

/** Whether all of a scene's layers are so thin that they were likely drawn as the edges of parts. */
export function isHairlines({ layers }: Scene, mmPerUnit: number, tolerance: number): boolean {
  return (
    layers.length > 0 &&
    layers.every(({ field }) => meanWidth(contourArcs(field, { tolerance })) * mmPerUnit < WIDEST)
  );
}

/** Twice the area of some loops over their length. For a thin band, that is its width. */
function meanWidth(loops: readonly Contour[]): number {
  const sum = (measure: (loop: Contour) => number) => loops.reduce((total, loop) => total + measure(loop), 0);
  return (2 * sum(signedArea)) / sum(chordLength);
}
