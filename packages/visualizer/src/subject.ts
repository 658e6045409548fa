import type { Field, Params } from '@isofield/field';
import { type Drawing, type Scene, silhouette } from '@isofield/scene';
import { checkSceneParams, paramsOf, toScene } from '@isofield/scene/internal/drawings';

/** What is being looked at: a scene's silhouette, with those of its parameter values that the silhouette takes. */
export interface Subject {
  readonly scene: Scene;
  readonly field: Field;
  readonly params: Params;
}

/** Back ends keep what they prepared for as long as they are given the same object. */
const known = /* @__PURE__ */ new WeakMap<Drawing, Omit<Subject, 'params'>>();

export function subjectOf(drawing: Drawing, params: Params = {}): Subject {
  const parts = known.get(drawing) ?? { scene: toScene(drawing), field: silhouette(drawing) };
  known.set(drawing, parts);
  checkSceneParams(parts.scene, params);
  return { ...parts, params: paramsOf(parts.field, params) };
}
