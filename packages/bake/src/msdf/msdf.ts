// The method is Viktor Chlumský's, from "Shape Decomposition for Multi-channel Distance Fields" (2015). Each piece is
// seen by two of three channels, and each channel holds the distance to the nearest piece that it sees, extended along
// its tangents. So two channels follow the nearest piece, and the third the nearest of another colour.
import { clamp } from '@isofield/field/internal/geometry';
import { fillOf } from '../distances/fill.ts';
import { type Piece, piecesOf } from '../distances/piece.ts';
import { Tiles } from '../distances/tiles.ts';
import { settleClashes } from './clashes.ts';
import { colorLoops } from './colors.ts';
import { createPlanes, interleave, type Planes } from './planes.ts';
import { Probe } from './probe.ts';
import { refine } from './refine.ts';

/** A second piece that is this much further than the first is nearest at none of a texel's neighbours. */
const GAP = 2 * Math.SQRT2;

/** How far from the edge an MSDF's texels are worked out. A right angle's mitre stays whole to the end of the range. */
export function msdfReach(range: number): number {
  return Math.max(0.75 * range, 3);
}

/** The MSDF of some loops, in texels and held within half the range. */
export function msdfOf(
  loops: readonly (readonly Piece[])[],
  width: number,
  height: number,
  range: number,
  channels: number,
): Float32Array {
  const pieces = piecesOf(loops);
  const tiles = new Tiles(pieces, width, height, msdfReach(range), GAP);
  colorLoops(loops, tiles);
  const probe = new Probe(tiles);
  const planes = measure(probe, fillOf(pieces, width, height), width, height, range / 2);
  settleClashes(planes, probe, range / 2);
  const values = interleave(planes, channels);
  refine({ values, width, height, channels }, pieces, probe, range / 2);
  return values;
}

function measure(probe: Probe, inside: Uint8Array, width: number, height: number, most: number): Planes {
  const planes = createPlanes(width, height);
  const { medians, offsets, colors, distances } = planes;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      probe.find(x, y);
      const { first, second, firstDistance } = probe;
      const sign = 1 - 2 * inside[at];
      distances[at] = medians[at] = sign * Math.min(firstDistance, most);
      if (!first) continue;
      const extended = first.extended(x, y, firstDistance);
      // Past a cusp, the tangents of both sides are one line and say nothing of which side is which.
      if (extended * sign < 0) continue;
      const median = clamp(first.stored(extended), -most, most);
      medians[at] = median;
      colors[at] = first.color;
      if (second)
        offsets[at] = clamp(second.stored(second.extended(x, y, probe.secondDistance)), -most, most) - median;
    }
  }
  return planes;
}
