import type { Matrix } from '@isofield/field/internal';

/** How a path is stroked, as in SVG. */
export interface PathStroke {
  /** Full thickness. At 0, the path is a line of no width. */
  readonly width: number;
  /** The ends of open subpaths and of dashes. Default `'butt'`. */
  readonly cap?: 'butt' | 'round' | 'square';
  /** The corners. Default `'miter'`. */
  readonly join?: 'miter' | 'round' | 'bevel';
  /** A mitre longer than this many widths is bevelled. Default 4. */
  readonly miterLimit?: number;
  /** The lengths of dashes and gaps, in turn. An odd number of them is repeated. */
  readonly dashes?: readonly number[];
  /** How far into the dashes each subpath starts. Default 0. */
  readonly dashOffset?: number;
}

/** How a path becomes lines and arcs. */
export interface GeometryOptions {
  /** How far the edge may stray from a curve, after `transform`. Default: a 100,000th of the path's size. */
  readonly tolerance?: number;
  /** With a stroke, the field is the stroke and not the fill. */
  readonly stroke?: PathStroke;
  /** Any matrix, as in canvas. It applies after stroking, and the field stays exact. */
  readonly transform?: Matrix;
}
