import { readArgument } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { Vec2 } from '../scalar.ts';
import type { ShapeOptions } from '../shapes/shape.ts';
import type { CompositeDefinition } from '../tree/composite.ts';
import type { Chain, Field } from '../tree/node.ts';
import { type Scalar, toArguments } from '../tree/options.ts';
import { boundaryOf } from './boundary.ts';
import { FILL_RULE, FILL_RULES, type FillRule } from './contour-options.ts';
import { roundCorners, withoutStraights } from './corners.ts';
import { composeShape, outlineLeaf } from './leaf.ts';
import { type Points, pointArguments, readPoints } from './points.ts';
import { buildTable } from './table.ts';

export const polygonDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'polygon',
  help: 'A filled polygon through any points. It may cross itself.',
  options: {
    points: {
      default: [
        [-50, 40],
        [-30, -45],
        [0, 0],
        [45, -35],
        [35, 40],
      ],
      unit: 'length',
      help: 'The corners, in either direction.',
    },
    fillRule: FILL_RULE,
    cornerRadius: {
      default: 0,
      min: 0,
      optional: true,
      unit: 'length',
      help: 'Rounds the corners and keeps the edges in place. Clamped to fit.',
    },
  },
  takes: 'none',
  expand(_, given) {
    const { points: _points, ...others } = polygonDefinition.options;
    const [fillRule, cornerRadius] = toArguments('polygon', others, given);
    const args = pointArguments('polygon', given.points);
    const rule = FILL_RULES[fillRule as number];
    const loopsOf = (points: Vec2[]) =>
      boundaryOf('polygon', [{ points, closed: true }], rule).map((loop) =>
        loop.map(({ startX, startY }): Vec2 => [startX, startY]),
      );
    const build = (params: Params | undefined) => {
      const points = readPoints('polygon', args, params);
      const loops = loopsOf(points);
      // With no area, it keeps its distance as a line.
      if (loops.length === 0) return buildTable([], roundCorners(points, true, 0));
      const radius = readArgument(cornerRadius, params);
      return buildTable(loops.flatMap((loop) => roundCorners(loop, true, radius)));
    };
    const chain: Chain = {
      isClosed: true,
      isEvenOdd: rule === 'evenodd',
      corners: (params) =>
        loopsOf(readPoints('polygon', args, params)).map((loop) => withoutStraights(loop, true)),
    };
    return outlineLeaf('polygon', given, [...args, cornerRadius], build, chain);
  },
};

/** What {@link polygon} takes. */
export interface PolygonOptions extends ShapeOptions {
  /** The corners, in either direction. The last joins the first. */
  readonly points: Points;
  /** What is inside where it overlaps itself, as in SVG. Default `'nonzero'`. */
  readonly fillRule?: FillRule;
  /** Rounds the corners and keeps the edges in place. Clamped to fit. */
  readonly cornerRadius?: Scalar;
}

/** A filled polygon. Exact, also where it crosses itself: an edge that is buried in the fill does not count. */
export function polygon(options: PolygonOptions): Field {
  return composeShape(polygonDefinition, options);
}
