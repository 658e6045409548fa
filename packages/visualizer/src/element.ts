export { defineIsofieldView } from './element/isofield-view.ts';
export type { IsofieldView, IsofieldViewEventMap } from './element/types.ts';
export { SOLID_MODES, type SolidMode } from './solid/shapes.ts';
