// Backdrops' pictures are made once, for the whole scene, and lent to each part of it that is drawn by itself.
import type { Blur, BlurPlan } from '../program/blurs.ts';
import { pixelSize, type Viewport } from '../viewport.ts';

type Placed = Pick<BlurPlan, 'cell' | 'origin'>;

/** The picture of each of a scene's backdrops, by its number, and the viewport in which they are placed. */
export interface Backdrops<Picture extends Placed> {
  readonly pictures: readonly (Picture | undefined)[];
  readonly viewport: Viewport;
}

/** Those within a blurred group. */
export const backdropsWithin = <Picture extends Placed>(
  { pictures, viewport }: Backdrops<Picture>,
  { firstBackdrop }: Blur,
): Backdrops<Picture> => ({ pictures: pictures.slice(firstBackdrop), viewport });

/** One backdrop's picture, as another viewport sees it. */
export function backdropIn<Picture extends Placed>(
  { pictures, viewport }: Backdrops<Picture>,
  number: number,
  other: Viewport,
): Picture | undefined {
  const picture = pictures[number];
  if (!picture) return undefined;
  const [own, others] = [viewport, other].map(pixelSize);
  const [across, down] = [0, 1].map((axis) => {
    const shift =
      [axis, axis + 2].reduce((sum, side) => sum + viewport.bounds[side] - other.bounds[side], 0) / 2;
    return {
      cell: (picture.cell[axis] * own[axis]) / others[axis],
      origin: (picture.origin[axis] * own[axis] + shift) / others[axis],
    };
  });
  return { ...picture, cell: [across.cell, down.cell], origin: [across.origin, down.origin] };
}
