// What an area can be painted with. Points and lengths are in world units.
import type { Color, Point, Scalar } from '@isofield/field';

interface Stops {
  /** From 2 to 64 colours, which mix premultiplied, as in CSS. */
  readonly colors: readonly Color[];
  /** Where each colour is, from 0 to 1. Two equal stops make a crisp step. Default: evenly spaced. */
  readonly stops?: readonly Scalar[];
}

/** Colours along a line. */
export interface LinearFill extends Stops {
  readonly type: 'linear';
  readonly from: Point;
  readonly to: Point;
}

/** Colours from a centre outward. */
export interface RadialFill extends Stops {
  readonly type: 'radial';
  /** Default: the origin. */
  readonly center?: Point;
  /** Two radii make an ellipse. */
  readonly radius: Scalar | Point;
  /** The angle of the first radius. Default 0. */
  readonly rotation?: Scalar;
  /** Where the first colour is, which is kept within 99% of the way to the rim. Default: `center`. */
  readonly focus?: Point;
}

/** Colours clockwise about a centre. */
export interface ConicFill extends Stops {
  readonly type: 'conic';
  /** Default: the origin. */
  readonly center?: Point;
  /** The angle of the first colour. Default 0, to the right. */
  readonly start?: Scalar;
}

/** Colours by the field's value, which is 0 at the edge and negative inside. */
export interface RampFill extends Stops {
  readonly type: 'ramp';
  readonly from: Scalar;
  readonly to: Scalar;
}

/** Straight-alpha sRGB bytes, four to a pixel and the top row first. An `ImageData` is one. */
export interface FillImage {
  readonly data: Uint8ClampedArray | Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** A picture, which is copied. */
export interface ImageFill {
  readonly type: 'image';
  readonly image: FillImage;
  /** Default: the origin. */
  readonly center?: Point;
  /** Default: one unit to each of its pixels. */
  readonly size?: Scalar | Point;
  /** `nearest` shows its pixels as squares. Default `linear`. */
  readonly filter?: 'linear' | 'nearest';
  /** What lies beyond it: its border's colours, or copies. Default `clamp`. */
  readonly wrap?: 'clamp' | 'repeat';
}

/** Paints the whole plane by the field's value, in bands around a bright edge. */
export interface DistanceFill {
  readonly type: 'distance';
  /** About how large the shapes are. By default half the view's shorter side, so it follows the zoom. */
  readonly scale?: Scalar;
  /** From one band to the next. Default: a 25th of `scale`. */
  readonly spacing?: Scalar;
  /** Default: blue. */
  readonly inside?: Color;
  /** Default: grey. */
  readonly outside?: Color;
  /** Default: white. */
  readonly edge?: Color;
}

/** Any fill that runs through a list of colours. */
export type GradientFill = LinearFill | RadialFill | ConicFill | RampFill;

/** Any fill that is more than one colour. */
export type Pattern = GradientFill | ImageFill | DistanceFill;

/** What a layer is painted with. */
export type Fill = Color | Pattern;

/** Whether a fill is more than one colour. */
export function isPattern(fill: unknown): fill is Pattern {
  return typeof fill === 'object' && fill !== null && 'type' in fill;
}

/** Whether a fill is the distance view. */
export function isDistanceFill(fill: Fill | undefined): fill is DistanceFill {
  return isPattern(fill) && fill.type === 'distance';
}
