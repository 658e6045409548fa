import { contourArcs } from '@isofield/contour';
import { bounds, type Contour, type Field } from '@isofield/field';
import { chordLength, signedArea } from '@isofield/field/internal/outlines';
import type { Scene } from '@isofield/scene';
import { longerSide, placedLayers, toScene } from '@isofield/scene/internal/drawings';

/** In millimetres. A stroke of one pixel is thinner. */
const WIDEST = 0.3;

/** Whether all of a scene's layers, or one that goes around its whole `size`, are so thin that they were likely drawn as the edges of parts. */
export function isHairlines(scene: Scene, size: number, mmPerUnit: number, tolerance: number): boolean {
  const fields = placedLayers(toScene(scene)).map(({ layer, groups }) =>
    groups.reduceRight((field, group) => group.place(field), layer.field),
  );
  const isThin = (field: Field) => meanWidth(contourArcs(field, { tolerance })) * mmPerUnit < WIDEST;
  const isOutermost = (field: Field) => longerSide(bounds(field)) > 0.9 * size;
  return fields.length > 0 && (fields.filter(isOutermost).some(isThin) || fields.every(isThin));
}

/** Twice the area of some loops over their length. For a thin band, that is its width. */
function meanWidth(loops: readonly Contour[]): number {
  const sum = (measure: (loop: Contour) => number) => loops.reduce((total, loop) => total + measure(loop), 0);
  return (2 * sum(signedArea)) / sum(chordLength);
}
