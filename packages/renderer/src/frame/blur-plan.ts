// Lays out the `blurs` buffer for one frame: a record for each picture that the program names, and then their cells.
import type { Viewport } from '@isofield/scene';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import {
  type Backdrops,
  type BlurPlan,
  backdropIn,
  backdropsWithin,
  type Members,
  type Program,
  planBackdrops,
  planBlur,
} from '@isofield/scene/internal/program';
import { BLUR } from '../shaders/layouts.ts';

/** A picture to make, and where its cells start. */
export interface PicturePlan extends BlurPlan {
  readonly start: number;
  readonly sourceSize: readonly number[];
}

/** Backdrops' pictures, in the buffer of the painter that made them. */
export interface LentPictures extends Backdrops<PicturePlan> {
  readonly buffer: GPUBuffer;
}

/** A scene to draw, and the pictures to make of it. */
interface Drawing {
  readonly scene: SceneNode;
  readonly source: Viewport;
  readonly backdrops: Backdrops<PicturePlan>;
  readonly pictures: readonly PicturePlan[];
}

/** The record of a picture that does not show. */
const MISSING = { cell: [1, 1] };

/** Without `lent` pictures, the program is that of a whole scene and makes its backdrops' own. */
export function planPictures(
  { scene, blurs, frames, values }: Program,
  viewport: Viewport,
  whole: Viewport,
  maxSide: number,
  lent?: LentPictures,
) {
  let words = blurs.length * BLUR.words;
  const take = ({ size }: BlurPlan) => {
    words += size[0] * size[1];
    return words - size[0] * size[1];
  };
  const place = (plan: BlurPlan): PicturePlan => ({
    ...plan,
    start: take(plan),
    sourceSize: [plan.source.width, plan.source.height],
  });

  const made: PicturePlan[] = [];
  const reads = lent || scene.nesting.backdrops === 0 ? [] : planBackdrops(scene, viewport, whole, maxSide);
  const drawings = reads.map((read): Drawing | undefined => ({
    ...read,
    backdrops: { pictures: read.backdrops.map((at) => made[at]), viewport },
    pictures: read.pictures.map(({ plan, backdrops }) => {
      const picture = place(plan);
      for (const at of backdrops) made[at] = picture;
      return picture;
    }),
  }));

  const backdrops = lent ?? { pictures: made, viewport };
  // A shader has no binding left for the lender's buffer, so what it reads of that is copied to its own.
  const copies = new Map<number, { from: number; to: number; cells: number }>();
  const records = blurs.map((blur): Members<typeof BLUR> => {
    if ('backdrop' in blur) {
      const picture = backdropIn(backdrops, blur.backdrop, viewport);
      if (!picture || !lent) return picture ?? MISSING;
      const { start, size } = picture;
      const copy = copies.get(start) ?? { from: start, to: take(picture), cells: size[0] * size[1] };
      copies.set(start, copy);
      return { ...picture, start: copy.to };
    }
    const plan = planBlur(blur, frames.table, values.numbers, viewport, maxSide);
    const picture = plan && place(plan);
    drawings.push(
      picture && {
        scene: blur.scene,
        source: picture.source,
        backdrops: backdropsWithin(backdrops, blur),
        pictures: [picture],
      },
    );
    return picture ?? MISSING;
  });
  return { records, drawings, copies: [...copies.values()], words };
}
