import { contourArcs } from '@isofield/contour';
import { bounds, type Contour } from '@isofield/field';
import { chordLength, signedArea } from '@isofield/field/internal/outlines';
import type { Layer, Scene } from '@isofield/scene';
import { longerSide } from '@isofield/scene/internal/drawings';

/** In millimetres. A stroke of one pixel is thinner. */
const WIDEST = 0.3;

/** Whether all of a scene's layers, or one that goes around its whole `size`, are so thin that they were likely drawn as the edges of parts. */
export function isHairlines({ layers }: Scene, size: number, mmPerUnit: number, tolerance: number): boolean {
  const isThin = ({ field }: Layer) => meanWidth(contourArcs(field, { tolerance })) * mmPerUnit < WIDEST;
  const isOutermost = ({ field }: Layer) => longerSide(bounds(field)) > 0.9 * size;
  return layers.length > 0 && (layers.filter(isOutermost).some(isThin) || layers.every(isThin));
}

/** Twice the area of some loops over their length. For a thin band, that is its width. */
function meanWidth(loops: readonly Contour[]): number {
  const sum = (measure: (loop: Contour) => number) => loops.reduce((total, loop) => total + measure(loop), 0);
  return (2 * sum(signedArea)) / sum(chordLength);
}
