// What a layer can have besides its fill. With strokes, each effect starts where they end.
import type { Color, Field, Point, Scalar } from '@isofield/field';
import type { Fill, GradientFill, ImageFill } from './fills.ts';

/** A line along the edge, over the fill. */
export interface Stroke {
  /** A colour, a gradient or an image. Default: black. */
  readonly color?: Color | GradientFill | ImageFill;
  /** From one side to the other, in its `units`. Default 1. */
  readonly width?: Scalar;
  /** Where it lies against the edge. Default `center`. */
  readonly align?: 'inside' | 'center' | 'outside';
  /** A width in `pixels`, the picture's own, stays the same under any zoom or stretch. Default `world`. */
  readonly units?: 'world' | 'pixels';
}

/** Light around a shape. */
export interface Glow {
  /** Its colour at the edge. Default: white. */
  readonly color?: Color;
  /** How far it reaches. Default 16. */
  readonly radius?: Scalar;
  /** From 1, an even fade, to 16, which keeps close to the edge. Default 2. */
  readonly falloff?: Scalar;
}

/** A shadow around a shape, or within it, as CSS's `box-shadow` has them. */
export interface Shadow {
  /** Its colour where it is darkest. Default: black at half alpha. */
  readonly color?: Color;
  /** How far right and down it falls. Default [0, 0]. */
  readonly offset?: Point;
  /** How far it fades to each side of its edge. Default 8. */
  readonly blur?: Scalar;
  /** How far it grows before that. Default 0. */
  readonly spread?: Scalar;
}

/** A lit slope from the edge up to a flat top. */
export interface Bevel {
  /** From the edge to the flat top. Default 8. */
  readonly width?: Scalar;
  /** The shape of the slope. Default `round`. */
  readonly profile?: 'round' | 'straight' | 'smooth';
  /** Its height over its width. Below 0 it sinks. Default 0.5. */
  readonly steepness?: Scalar;
  /** `height` and `normal` paint a height map or a normal map in place of the fill. Default `light`. */
  readonly output?: 'light' | 'height' | 'normal';
  /** The direction in which the light stands. Default: the top left. */
  readonly angle?: Scalar;
  /** The light's angle above the plane, up to π/2. Default π/6. */
  readonly elevation?: Scalar;
  /** Laid over what faces the light. Default: white at 0.6 alpha. */
  readonly highlight?: Color;
  /** Laid over what the light misses. Default: black at half alpha. */
  readonly shade?: Color;
}

/** Glass: what lies below a layer shows through its shape, blurred, and bent near the edge. */
export interface Backdrop {
  /** A Gaussian's standard deviation. Default 0. */
  readonly blur?: Scalar;
  /** How far inward the edge looks, or outward if it is below 0. Default 0. */
  readonly refraction?: Scalar;
  /** From 0 to 1: the share by which blue is bent more than green, and red less. Default 0. */
  readonly dispersion?: Scalar;
  /** How far from the edge the bend fades to nothing. Default 24. */
  readonly width?: Scalar;
  /** A picture to show in place of the lower layers, stretched over the view. An exported shader needs one. */
  readonly source?: ImageFill['image'];
}

/** How a layer's colours join those below it. */
export type BlendMode =
  | 'normal'
  | 'add'
  | 'multiply'
  | 'screen'
  | 'overlay'
  | 'darken'
  | 'lighten'
  | 'color-dodge'
  | 'color-burn'
  | 'hard-light'
  | 'soft-light'
  | 'difference'
  | 'exclusion'
  | 'hue'
  | 'saturation'
  | 'color'
  | 'luminosity';

/** An effect that may be left out, given once or given several times, as a list. */
export const listOf = <Effect extends object>(
  given: Effect | readonly Effect[] | undefined,
): readonly Effect[] => (Array.isArray(given) ? given : given ? [given as Effect] : []);

/** How a layer is painted. */
export interface LayerOptions {
  /** What picking reports where a shape has no id of its own. */
  readonly id?: string;
  /** By default each shape has its own `color`, or black. With a `backdrop` the default is no fill. */
  readonly fill?: Fill;
  /** A band along the edge, or a list of them from the bottom up. Default: none. */
  readonly stroke?: Stroke | readonly Stroke[];
  /** The width over which the edges of the fill and the stroke fade. Default 0. */
  readonly feather?: Scalar;
  /** Light that spreads out from the edge, or a list of such. Default: none. */
  readonly glow?: Glow | readonly Glow[];
  /** A drop shadow under the layer, or a list of them. Default: none. */
  readonly shadow?: Shadow | readonly Shadow[];
  /** A shadow inside the edge, as if the shape were a hole, or a list of them. Default: none. */
  readonly innerShadow?: Shadow | readonly Shadow[];
  /** A lit slope inside the edge. Default: none. */
  readonly bevel?: Bevel;
  /** Makes it glass, which shows what lies below it, under the fill. Default: none. */
  readonly backdrop?: Backdrop;
  /** From 0 to 1, for all of the layer's paint as one. Default 1. */
  readonly opacity?: Scalar;
  /** How its paint mixes with what is below. Default `normal`. */
  readonly blendMode?: BlendMode;
  /** The layer shows only inside this field. */
  readonly clip?: Field;
}
