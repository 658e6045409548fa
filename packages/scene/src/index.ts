export { parseScene, SceneFileError, stringifyScene } from './file/index.ts';
export { type DistanceFill, type Fill, type Layer, type LayerOptions, layer } from './layer.ts';
export { type Drawing, type Scene, type SceneOptions, scene, silhouette } from './scene.ts';
export type { Grid, RgbaImage, Viewport } from './viewport.ts';
