import type { Piece } from '../distances/piece.ts';
import type { Tiles } from '../distances/tiles.ts';

/** At a point, finds the nearest piece and the nearest of another colour. It keeps its last answer. */
export class Probe {
  first: Piece | undefined;
  second: Piece | undefined;
  firstDistance = Number.NaN;
  secondDistance = Number.NaN;
  private focused: readonly Piece[] = [];

  constructor(private readonly tiles: Tiles) {}

  /** Leaves out a piece that is past the tiles' reach, and a second that is more than the tiles' gap further than the first. */
  find(x: number, y: number): void {
    const { gap } = this.tiles;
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
    return idealAmong(this.tiles.at(x, y), x, y, this.tiles.reach);
  }

  /** Picks the few pieces that can be nearest in a disc that lies within one cell. */
  focus(x: number, y: number, radius: number): void {
    this.focused = this.tiles.prune(this.tiles.at(x, y), x, y, radius, 0);
  }

  /** {@link ideal}, at a point of that disc. */
  idealInFocus(x: number, y: number): number {
    return idealAmong(this.focused, x, y, this.tiles.reach);
  }
}

function idealAmong(pieces: readonly Piece[], x: number, y: number, reach: number): number {
  let nearest: Piece | undefined;
  let least = reach;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index];
    if (piece.isBeyond(x, y, least)) continue;
    const distance = piece.distance(x, y);
    if (distance < least || (distance === least && isFacing(piece, nearest, x, y, distance))) {
      nearest = piece;
      least = distance;
    }
  }
  return nearest ? nearest.extended(x, y, least) : Number.NaN;
}

/** Of two pieces whose shared end is nearest, the one that faces the point more squarely has the right sign. */
function isFacing(piece: Piece, rival: Piece | undefined, x: number, y: number, distance: number): boolean {
  return !rival || Math.abs(piece.extended(x, y, distance)) > Math.abs(rival.extended(x, y, distance));
}
