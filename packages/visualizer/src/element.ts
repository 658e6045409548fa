export { defineIsofieldView, IsofieldView, type IsofieldViewEventMap } from './element/isofield-view.ts';
export type { SolidMode } from './solid/shapes.ts';
