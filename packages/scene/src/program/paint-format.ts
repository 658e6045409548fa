// How paint stands in `values`. A layer is one or more passes, each a root group with a field and a reach of its
// own. Those before its body only leave a mask for it, and one that a tile has dropped leaves a mask of 0.
import { layout } from './layout.ts';

/** What a pass is for, in the order in which a layer has them. */
export const Pass = { clip: 0, shadow: 1, innerShadow: 2, body: 3 } as const;

/** A pass's numbers, from its group's `input` on. */
export const PAINT = /* @__PURE__ */ layout({
  /** With straight alpha: a flat fill's, or a shadow's. */
  color: 'vec4f',
  /** What `strokeLevels` takes. A pass with no stroke has its one edge as both levels. */
  lengths: 'vec2f',
  pixels: 'vec2f',
  softness: 'f32',
  /** The paint is empty above the value `outside`, and the same for all below −`inside`, but for `pixels`. */
  outside: 'f32',
  inside: 'f32',
  opacity: 'f32',
  steepness: 'f32',
  /** A `Pass`. */
  purpose: 'f32',
});

/** Bits for what a layer's paint has. A shader holds the code of only those that it has met. */
export const Effect = {
  /** Anything but a flat colour, the shapes' own or the distance view, laid over the picture. */
  any: 1,
  gradient: 2,
  image: 4,
  stroke: 8,
  glow: 16,
  innerShadow: 32,
  bevel: 64,
  clip: 128,
} as const;

/** What a layer's passes share, from their groups' `secondInput` on. The fill's source follows it. */
export const EFFECTS = /* @__PURE__ */ layout({
  /** Colours are premultiplied. */
  innerShadowColor: 'vec4f',
  glowColor: 'vec4f',
  bevelHighlight: 'vec4f',
  bevelShade: 'vec4f',
  /** The first three are a unit vector toward the light. */
  bevelLight: 'vec4f',
  used: 'f32',
  blendMode: 'f32',
  /** How far on the stroke's source is, and the end of both sources. */
  stroke: 'f32',
  end: 'f32',
  glowRadius: 'f32',
  glowFalloff: 'f32',
  bevelWidth: 'f32',
  bevelProfile: 'f32',
  bevelSteepness: 'f32',
  bevelOutput: 'f32',
});

export const BevelOutput = { light: 0, height: 1, normal: 2 } as const;

/** Where a fill or a stroke gets its colour. */
export const Source = {
  shapes: 0,
  color: 1,
  distance: 2,
  image: 3,
  linear: 4,
  radial: 5,
  conic: 6,
  ramp: 7,
} as const;

/** A source's numbers. After them comes its colour, the distance view's three, an `IMAGE`, or `count` of `Stop`. */
export const SOURCE = /* @__PURE__ */ layout({
  kind: 'f32',
  count: 'f32',
  origin: 'vec2f',
  /** What its kernel takes: an axis, two radii, an angle, two values, a size, or a scale and a spacing. */
  shape: 'vec2f',
});

/** A gradient's stop. After the first, its colour is the change from the one before. */
export const Stop = { position: 0, color: 1, words: 5 } as const;

/** What follows the stops of a radial gradient. */
export const RADIAL = /* @__PURE__ */ layout({
  /** The unit direction of its first radius. */
  axis: 'vec2f',
  /** From its origin. */
  focus: 'vec2f',
});

export const IMAGE = /* @__PURE__ */ layout({
  size: 'vec2f',
  /** Its position in the columns. A texel is two numbers, red + 256·green and blue + 256·alpha, which f32s hold exactly. */
  texels: 'f32',
  isNearest: 'f32',
  repeats: 'f32',
});
