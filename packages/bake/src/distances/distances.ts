import { fillOf } from './fill.ts';
import { type Piece, piecesOf } from './piece.ts';
import { Tiles } from './tiles.ts';

/** The signed distance from each texel's centre to some loops, held within `reach`. */
export function distancesTo(
  loops: readonly (readonly Piece[])[],
  width: number,
  height: number,
  reach: number,
): Float32Array {
  const pieces = piecesOf(loops);
  const tiles = new Tiles(pieces, width, height, reach, 0);
  const inside = fillOf(pieces, width, height);
  const distances = new Float32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      let nearest = reach;
      for (const piece of tiles.at(x, y))
        if (!piece.isBeyond(x, y, nearest)) nearest = Math.min(nearest, piece.distance(x, y));
      distances[at] = inside[at] ? -nearest : nearest;
    }
  }
  return distances;
}
