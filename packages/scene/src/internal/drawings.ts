// What any function that takes a drawing needs: the scene behind it, its limits, viewports, bounds and colours.

export { enclose } from '@isofield/field/internal/geometry';
export { paintBounds } from '../bounds.ts';
export { FAINTEST_INK, isCssColor, parseColor, type RGBA, toHex } from '../color.ts';
export { suggest } from '../file/read/suggest.ts';
export { fitScene, longerSide } from '../fit.ts';
export { GroupNode, type Member, SHADOW_ID } from '../group.ts';
export { checkParamValues, checkSceneLimits, checkSceneParams } from '../limits.ts';
export { allMembers, type PlacedLayer, placedLayers } from '../members.ts';
export { MAX_BLURS, MAX_GROUP_DEPTH, MAX_PICTURES } from '../nesting.ts';
export { BLEND_MODES } from '../paint/blend-modes.ts';
export { MAX_STOPS, PATTERNS } from '../paint/declarations.ts';
export { listOf } from '../paint/effects.ts';
export { isPattern } from '../paint/fills.ts';
export { paramsOf } from '../params.ts';
export { pickInScene } from '../pick.ts';
export { groupMapping } from '../placement.ts';
export { roleOfLayer } from '../roles.ts';
export { SceneNode, toScene } from '../scene.ts';
export {
  checkBounds,
  checkViewport,
  cropViewport,
  defaultDistanceScale,
  MAX_SIDE,
  pixelSize,
} from '../viewport.ts';
