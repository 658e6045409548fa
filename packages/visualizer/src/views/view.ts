import type { ColorValue } from '@isofield/field';
import type { Grid, RGBAImage } from '@isofield/scene';
import type { Legend } from '../legend.ts';
import type { Sheet } from '../sheet.ts';

/** The 2D views. */
export const VIEW_MODES: readonly ViewMode[] = [
  'color',
  'distance',
  'isolines',
  'gradient',
  'slope',
  'error',
  'cost',
];

/** The name of a 2D view. */
export type ViewMode = 'color' | 'distance' | 'isolines' | 'gradient' | 'slope' | 'error' | 'cost';

/** How a view is drawn. A view ignores what is meant for others. */
export interface ViewStyle {
  /** For `distance` and `isolines`: the change in value from one band or line to the next. By default it follows the zoom. */
  readonly spacing?: number;
  /** How far the colours reach: either side of 0 for values and errors, either side of 1 for `slope`, up from 0 for `cost`. */
  readonly range?: number;
  /** For `distance`: the colour of negative values. */
  readonly inside?: ColorValue;
  /** For `distance`: the colour of positive values. */
  readonly outside?: ColorValue;
}

/** A view's picture, and what it means. */
export interface ViewImage extends RGBAImage {
  /** Absent for `color`. */
  readonly legend?: Legend;
  /** The number behind each pixel's colour. Absent for `color` and `distance`. */
  readonly grid?: Grid;
}

export type DrawView = (sheet: Sheet, style: ViewStyle) => ViewImage | Promise<ViewImage>;
