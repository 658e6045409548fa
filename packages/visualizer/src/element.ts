export { defineIsofieldView, IsofieldView, type IsofieldViewEventMap } from './element/isofield-view.ts';
export { SOLID_MODES, type SolidMode } from './solid/shapes.ts';
