// What an area can be painted with. Points and lengths are in world units.
import type { Color, Param, Point, Scalar } from '@isofield/field';
import type { RGBAImage } from '../viewport.ts';

/** The colours of a gradient. */
export interface ColorStops {
  /** From 2 to 64 colours, which mix premultiplied, as in CSS. */
  readonly colors: readonly Color[];
  /** Where each colour is, from 0 to 1. Two equal stops make a crisp step. Default: evenly spaced. */
  readonly stops?: readonly Scalar[];
}

/** Colours along a line. */
export interface LinearFill extends ColorStops {
  /** Which kind of fill this is. */
  readonly type: 'linear';
  /** The point at which a stop of 0 lies. */
  readonly from: Point;
  /** The point at which a stop of 1 lies. */
  readonly to: Point;
}

/** Colours from a centre outward. */
export interface RadialFill extends ColorStops {
  /** Which kind of fill this is. */
  readonly type: 'radial';
  /** Where its middle is. Default: the origin. */
  readonly center?: Point;
  /** Two radii make an ellipse. */
  readonly radius: Scalar | Point;
  /** The angle of the first radius. Default 0. */
  readonly rotation?: Scalar;
  /** Where the first colour is, which is kept within 99% of the way to the rim. Default: `center`. */
  readonly focus?: Point;
}

/** Colours clockwise about a centre. */
export interface ConicFill extends ColorStops {
  /** Which kind of fill this is. */
  readonly type: 'conic';
  /** Where its middle is. Default: the origin. */
  readonly center?: Point;
  /** The angle of the first colour. Default 0, to the right. */
  readonly start?: Scalar;
}

/** Colours by the field's value, which is 0 at the edge and negative inside. */
export interface RampFill extends ColorStops {
  /** Which kind of fill this is. */
  readonly type: 'ramp';
  /** The value at which a stop of 0 lies. */
  readonly from: Scalar;
  /** The value at which a stop of 1 lies. */
  readonly to: Scalar;
}

/** An image in either kind of byte array. */
export type FillImage = RGBAImage<Uint8ClampedArray | Uint8Array>;

/** A picture. Where it is shrunk, it is read from mipmaps. */
export interface ImageFill {
  /** Which kind of fill this is. */
  readonly type: 'image';
  /** A `texture`, or pixels, which are copied. An `ImageData` will do. */
  readonly image:
    | RGBAImage<Uint8ClampedArray | Uint8Array>
    | Param<RGBAImage<Uint8ClampedArray | Uint8Array>>;
  /** Where its middle is. Default: the origin. */
  readonly center?: Point;
  /** Its width and height. Default: one unit to each of its pixels. */
  readonly size?: Scalar | Point;
  /** `nearest` shows its pixels as squares. Default `linear`. */
  readonly filter?: 'linear' | 'nearest';
  /** What lies beyond it: its border's colours, or copies. Default `clamp`. */
  readonly wrap?: 'clamp' | 'repeat';
}

/** Paints the whole plane by the field's value, in bands around a bright edge. */
export interface DistanceFill {
  /** Which kind of fill this is. */
  readonly type: 'distance';
  /** About how large the shapes are. By default half the view's shorter side, so it follows the zoom. */
  readonly scale?: Scalar;
  /** From one band to the next. Default: a 25th of `scale`. */
  readonly spacing?: Scalar;
  /** Where the value is negative. Default: blue. */
  readonly inside?: Color;
  /** Where the value is positive. Default: grey. */
  readonly outside?: Color;
  /** Where the value is 0. Default: white. */
  readonly edge?: Color;
}

/** Any fill that runs through a list of colours. */
export type GradientFill = LinearFill | RadialFill | ConicFill | RampFill;

/** Any fill that is more than one colour. */
export type Pattern = GradientFill | ImageFill | DistanceFill;

/** What a layer is painted with. */
export type Fill = Color | GradientFill | ImageFill | DistanceFill;

/** Whether a fill is more than one colour. */
export function isPattern(fill: unknown): fill is Pattern {
  return typeof fill === 'object' && fill !== null && 'type' in fill;
}

/** Whether a fill is the distance view. */
export function isDistanceFill(fill: Fill | undefined): fill is DistanceFill {
  return isPattern(fill) && fill.type === 'distance';
}
