import type { FillRule, Matrix, ShapeOptions } from '@isofield/field';
import { checkNames, checkNumber, checkPositive, reject, show } from '@isofield/field/internal/checks';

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

/** What `fromPath` takes. */
export interface FromPathOptions extends ShapeOptions {
  /** What is inside where the path overlaps itself. A stroke ignores it. Default `'nonzero'`. */
  readonly fillRule?: FillRule;
  /**
   * How far the edge may stray from a curve, after `transform`. By default it is a 100,000th of the path's size, and
   * a cubic that stands for a circular arc becomes that arc.
   */
  readonly tolerance?: number;
  /** With a stroke, the field is the stroke and not the fill. */
  readonly stroke?: PathStroke;
  /** Any matrix, as in canvas. It applies after stroking, and the field stays exact. */
  readonly transform?: Matrix;
}

/** How a path becomes lines and arcs. */
export type GeometryOptions = Pick<FromPathOptions, 'tolerance' | 'stroke' | 'transform'>;

const CAPS = ['butt', 'round', 'square'];
const JOINS = ['miter', 'round', 'bevel'];
const LENGTH = { min: 0 };

/** Throws for an option that makes no sense. */
export function checkGeometry(owner: string, { tolerance, stroke, transform }: GeometryOptions): void {
  if (tolerance !== undefined) checkPositive(`${owner}: tolerance`, tolerance);
  if (transform !== undefined) {
    if (!Array.isArray(transform) || transform.length !== 6)
      reject(`${owner}: transform`, '6 numbers', transform);
    for (const [index, number] of transform.entries())
      checkNumber(`${owner}: transform[${index}]`, {}, number);
  }
  if (stroke !== undefined) checkStroke(`${owner}: stroke`, stroke);
}

function checkStroke(subject: string, stroke: PathStroke): void {
  if (typeof stroke !== 'object' || !stroke) reject(subject, 'an object, such as { width: 2 }', stroke);
  checkNames(subject, stroke, ['width', 'cap', 'join', 'miterLimit', 'dashes', 'dashOffset']);
  const { width, cap = 'butt', join = 'miter', miterLimit = 4, dashes = [], dashOffset = 0 } = stroke;
  checkNumber(`${subject}.width`, LENGTH, width);
  if (!CAPS.includes(cap)) reject(`${subject}.cap`, CAPS.map(show).join(' or '), cap);
  if (!JOINS.includes(join)) reject(`${subject}.join`, JOINS.map(show).join(' or '), join);
  checkNumber(`${subject}.miterLimit`, LENGTH, miterLimit);
  if (!Array.isArray(dashes)) reject(`${subject}.dashes`, 'a list of lengths', dashes);
  for (const [index, length] of dashes.entries()) checkNumber(`${subject}.dashes[${index}]`, LENGTH, length);
  checkNumber(`${subject}.dashOffset`, {}, dashOffset);
}
