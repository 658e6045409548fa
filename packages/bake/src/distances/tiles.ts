import type { Piece } from './piece.ts';

/** A tile's side is 2 to this power, in texels. */
const TILE_BITS = 2;

const MOST_SORTED = 32;

const NONE: readonly Piece[] = [];

/** For each small square of a texture, the pieces that can matter in it. */
export class Tiles {
  private readonly columns: number;
  private readonly lists: (readonly Piece[])[];
  private readonly distances: Float64Array;

  /** A piece matters at a point if it is within `reach`, and at most `gap` further than the nearest. */
  constructor(
    pieces: readonly Piece[],
    readonly width: number,
    readonly height: number,
    readonly reach: number,
    readonly gap: number,
  ) {
    this.columns = ((width - 1) >> TILE_BITS) + 1;
    this.lists = new Array(this.columns * (((height - 1) >> TILE_BITS) + 1)).fill(NONE);
    this.distances = new Float64Array(pieces.length);
    const bits = Math.max(Math.ceil(Math.log2(Math.max(width, height))), TILE_BITS + 1);
    this.split(pieces, 0, 0, bits);
  }

  /** The pieces for a point between the outer texels' centres. Those that are likely the nearest come first. */
  at(x: number, y: number): readonly Piece[] {
    return this.lists[(y >> TILE_BITS) * this.columns + (x >> TILE_BITS)];
  }

  private split(pieces: readonly Piece[], left: number, top: number, bits: number): void {
    const half = 1 << (bits - 1);
    for (let y = top; y < Math.min(top + 2 * half, this.height); y += half) {
      for (let x = left; x < Math.min(left + 2 * half, this.width); x += half) {
        const kept = this.prune(pieces, x + half / 2, y + half / 2, half * Math.SQRT1_2, this.gap);
        if (kept.length === 0) continue;
        if (bits - 1 > TILE_BITS) this.split(kept, x, y, bits - 1);
        else this.lists[(y >> TILE_BITS) * this.columns + (x >> TILE_BITS)] = kept;
      }
    }
  }

  /** Those of some pieces that matter within `radius` of a point, where no distance differs by more than that from its own. */
  prune(pieces: readonly Piece[], x: number, y: number, radius: number, gap: number): Piece[] {
    const { distances } = this;
    const lead = 2 * radius + gap;
    let limit = this.reach + radius;
    for (let index = 0; index < pieces.length; index++) {
      const distance = pieces[index].isBeyond(x, y, limit) ? Infinity : pieces[index].distance(x, y);
      distances[index] = distance;
      if (distance + lead < limit) limit = distance + lead;
    }
    const kept: Piece[] = [];
    for (let index = 0; index < pieces.length; index++) {
      const distance = distances[index];
      if (distance > limit) continue;
      // An insertion sort, for as long as that is cheap.
      let at = kept.push(pieces[index]) - 1;
      for (; at > 0 && at < MOST_SORTED && distances[at - 1] > distance; at--) {
        kept[at] = kept[at - 1];
        distances[at] = distances[at - 1];
      }
      kept[at] = pieces[index];
      distances[at] = distance;
    }
    return kept;
  }
}
