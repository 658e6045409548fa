import { clamp } from '@isofield/field/internal/geometry';
import { type Edge, pieceCrossing, pieceDistance } from '@isofield/field/internal/outlines';

/** Keeps rounding from hiding a piece behind its own box. */
const BOX_MARGIN = 1e-9;

/** The most curvature, per texel, that {@link Piece.stored} makes up for. A tighter bend is over within a texel. */
const MOST_BEND = 0.6;

/** A line or an arc of a shape's edge, with the inside on its right. Lengths are in texels, whose centres are whole. */
export class Piece {
  /** The channel of an MSDF that does not see it. */
  color = 0;
  /** Which stretch between two corners it is part of. */
  run = 0;
  // Only declared, because a field that starts as undefined is slower to read as a number ever after.
  declare readonly startX: number;
  declare readonly startY: number;
  declare readonly endX: number;
  declare readonly endY: number;
  /** Its directions at the start and at the end. */
  declare readonly leaveX: number;
  declare readonly leaveY: number;
  declare readonly arriveX: number;
  declare readonly arriveY: number;
  declare readonly middleX: number;
  declare readonly middleY: number;
  declare private readonly halfWidth: number;
  declare private readonly halfHeight: number;
  declare private readonly bulge: number;

  constructor(readonly edge: Edge) {
    const { startX, startY, endX, endY, chord, sine, cosine } = edge;
    this.startX = startX;
    this.startY = startY;
    this.endX = endX;
    this.endY = endY;
    this.leaveX = edge.tangentX;
    this.leaveY = edge.tangentY;
    this.arriveX = ((endX - startX) * cosine - (endY - startY) * sine) / chord;
    this.arriveY = ((endY - startY) * cosine + (endX - startX) * sine) / chord;
    this.middleX = (startX + endX) / 2;
    this.middleY = (startY + endY) / 2;
    this.halfWidth = Math.abs(endX - startX) / 2 + BOX_MARGIN;
    this.halfHeight = Math.abs(endY - startY) / 2 + BOX_MARGIN;
    this.bulge = edge.bulge;
  }

  /** Whether its box shows that it is further than `limit` from a point. */
  isBeyond(x: number, y: number, limit: number): boolean {
    const across = Math.abs(x - this.middleX) - this.halfWidth;
    const down = Math.abs(y - this.middleY) - this.halfHeight;
    // Each is twice its positive part, with no branch to mispredict.
    const outX = across + Math.abs(across);
    const outY = down + Math.abs(down);
    return outX * outX + outY * outY > 4 * limit * limit;
  }

  distance(x: number, y: number): number {
    return pieceDistance(x, y, this.startX, this.startY, this.endX, this.endY, this.bulge);
  }

  /** Whether a ray going right from a point crosses it. */
  isCrossed(x: number, y: number): boolean {
    return pieceCrossing(x, y, this.startX, this.startY, this.endX, this.endY, this.bulge) > 0;
  }

  /** The signed distance to it, or past an end to its tangent there. `distance` is the point's plain one. */
  extended(x: number, y: number, distance: number): number {
    const { startX, startY, endX, endY, leaveX, leaveY, arriveX, arriveY } = this;
    const beforeStart = (startX - x) * leaveX + (startY - y) * leaveY;
    const afterEnd = (x - endX) * arriveX + (y - endY) * arriveY;
    if (beforeStart <= 0 && afterEnd <= 0) return this.edge.side(x, y) > 0 ? -distance : distance;
    return this.edge.share(x, y) < 0.5
      ? (x - startX) * leaveY - (y - startY) * leaveX
      : (x - endX) * arriveY - (y - endY) * arriveX;
  }

  /**
   * What a texel holds for a signed distance. Bilinear filtering adds on average a twelfth of a field's Laplacian,
   * which here is the curvature of the level through the texel. Taking that off keeps curves from shrinking.
   */
  stored(signed: number): number {
    const { curvature } = this.edge;
    return signed - clamp(curvature / Math.max(1 + curvature * signed, 0.25), -MOST_BEND, MOST_BEND) / 12;
  }
}

/** The pieces of all loops. `flat` takes many times as long, which shows in a small glyph. */
export function piecesOf(loops: readonly (readonly Piece[])[]): Piece[] {
  const pieces: Piece[] = [];
  for (const loop of loops) for (const piece of loop) pieces.push(piece);
  return pieces;
}
