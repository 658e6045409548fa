import type { Program } from '@isofield/scene/internal/program';

/** Where things stand in the buffer of resolved leaves, in quads of words. */
export interface LeafLayout {
  /** A leaf takes three, and then its arguments. */
  readonly leafStride: number;
  readonly firstDisc: number;
  /** 1, or 0 if there is no room for discs. All leaves then share one record, which says that they have none. */
  readonly discStride: number;
  readonly quads: number;
}

/** Lays a program's leaves out in a buffer of at most `maxWords`, if they fit at all. */
export function leafLayout(program: Program, maxWords: number): LeafLayout {
  const { leafCount, warpCount, maxArguments } = program;
  const leafStride = 3 + Math.ceil(maxArguments / 4);
  const firstDisc = leafStride * (leafCount + warpCount);
  const discStride = Number(4 * (firstDisc + leafCount) <= maxWords);
  return { leafStride, firstDisc, discStride, quads: firstDisc + (discStride ? leafCount : 1) };
}
