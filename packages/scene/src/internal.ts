// What sibling packages share. None of it is covered by the promise of a stable API.
export { checkSceneParams, colorArguments, parseColor, type Rgba } from './color.ts';
export { suggest } from './file/read/suggest.ts';
export { isDistanceFill } from './layer.ts';
export { paramsOf, pickInScene } from './pick.ts';
export type { Column } from './program/columns.ts';
export { CONSTANT, Flag, FRAME, GROUP, Input, NONE, Paint, Role, RUN } from './program/format.ts';
export { kernelsOf } from './program/kernels.ts';
export { type Layout, layout, type Members, pack } from './program/layout.ts';
export { MAX_STACK, Program } from './program/program.ts';
export { SceneNode, toScene } from './scene.ts';
export { checkViewport, cropViewport, defaultDistanceScale, MAX_SIDE, pixelSize } from './viewport.ts';
