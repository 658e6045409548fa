import type { Edge } from '@isofield/field/internal/outlines';
import { distancesTo } from '../distances/distances.ts';
import { Piece } from '../distances/piece.ts';
import { msdfOf } from '../msdf/msdf.ts';

export const TEXTURE_TYPES: readonly TextureType[] = ['sdf', 'msdf', 'mtsdf'];

/** An SDF holds the distance. An MSDF keeps corners sharp with three channels, and an MTSDF adds the SDF as alpha. */
export type TextureType = 'sdf' | 'msdf' | 'mtsdf';

/** How many channels each type has. */
export const CHANNELS: Record<TextureType, number> = { sdf: 1, msdf: 3, mtsdf: 4 };

/** How far an edge may stray while it is turned into lines and arcs, in texels. */
export const TOLERANCE = 1 / 128;

/** Loops in texels, whose centres are whole numbers, with the inside on their right. */
export type Loops = readonly (readonly Edge[])[];

/** Signed distances in texels, channel beside channel, held within half the range. */
export function measureLoops(
  type: TextureType,
  loops: Loops,
  width: number,
  height: number,
  range: number,
): Float32Array {
  const pieces = loops.filter((loop) => loop.length > 0).map((loop) => loop.map((edge) => new Piece(edge)));
  if (type === 'sdf') return distancesTo(pieces, width, height, range / 2);
  return msdfOf(pieces, width, height, range, CHANNELS[type]);
}
