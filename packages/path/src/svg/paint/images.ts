import type { Bounds } from '@isofield/field';
import { type Matrix, mapBox, overlap } from '@isofield/field/internal/geometry';
import { type Item, type PlacedImage, sizeOf } from '../tree/item.ts';
import { move } from './compositing.ts';
import { type Draft, type Ink, shapeDraft } from './drafts.ts';
import { boxRegion } from './regions.ts';

/** An image in the scene, into which `matrix` takes its item. */
export function imageDrafts(
  { id, style }: Item,
  { pixels, box, viewport }: PlacedImage,
  matrix: Matrix,
): readonly Draft[] {
  // An image fill is upright, so only a turn or a mirror needs a group.
  const isUpright = matrix[0] > 0 && matrix[3] > 0 && matrix[1] === 0 && matrix[2] === 0;
  const place = (own: Bounds) => (isUpright ? mapBox(matrix, own) : own);
  const whole = place(box);
  const ink: Ink = {
    type: 'image',
    image: pixels,
    center: [(whole[0] + whole[2]) / 2, (whole[1] + whole[3]) / 2],
    size: sizeOf(whole),
    ...(/^(pixelated|crisp-edges|optimizespeed)$/.test(style['image-rendering']) && { filter: 'nearest' }),
  };
  const drafts = [{ ...shapeDraft(boxRegion(place(overlap(box, viewport))), ink), id }];
  return isUpright ? drafts : move(drafts, matrix);
}
