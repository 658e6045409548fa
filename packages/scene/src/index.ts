export { parseCSSColor, type RGBA } from './color.ts';
export { component } from './components/component.ts';
export type {
  Component,
  ComponentBody,
  ComponentInfo,
  ComponentOptions,
  ComponentResult,
  InputDefault,
  InputInfo,
  InputOptions,
  Inputs,
  InputValue,
  InputValues,
  Use,
  UseOptions,
} from './components/types.ts';
export { useOf } from './components/uses.ts';
export {
  parseComponents,
  parseScene,
  SceneFileError,
  stringifyComponents,
  stringifyScene,
} from './file/index.ts';
export { footprint } from './footprint.ts';
export { type Group, type GroupOptions, group, isGroup } from './group.ts';
export { type Layer, layer } from './layer.ts';
export type { Backdrop, Bevel, BlendMode, Glow, LayerOptions, Shadow, Stroke } from './paint/effects.ts';
export type {
  ColorStops,
  ConicFill,
  DistanceFill,
  Fill,
  GradientFill,
  ImageFill,
  LinearFill,
  RadialFill,
  RampFill,
} from './paint/fills.ts';
export type { PickResult } from './pick.ts';
export { type Drawing, type Scene, type SceneOptions, scene, silhouette } from './scene.ts';
export { isTexture, type Texture, texture } from './textures/texture.ts';
export type { Grid, RGBAImage, Viewport } from './viewport.ts';
