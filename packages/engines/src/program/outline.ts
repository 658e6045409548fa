import { type Body, contoursOfTable, FAR, type TableMaker, withParamsOf } from '@isofield/field/internal';
import type { Block } from './block.ts';
import { cannotChange } from './limits.ts';
import { read, readAll } from './numbers.ts';
import type { Program } from './program.ts';
import { isZero, op, type Scalar, type Scalars, toScalar } from './values.ts';

interface Piece {
  readonly ends: readonly number[];
  readonly bulge: number;
  readonly closed: boolean;
}

export function piecesOf(table: Float64Array): Piece[] {
  return contoursOfTable(table).flatMap(({ points, bulges, closed }) =>
    points.slice(0, closed ? undefined : -1).map((start, at) => ({
      ends: [...start, ...points[(at + 1) % points.length]],
      bulge: bulges?.[at] ?? 0,
      closed,
    })),
  );
}

/** An outline's value at a point in its own coordinates. */
export function callOutline(block: Block, node: Body, point: Scalars): Scalar {
  const { program } = block;
  const table = node.table as TableMaker;
  const changing = program.changing(withParamsOf(table.inputs));
  if (changing.length > 0) return block.call('d', movingFunction(program, node, changing), point)[0];
  const pieces = piecesOf(table(program.fixed));
  const name = program.once(JSON.stringify(pieces), 'outline', () => outlineFunction(program, pieces));
  return block.call('d', name, point)[0];
}

const DOC =
  'The distance to the nearest piece. A point is inside if a ray from it crosses an odd number of them.';

function signed(program: Program, nearest: Scalar, crossings: Scalar): Scalar {
  const isInside = op('greater', program.call('fract', op('divide', crossings, 2)), 0.25);
  return op('choose', isInside, op('negate', nearest), nearest);
}

/**
 * Points that move are joined by lines as they are. A shader can't round their corners, nor leave out an edge that is
 * buried in the fill. There is none such by the even-odd rule, or among four points.
 */
function movingFunction(program: Program, node: Body, changing: readonly string[]): string {
  const { owner, inputs } = node.table as TableMaker;
  const count = (inputs.length - 1) / 2;
  const closed = owner === 'polygon';
  if (!isZero(read(program, inputs[2 * count])))
    throw cannotChange(`a ${owner} with a cornerRadius`, changing);
  if (closed && count > 4 && node.options.fillRule !== 'evenodd')
    throw cannotChange("a polygon of more than 4 points, unless its fillRule is 'evenodd',", changing);
  return program.once(node, 'moving', () =>
    program.define(`outline${program.count('outline')}`, DOC, { p: 2 }, (block, point) => {
      const corners = Array.from({ length: count }, (_, at) =>
        block.define('corner', readAll(block, inputs.slice(2 * at, 2 * at + 2))),
      );
      const sides = corners
        .slice(0, closed || count === 1 ? count : -1)
        .map((start, at) => [...start, ...corners[(at + 1) % count], 0]);
      const fold = (stem: string, operator: 'min' | 'add', kernel: string) =>
        sides
          .map((side) => program.call(kernel, point, side))
          .reduce((sum, next) => block.define(stem, op(operator, sum, next))[0]);
      const [nearest] = block.define('nearest', fold('nearest', 'min', 'pieceDistance'));
      return closed ? signed(program, nearest, fold('crossings', 'add', 'pieceCrossing')) : nearest;
    }),
  );
}

function outlineFunction(program: Program, all: readonly Piece[]): string {
  return program.define(`outline${program.count('outline')}`, DOC, { p: 2 }, (block, point) => {
    const nearest = block.start('nearest', toScalar(FAR));
    const crossings = block.start('crossings', toScalar(0));
    for (const closed of [true, false]) {
      const pieces = all.filter((piece) => piece.closed === closed);
      if (pieces.length === 0) continue;
      block.loop('i', { most: pieces.length }, (inner, index) => {
        const column = (stem: string, help: string, rows: (readonly number[])[]) =>
          inner.define(stem, program.row(stem, help, rows, index));
        const ends = column(
          'ends',
          'Where each piece starts and ends.',
          pieces.map((piece) => piece.ends),
        );
        const bulge = pieces.some((piece) => piece.bulge !== 0)
          ? column(
              'bulge',
              'How each piece curves.',
              pieces.map((piece) => [piece.bulge]),
            )
          : 0;
        inner.assign(nearest, op('min', nearest[0], program.call('pieceDistance', point, ends, bulge)));
        if (closed)
          inner.assign(crossings, op('add', crossings[0], program.call('pieceCrossing', point, ends, bulge)));
      });
    }
    return all.some(({ closed }) => closed) ? signed(program, nearest[0], crossings[0]) : nearest;
  });
}
