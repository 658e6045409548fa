import { type Field, outline } from '@isofield/field';
import { checkNames } from '@isofield/field/internal/checks';
import { contoursOfPath } from './contours.ts';
import { checkGeometry, type FromPathOptions } from './options.ts';
import { parsePath } from './parse.ts';

const NAMES = ['fillRule', 'tolerance', 'stroke', 'transform', 'center', 'rotation', 'color', 'id'];

/** The fill or the stroke of SVG path data, as an `outline`. Exact: buried edges don't count. */
export function fromPath(data: string, options: FromPathOptions = {}): Field {
  checkNames('fromPath', options, NAMES);
  checkGeometry('fromPath', options);
  const { tolerance, stroke, transform, fillRule, ...common } = options;
  const contours = contoursOfPath(parsePath(data), { tolerance, stroke, transform });
  return outline({ contours, fillRule: stroke ? undefined : fillRule, ...common });
}
