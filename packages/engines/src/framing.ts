import type { Bounds, Params } from '@isofield/field';
import { fitScene, longerSide, type SceneNode } from '@isofield/scene/internal/drawings';

const MARGIN = 0.05;

/** The first ten seconds, in steps that keep out of time with any round period. */
const MOMENTS = /* @__PURE__ */ Array.from({ length: 64 }, (_, index) => index * 0.157);

/** A square around what a scene paints as it plays, since the UVs of a quad are one. */
export function frame(scene: SceneNode, fixed: Params): Bounds {
  const plays = scene.params.has('time') && fixed.time === undefined;
  const box = fitScene(scene, plays ? MOMENTS.map((time) => ({ ...fixed, time })) : [fixed], MARGIN);
  if (!box) throw new Error('exportShader: the scene is empty or endless, so give its bounds');
  // Round numbers read better, and leave room enough.
  const unit = 10 ** Math.floor(Math.log10(longerSide(box)) - 2);
  const tidy = (value: number) => Number((Math.round(value / unit) * unit).toPrecision(12));
  const [x, y, half] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2, longerSide(box) / 2].map(tidy);
  return [tidy(x - half), tidy(y - half), tidy(x + half), tidy(y + half)];
}
