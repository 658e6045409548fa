import { FAR } from '@isofield/field/internal/geometry';
import { contoursOfTable } from '@isofield/field/internal/outlines';
import type { Shader } from '../code/shader.ts';
import { op, type Scalar, toScalar } from '../code/values.ts';
import { constantRow } from './tables.ts';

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

const DOC =
  'The distance to the nearest piece. A point is inside if a ray from it crosses an odd number of them.';

export const isOdd = (shader: Shader, crossings: Scalar): Scalar =>
  op('greater', shader.call('fract', op('divide', crossings, 2)), 0.25);

/** The function of an outline that stands still, with its pieces as constants. */
export function outlineFunction(shader: Shader, table: Float64Array): string {
  const pieces = piecesOf(table);
  return shader.once(JSON.stringify(pieces), 'outline', () => loopOverPieces(shader, pieces));
}

function loopOverPieces(shader: Shader, all: readonly Piece[]): string {
  return shader.define('outline', DOC, { p: 2 }, (block, point) => {
    const nearest = block.start('nearest', toScalar(FAR));
    const crossings = block.start('crossings', toScalar(0));
    for (const closed of [true, false]) {
      const pieces = all.filter((piece) => piece.closed === closed);
      if (pieces.length === 0) continue;
      block.loop('i', { most: pieces.length }, (inner, index) => {
        const column = (stem: string, help: string, rows: (readonly number[])[]) =>
          inner.define(stem, constantRow(shader, stem, help, rows, index));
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
        inner.assign(nearest, op('min', nearest[0], shader.call('pieceDistance', point, ends, bulge)));
        if (closed)
          inner.assign(crossings, op('add', crossings[0], shader.call('pieceCrossing', point, ends, bulge)));
      });
    }
    if (!all.some(({ closed }) => closed)) return nearest;
    return op('choose', isOdd(shader, crossings[0]), op('negate', nearest[0]), nearest[0]);
  });
}
