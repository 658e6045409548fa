// The box of a shape whose numbers vary. Intervals can't find it from the shape's formula: a point that is turned by an
// unknown angle may seem to land anywhere. So this takes the range of each number, and asks the shape.
import {
  around,
  type Bounds,
  EVERYWHERE,
  isEmpty,
  mapBox,
  NOWHERE,
  overlap,
  reachOf,
} from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import { type BoxQuestion, LevelBox } from '../bounds/level-box.ts';
import { ALL_NUMBERS } from '../bounds/scope.ts';
import { prepare } from '../bounds/tree-search.ts';
import { boxOfCustomShape } from '../custom/box-finder.ts';
import { isCustom } from '../custom/definition.ts';
import type { Argument } from '../graph/argument.ts';
import { readArgument } from '../graph/read.ts';
import { rangeInBox } from '../queries/range.ts';
import { FAR } from '../scalar.ts';
import type { Matrix } from '../transforms/matrix.ts';
import type { ShapeDefinition } from '../tree/definition.ts';
import { type Body, Node } from '../tree/node.ts';
import { boxOfFamily } from './shape-family.ts';

/** The centre's x and y, the rotation and then the options. One that varies is a field with that value. */
type Numbers = readonly (Argument | Body)[];

interface Placed {
  /** If there is none, the node places its first operand. */
  readonly shape: ShapeDefinition | undefined;
  readonly list: () => Numbers;
  numbers?: Numbers;
}

const placed = /* @__PURE__ */ new WeakMap<Body, Placed>();

/** Notes what a node was compiled from. */
export function notePlaced(node: Body, shape: Placed['shape'], list: Placed['list']): Body {
  placed.set(node, { shape, list });
  return node;
}

function turned(box: Bounds, turn: Matrix | undefined): Bounds {
  return isEmpty(box) ? NOWHERE : turn ? mapBox(turn, box) : around(reachOf(box));
}

/** Undefined if the node is no such shape. It looks only at the points `within` a box. */
export function placedBox(question: BoxQuestion, within: Bounds): Bounds | undefined {
  const { node, level, params, cell } = question;
  const own = placed.get(node);
  if (!own) return undefined;
  own.numbers ??= own.list();
  const ranges = own.numbers.map((number): Interval => {
    if (!(number instanceof Node)) return Array(2).fill(readArgument(number, params)) as [number, number];
    const [evaluator, scope] = prepare({ node: number, params, cell });
    return rangeInBox(scope, evaluator, 0, overlap(within, ALL_NUMBERS));
  });
  const [x, y, [angle, lastAngle], ...options] = ranges;
  if (options.flat().some((end) => Math.abs(end) > 1e-6 * FAR)) return EVERYWHERE;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turn: Matrix | undefined = angle === lastAngle ? [cos, sin, -sin, cos, 0, 0] : undefined;
  const { shape } = own;
  const box =
    shape && !isCustom(shape)
      ? boxOfFamily(shape, options, level, turn)
      : turned(
          shape
            ? boxOfCustomShape(shape, options, level)
            : new LevelBox(params, cell).of(node.list[0], level),
          turn,
        );
  const orEndless = (side: number) => (Math.abs(side) > 1e-6 * FAR ? Math.sign(side) * Infinity : side);
  if (isEmpty(box)) return NOWHERE;
  return [
    box[0] + orEndless(x[0]),
    box[1] + orEndless(y[0]),
    box[2] + orEndless(x[1]),
    box[3] + orEndless(y[1]),
  ];
}
