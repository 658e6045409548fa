export { parseCssColor } from './color.ts';
export { parseScene, SceneFileError, stringifyScene } from './file/index.ts';
export { type Layer, layer } from './layer.ts';
export type { Bevel, BlendMode, Glow, LayerOptions, Shadow, Stroke } from './paint/effects.ts';
export type {
  ConicFill,
  DistanceFill,
  Fill,
  FillImage,
  GradientFill,
  ImageFill,
  LinearFill,
  RadialFill,
  RampFill,
} from './paint/fills.ts';
export type { Hit } from './pick.ts';
export { type Drawing, type Scene, type SceneOptions, scene, silhouette } from './scene.ts';
export type { Grid, RgbaImage, Viewport } from './viewport.ts';
