// What any function that takes a drawing needs: the scene behind it, its limits, viewports, bounds and colours.
export { paintBounds } from '../bounds.ts';
export { FAINTEST_INK, isCssColor, parseColor, type RGBA, toHex } from '../color.ts';
export { suggest } from '../file/read/suggest.ts';
export { enclose, fitScene, longerSide } from '../fit.ts';
export { checkParamValues, checkSceneLimits, checkSceneParams } from '../limits.ts';
export { MAX_STOPS, PATTERNS } from '../paint/declarations.ts';
export { isPattern } from '../paint/fills.ts';
export { paramsOf, pickInScene } from '../pick.ts';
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
