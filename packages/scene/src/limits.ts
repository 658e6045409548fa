// Whatever draws, traces, bakes or exports a scene checks its parameter values here first.
import type { Params } from '@isofield/field';
import { limitWork } from '@isofield/field/internal/checks';
import { isColorValue } from '@isofield/field/internal/graph';
import { checkNodeCount, checkParams } from '@isofield/field/internal/options';
import { checkNormalizeDepth, isCutOff, sizeAt } from '@isofield/field/internal/tree';
import { parseColor } from './color.ts';
import type { Member } from './group.ts';
import { checkPaintReach, LayerNode } from './layer.ts';
import { allMembers } from './members.ts';
import type { Scene, SceneNode } from './scene.ts';

/** Throws unless `params` suit a scene's declarations, and keep it within every limit. */
export function checkSceneParams(scene: Scene, params: Params | undefined): void {
  checkParamValues(scene.params, params);
  checkSceneLimits('scene', scene, () => params);
}

/** Like `checkParams`, and also refuses a string that is no CSS colour. */
export function checkParamValues(declared: Scene['params'], params: Params | undefined): void {
  checkParams(declared, params);
  for (const name in params) {
    const value = params[name];
    if (declared.has(name) && isColorValue(value)) parseColor(`param "${name}"`, value);
  }
}

/** Throws if checked values take a scene past a limit. Most scenes have no limit that values can reach, and don't ask for them. */
export function checkSceneLimits(owner: string, scene: Scene, values: () => Params | undefined): void {
  const { layers, size, paramSet } = scene as SceneNode;
  paramSet.checkBound(owner);
  const limited = limitedLayers.get(scene) ?? findLimited(owner, allMembers(layers));
  limitedLayers.set(scene, limited);
  if (limited.length === 0) return;
  const params = values();
  limitWork(owner, 0, () => {
    let total = size;
    for (const layer of limited) {
      for (const used of layer.uses) total += sizeAt(owner, used, params) - used.size;
      if (layer instanceof LayerNode) checkPaintReach(layer, params);
    }
    checkNodeCount(owner, total);
  });
}

const limitedLayers = /* @__PURE__ */ new WeakMap<Scene, readonly Member[]>();

/** Checks what no value changes, and gives the layers that values can take past a limit. */
function findLimited(owner: string, layers: readonly Member[]): Member[] {
  for (const { uses } of layers) for (const used of uses) checkNormalizeDepth(owner, used);
  return layers.filter(
    ({ uses, paramSet }) =>
      paramSet.size > 0 && uses.some((used) => isCutOff(used) || used.recheck || used.limited.length > 0),
  );
}
