import type { ShapeOptions } from '../shapes/shape.ts';
import type { CompositeDefinition } from '../tree/composite.ts';
import type { Field } from '../tree/node.ts';
import { toArguments } from '../tree/options.ts';
import { boundaryOf } from './boundary.ts';
import type { Contour } from './contour.ts';
import { copyContours, FILL_RULE, FILL_RULES, type FillRule } from './contour-options.ts';
import { composeShape, outlineLeaf } from './leaf.ts';
import { edgesOf } from './quadrants.ts';
import { buildTable, type Piece } from './table.ts';

export const outlineShapeDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'outline',
  help: 'Any shape whose edge is lines and circular arcs. Its contours may cross and overlap.',
  options: {
    contours: {
      default: [
        {
          points: [
            [-40, -40],
            [10, -40],
            [10, 40],
            [-40, 40],
          ],
          bulges: [0, 1, 0, -0.3],
          closed: true,
        },
        {
          points: [
            [10, -18],
            [10, 18],
          ],
          bulges: [-1, -1],
          closed: true,
        },
      ],
      unit: 'length',
      help: 'Closed ones are filled, and open ones are lines of no width.',
    },
    fillRule: FILL_RULE,
  },
  takes: 'none',
  adopt: (given) => ({ ...given, contours: copyContours('outline: contours', given.contours) }),
  expand(_, given) {
    const [fillRule] = toArguments('outline', { fillRule: FILL_RULE }, given);
    return outlineLeaf('outline', given, [], () =>
      tableOf(given.contours as readonly Contour[], FILL_RULES[fillRule as number]),
    );
  },
};

function tableOf(contours: readonly Contour[], fillRule: FillRule): Float64Array {
  const loops = boundaryOf(
    'outline',
    contours.filter(({ closed }) => closed),
    fillRule,
  );
  // With no area, closed contours keep their distance as lines.
  const lines = contours.filter(({ closed }) => !closed || loops.length === 0).flatMap(piecesOfLine);
  const border: Piece[] = [];
  for (const loop of loops) for (const edge of loop) border.push(edge.toPiece());
  return buildTable(border, lines);
}

function piecesOfLine(contour: Contour): Piece[] {
  const edges = edgesOf([contour]);
  if (edges.length > 0) return edges.map((edge) => edge.toPiece());
  return contour.points.slice(0, 1).map(([x, y]) => [x, y, x, y, 0]);
}

/** What {@link outline} takes. */
export interface OutlineOptions extends ShapeOptions {
  /** Closed ones are filled, and open ones are lines of no width. Their numbers are fixed. */
  readonly contours: readonly Contour[];
  /** What is inside where closed contours overlap, as in SVG. Default `'nonzero'`. */
  readonly fillRule?: FillRule;
}

/** A shape whose edge is lines and circular arcs. Exact: an edge that is buried in the fill does not count. */
export function outline(options: OutlineOptions): Field {
  return composeShape(outlineShapeDefinition, options);
}
