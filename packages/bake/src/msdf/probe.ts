import type { Piece } from '../distances/piece.ts';
import type { Tiles } from '../distances/tiles.ts';

/** At a point, finds the nearest piece and the nearest of another colour. It keeps its last answer. */
export class Probe {
  first: Piece | undefined;
  second: Piece | undefined;
  firstDistance = Number.NaN;
  secondDistance = Number.NaN;

  constructor(private readonly tiles: Tiles) {}

  /** Leaves out a piece that is past the tiles' reach, and a second that is more than `gap` further than the first. */
  find(x: number, y: number, gap: number): void {
    const pieces = this.tiles.at(x, y);
    let first: Piece | undefined;
    let second: Piece | undefined;
    let color = -1;
    let toFirst = this.tiles.reach;
    let toSecond = toFirst;
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      if (piece.isBeyond(x, y, piece.color === color ? toFirst : toSecond)) continue;
      const distance = piece.distance(x, y);
      if (distance < toFirst || (distance === toFirst && isFacing(piece, first, x, y, distance))) {
        if (piece.color !== color) {
          second = first;
          toSecond = toFirst;
        }
        first = piece;
        toFirst = distance;
        color = piece.color;
        if (toSecond > distance + gap) {
          second = undefined;
          toSecond = distance + gap;
        }
      } else if (
        piece.color !== color &&
        (distance < toSecond || (distance === toSecond && isFacing(piece, second, x, y, distance)))
      ) {
        second = piece;
        toSecond = distance;
      }
    }
    this.first = first;
    this.second = second;
    this.firstDistance = toFirst;
    this.secondDistance = toSecond;
  }

  /** What an MSDF of endless resolution would give at a point, or NaN past the reach. */
  ideal(x: number, y: number): number {
    this.find(x, y, 0);
    return this.first ? this.first.extended(x, y, this.firstDistance) : Number.NaN;
  }
}

/** Of two pieces whose shared end is nearest, the one that faces the point more squarely has the right sign. */
function isFacing(piece: Piece, rival: Piece | undefined, x: number, y: number, distance: number): boolean {
  return !rival || Math.abs(piece.extended(x, y, distance)) > Math.abs(rival.extended(x, y, distance));
}
