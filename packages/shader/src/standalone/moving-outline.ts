// A polygon or a polyline whose points or corners change. The CPU would build its table again, so an exported shader
// does that work at each pixel: it rounds each corner as it comes to it, and looks past edges that the fill has buried.

import { isSame } from '@isofield/compiler/internal/passes';
import type { Params, Vec2 } from '@isofield/field';
import { FAR } from '@isofield/field/internal/geometry';
import type { Argument } from '@isofield/field/internal/graph';
import { readPoints } from '@isofield/field/internal/outlines';
import type { Chain, TableMaker } from '@isofield/field/internal/tree';
import type { Block, Shader } from '../code/shader.ts';
import { isZero, op, type Scalar, type Scalars, toScalar } from '../code/values.ts';
import { isOdd } from './outline.ts';
import { constantRow } from './tables.ts';

const DOC = 'The distance to the nearest piece, negative inside.';

/** A chain's points, by their numbers from 0. */
export interface Points {
  readonly count: number;
  at(block: Block, index: Scalar): Scalars;
}

/** A function that picks among some points by halving, since not every language has arrays of variables. */
function listedPoints(shader: Shader, numbers: Scalars): Points {
  const count = numbers.length / 2;
  const name = shader.define('pointAt', '', { index: 1 }, (body, [index]) => {
    const pick = (block: Block, from: number, to: number): Scalars => {
      if (to - from === 1) return numbers.slice(2 * from, 2 * to);
      const middle = (from + to) >> 1;
      block.when(op('less', index, middle), (lower) => lower.leave(pick(lower, from, middle)));
      return pick(block, middle, to);
    };
    return pick(body, 0, count);
  });
  return { count, at: (block, index) => block.call('point', name, index) };
}

/** The points that are some places after `index`. Past its ends, a loop goes round and a line stays put. */
function pointsFrom(
  block: Block,
  points: Points,
  isClosed: boolean,
  index: Scalar,
  offsets: number[],
): Scalars {
  const { count } = points;
  return offsets.flatMap((offset) => {
    const wanted = op('add', index, offset);
    const within = isClosed
      ? block.shader.call('wrapIndex', wanted, count)
      : op('min', op('max', wanted, 0), count - 1);
    return points.at(block, within);
  });
}

/** The distance to the nearest piece, and how often the pieces wind around the point. */
function writePieces(block: Block, point: Scalars, points: Points, isClosed: boolean, radius: Scalar) {
  const { shader } = block;
  const [nearest, winding] = [block.start('nearest', toScalar(FAR)), block.start('winding', toScalar(0))];
  const take = (inner: Block, ...piece: (Scalars | number)[]) => {
    inner.assign(nearest, op('min', nearest[0], shader.call('pieceDistance', point, ...piece)));
    if (isClosed) inner.assign(winding, op('add', winding[0], shader.call('pieceWinding', point, ...piece)));
  };
  if (isZero(radius)) {
    block.loop('i', { most: points.count }, (inner, index) =>
      take(inner, pointsFrom(inner, points, isClosed, index, [0, 1]), 0),
    );
  } else {
    const end = block.start('end', [0, 0].map(toScalar));
    // The first turn only finds where the corner before the first point ends.
    block.loop('i', { most: points.count + 1 }, (inner, index) => {
      const around = pointsFrom(inner, points, isClosed, index, [-3, -2, -1, 0, 1]);
      const arc = inner.call('arc', 'cornerArc', around, radius);
      inner.when(op('greater', index, 0), (later) => {
        take(later, end, arc.slice(0, 2), 0);
        take(later, arc, later.call('bulge', 'cornerBulge', around.slice(2, 8)));
      });
      inner.assign(end, arc.slice(2));
    });
  }
  return { nearest: nearest[0], winding: winding[0] };
}

/**
 * The nearest point outside lies just beyond some edge's line: at the foot of the normal, or where another edge
 * crosses that line. The crossings further along the line add up to the winding number there.
 */
function buriedFunction(shader: Shader, points: Points): string {
  const doc = 'How much further the outside is than the nearest edge, which may be buried in the fill.';
  return shader.define('buriedDepth', doc, { p: 2 }, (block, point) => {
    const { nearest, winding } = writePieces(block, point, points, true, toScalar(0));
    block.when(op('equal', winding, 0), (outside) => outside.leave(toScalar(0)));
    const depth = block.start('depth', toScalar(FAR));
    const forEachEdge = (
      outer: Block,
      stem: string,
      write: (inner: Block, edge: Scalars, index: Scalar) => void,
    ) =>
      outer.loop(stem, { most: points.count }, (inner, index) =>
        write(inner, pointsFrom(inner, points, true, index, [0, 1]), index),
      );
    forEachEdge(block, 'i', (onLine, line, i) =>
      onLine.when(op('less', shader.call('pieceDistance', point, line, 0), depth[0]), (near) =>
        forEachEdge(near, 'j', (atStop, other, j) => {
          const [along, sign, distance] = atStop.call('stop', 'lineCrossing', point, line, other);
          const isStop = op('or', op('notEqual', sign, 0), op('equal', i, j));
          atStop.when(op('and', isStop, op('less', distance, depth[0])), (nearer) => {
            const beyond = nearer.start('beyond', toScalar(0));
            forEachEdge(nearer, 'k', (inner, third, k) => {
              const crossing = inner.call('crossing', 'lineCrossing', point, line, third);
              const counts = op('and', op('notEqual', j, k), op('greater', crossing[0], along));
              inner.assign(beyond, op('add', beyond[0], op('choose', counts, crossing[1], 0)));
            });
            const isOutside = op('or', op('equal', beyond[0], 0), op('equal', op('add', beyond[0], sign), 0));
            nearer.when(isOutside, (found) => found.assign(depth, distance));
          });
        }),
      ),
    );
    return op('max', op('subtract', depth[0], nearest), 0);
  });
}

/** Of chains whose corners stand still, and don't cross. Only their radius changes. */
export function roundingOutlineFunction(
  shader: Shader,
  chains: readonly Vec2[][],
  isClosed: boolean,
  radius: Scalar,
): string {
  return shader.define('outline', DOC, { p: 2 }, (block, point) => {
    const found = chains.map((corners) => {
      const at = (inner: Block, index: Scalar) =>
        inner.define('point', constantRow(shader, 'corner', 'Before they are rounded.', corners, index));
      return writePieces(block, point, { count: corners.length, at }, isClosed, radius);
    });
    const [nearest] = block.define(
      'd',
      found.map((one) => one.nearest).reduce((a, b) => op('min', a, b)),
    );
    if (!isClosed) return nearest;
    const winding = found.map((one) => one.winding).reduce((a, b) => op('add', a, b));
    return op('choose', isOdd(shader, winding), op('negate', nearest), nearest);
  });
}

/** The x and y of each point, but for one that is always the same as the next. */
function withoutRepeats(numbers: Scalars, isClosed: boolean): Scalars {
  return numbers.filter((_, at) => {
    const [own, next] = [at - (at % 2), at - (at % 2) + 2];
    if (next === numbers.length && (!isClosed || own === 0)) return true;
    return ![0, 1].every((axis) => isSame(numbers[own + axis], numbers[(next + axis) % numbers.length]));
  });
}

/** No edge is buried by the even-odd rule, or among four points. */
export const mayBuryEdges = ({ isClosed, isEvenOdd }: Chain, points: number): boolean =>
  isClosed && !isEvenOdd && points > 4;

/** Of a chain whose points move. `packed` has them if they are in an array. */
export function movingOutlineFunction(
  shader: Shader,
  { inputs, chain }: TableMaker,
  packed?: Points,
): string {
  const { isClosed, isEvenOdd } = chain as Chain;
  const radius = shader.read(inputs[inputs.length - 1]);
  const listed = () => {
    const numbers = inputs.slice(0, -1).map((input) => shader.read(input));
    const distinct = withoutRepeats(numbers, isClosed);
    return listedPoints(shader, distinct.length > 0 ? distinct : numbers.slice(0, 2));
  };
  const points = packed ?? listed();
  const buried = mayBuryEdges(chain as Chain, points.count) ? buriedFunction(shader, points) : undefined;
  return shader.define('outline', DOC, { p: 2 }, (block, point) => {
    if (points.count === 0) return toScalar(FAR);
    // A polygon with no area is a line, and is not rounded.
    const { nearest, winding } = writePieces(
      block,
      point,
      points,
      isClosed,
      isClosed && points.count < 3 ? toScalar(0) : radius,
    );
    if (!isClosed) return nearest;
    block.when(isEvenOdd ? isOdd(shader, winding) : op('notEqual', winding, 0), (inside) =>
      inside.leave(op('negate', op('add', nearest, buried ? shader.call(buried, point) : 0))),
    );
    return nearest;
  });
}

/** Whether what a polygon fills has corners that are none of its points. */
export function crossesItself(
  points: readonly Argument[],
  chains: readonly Vec2[][],
  params: Params,
): boolean {
  const own = readPoints('polygon', points, params);
  const size = Math.max(...own.flat().map(Math.abs));
  const isOwn = ([x, y]: Vec2) => own.some((point) => Math.hypot(point[0] - x, point[1] - y) <= 1e-6 * size);
  return !chains.flat().every(isOwn);
}
