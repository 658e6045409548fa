import { type Body, contoursOfTable, FAR } from '@isofield/field/internal';
import type { Block } from './block.ts';
import { cannotChange, checkLimit } from './limits.ts';
import type { Program } from './program.ts';
import { op, type Scalar, type Scalars, toScalar } from './values.ts';

interface Piece {
  readonly ends: readonly number[];
  readonly bulge: number;
  readonly closed: boolean;
}

function piecesOf(table: Float64Array): Piece[] {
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
  const changing = program.changing(node.table?.follows ?? node.paramSet);
  if (changing.length > 0) throw cannotChange('the points and corners of a polygon or a polyline', changing);
  const pieces = piecesOf(node.table?.(program.fixed) as Float64Array);
  checkLimit('rows', pieces.length);
  program.spend('evaluations', block.turns * pieces.length);
  const name = program.once(JSON.stringify(pieces), 'outline', () => outlineFunction(program, pieces));
  return block.call('d', name, point)[0];
}

function outlineFunction(program: Program, all: readonly Piece[]): string {
  const doc =
    'The distance to the nearest piece. A point is inside if a ray from it crosses an odd number of them.';
  return program.define(`outline${program.count('outline')}`, doc, { p: 2 }, (block, point) => {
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
    if (!all.some(({ closed }) => closed)) return nearest;
    const isInside = op('greater', program.call('fract', op('divide', crossings[0], 2)), 0.25);
    return op('choose', isInside, op('negate', nearest[0]), nearest[0]);
  });
}
