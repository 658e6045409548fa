import type { Vec2 } from '../scalar.ts';
import type { CommonOptions } from '../shapes/shape.ts';
import type { CompositeDefinition } from '../tree/definition.ts';
import type { Field } from '../tree/node.ts';
import { toArguments } from '../tree/options.ts';
import { boundaryOf } from './boundary.ts';
import { type Contour, copyContours, FILL_RULE, FILL_RULES, type FillRule } from './contour.ts';
import { roundCorners } from './corners.ts';
import { composeShape, outlineLeaf } from './leaf.ts';
import { buildTable } from './table.ts';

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
    const contours = given.contours as readonly Contour[];
    return outlineLeaf('outline', given, [], () => {
      const loops = boundaryOf(
        contours.filter(({ closed }) => closed).map(flatten),
        FILL_RULES[fillRule as number],
      );
      if (loops.length > 0)
        return buildTable(
          loops.flatMap((loop) => roundCorners(loop, true, 0)),
          true,
        );
      return buildTable(
        contours.flatMap((one) => roundCorners(flatten(one), one.closed, 0)),
        false,
      );
    });
  },
};

function flatten({ points, bulges, closed }: Contour): Vec2[] {
  return points.flatMap(([x, y], index): Vec2[] => {
    const sweep = closed || index < points.length - 1 ? 4 * Math.atan(bulges?.[index] ?? 0) : 0;
    if (sweep === 0) return [[x, y]];
    const [dx, dy] = [points[(index + 1) % points.length][0] - x, points[(index + 1) % points.length][1] - y];
    const count = Math.ceil(Math.abs(sweep) * 16);
    return Array.from({ length: count }, (_, step) => {
      const scale = Math.sin((sweep * step) / count / 2) / Math.sin(sweep / 2);
      const turn = (sweep * (step / count - 1)) / 2;
      const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
      return [x + dx * cos - dy * sin, y + dx * sin + dy * cos];
    });
  });
}

/** What {@link outline} takes. */
export interface OutlineOptions extends CommonOptions {
  /** Closed ones are filled, and open ones are lines of no width. Their numbers are fixed. */
  readonly contours: readonly Contour[];
  /** What is inside where closed contours overlap, as in SVG. Default `'nonzero'`. */
  readonly fillRule?: FillRule;
}

/** A shape whose edge is lines and circular arcs. Exact: an edge that is buried in the fill does not count. */
export function outline(options: OutlineOptions): Field {
  return composeShape(outlineShapeDefinition, options);
}
