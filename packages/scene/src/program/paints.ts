// Everything that a scene paints, with its structure left out, for what must be known before a program is written.
import type { PlaceCode } from '@isofield/field/internal/graph';
import { type Body, toNode } from '@isofield/field/internal/tree';
import { sourceScene } from '../backdrops/below.ts';
import { GroupNode } from '../group.ts';
import { allMembers } from '../members.ts';
import type { SceneNode } from '../scene.ts';
import { groupPaintOf } from '../steps/groups.ts';
import type { StepName } from '../steps/kinds.ts';
import { type Paint, paintOf } from '../steps/paint.ts';
import { imageKey, type PaintImage } from '../textures/texture.ts';

/** The paint of each layer, group, mask, blur and backdrop's source, once for each use. */
export function paintsOf({ layers }: SceneNode): Paint[] {
  return allMembers(layers).flatMap((member) => {
    if (!(member instanceof GroupNode)) {
      const source = member.options.backdrop?.source;
      return source ? [paintOf(member), ...paintsOf(sourceScene(source))] : paintOf(member);
    }
    const paint = groupPaintOf(member);
    return [paint, { passes: [], pop: paint.maskPop }, ...(paint.blur ? [paint.blur] : [])];
  });
}

/** The field of each pass. A shadow's is given as the layer's own, without its offset. */
export function paintedRoots(scene: SceneNode): Body[] {
  return paintsOf(scene).flatMap(({ passes }) =>
    passes.map(({ field, isMoved }) => {
      const { body } = toNode('layer', field);
      return isMoved ? body.list[0] : body;
    }),
  );
}

/** The fields that paint reads besides those. */
export function tappedRoots(scene: SceneNode): Body[] {
  return paintsOf(scene).flatMap(({ passes }) => passes.flatMap(({ taps = [] }) => taps));
}

/** Every kind of step in those of a scene's layers and groups that are not plain. */
export function stepKindsOf(scene: SceneNode): Set<StepName> {
  const kinds = new Set<StepName>();
  for (const { passes, pop } of paintsOf(scene)) {
    if (pop.length === 0) continue;
    for (const steps of [pop, ...passes.map((pass) => pass.steps)])
      for (const { kind } of steps) kinds.add(kind);
  }
  // A read draws only a part of a group, which may then join the picture in the other way.
  if (kinds.has('backdrop')) kinds.add('over').add('fadeChange');
  return kinds;
}

/** Every image that a scene's paint reads, once. */
export function imagesOf(scene: SceneNode): PaintImage[] {
  const steps = paintsOf(scene).flatMap(({ passes, pop }) => [
    ...passes.flatMap((pass) => pass.steps),
    ...pop,
  ]);
  const images = steps.flatMap(({ image }) => image ?? []);
  return [...new Map(images.map((image) => [imageKey(image), image])).values()];
}

/** The code of all paint that varies across the picture, and the most fours of slots that one pass fills. */
export function slotDemandsOf(scene: SceneNode): { codes: PlaceCode[]; quads: number } {
  const slots = paintsOf(scene).flatMap(({ passes }) => passes.flatMap((pass) => pass.slots ?? []));
  return {
    codes: [...new Set(slots.flatMap(({ quads }) => quads.map(({ code }) => code)))],
    quads: slots.reduce((most, { quads }) => Math.max(most, quads.length), 0),
  };
}
