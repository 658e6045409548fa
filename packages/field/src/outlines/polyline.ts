import { operate } from '../graph/derive.ts';
import { readArgument } from '../graph/read.ts';
import { roundDefinition } from '../modifiers/round.ts';
import type { Params } from '../params/param.ts';
import type { ShapeOptions } from '../shapes/shape.ts';
import type { CompositeDefinition } from '../tree/composite.ts';
import { type Field, Node } from '../tree/node.ts';
import { type Scalar, toArguments } from '../tree/options.ts';
import { spatialOf } from '../tree/spatial.ts';
import { roundCorners, withoutStraights } from './corners.ts';
import { composeShape, outlineLeaf } from './leaf.ts';
import { type Points, pointArguments, readPoints } from './points.ts';
import { buildTable } from './table.ts';

export const polylineDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'polyline',
  help: 'An open line through any points, with round joins and ends.',
  options: {
    points: {
      default: [
        [-50, 25],
        [-20, -25],
        [15, 25],
        [50, -25],
      ],
      unit: 'length',
      help: 'From one end to the other.',
    },
    width: { default: 0, min: 0, optional: true, varies: true, unit: 'length', help: 'Full thickness.' },
    cornerRadius: {
      default: 0,
      min: 0,
      optional: true,
      unit: 'length',
      help: 'Rounds the bends of its centre line. Clamped to fit.',
    },
  },
  takes: 'none',
  expand(_, given) {
    const { points: _points, ...others } = polylineDefinition.options;
    const [width, cornerRadius] = toArguments('polyline', others, given);
    const args = pointArguments('polyline', given.points);
    const build = (params: Params | undefined) =>
      buildTable(
        [],
        roundCorners(readPoints('polyline', args, params), false, readArgument(cornerRadius, params)),
      );
    const line = outlineLeaf('polyline', given, [...args, cornerRadius], build, {
      isClosed: false,
      corners: (params) => [withoutStraights(readPoints('polyline', args, params), false)],
    });
    if (width === 0) return line;
    const radius = operate('multiply', width, 0.5);
    const varied = spatialOf(radius)?.modify(roundDefinition.kernel, line, [radius]);
    return (
      varied ??
      new Node({
        definition: roundDefinition,
        options: {},
        args: [radius],
        operands: [line],
        exactOutside: true,
      })
    );
  },
};

/** What {@link polyline} takes. */
export interface PolylineOptions extends ShapeOptions {
  /** From one end to the other. */
  readonly points: Points;
  /** Full thickness. Default 0. */
  readonly width?: Scalar;
  /** Rounds the bends of its centre line. Clamped to fit. */
  readonly cornerRadius?: Scalar;
}

/** An open line with round joins and ends. Exact outside. Inside, it is a bound where the line bends or crosses itself. */
export function polyline(options: PolylineOptions): Field {
  return composeShape(polylineDefinition, options);
}
