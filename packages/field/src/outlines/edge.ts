// Lines and arcs share every formula here, because an arc is held by its curvature and never by its centre.
import type { Bounds } from '../bounds/box.ts';
import { clamp, hypot, type Vec2 } from '../scalar.ts';
import { pieceDistance } from './piece.ts';
import type { Piece } from './table.ts';

/** The sine of half the greatest sweep, which leaves a quarter turn some room. */
const MOST_SINE = 0.75;

/** A line, or an arc within one quadrant of its circle. Left and right are as on screen. */
export class Edge {
  /** Positive where it turns right. */
  readonly curvature: number;
  /** The length of its chord. */
  readonly chord: number;
  /** The sine and cosine of half its sweep. */
  readonly sine: number;
  readonly cosine: number;
  /** Its direction at the start. */
  readonly tangentX: number;
  readonly tangentY: number;
  /** In an arrangement, its vertices, and by how much the winding number on its right exceeds that on its left. */
  from = 0;
  to = 0;
  weight = 1;

  constructor(
    readonly startX: number,
    readonly startY: number,
    readonly endX: number,
    readonly endY: number,
    curvature: number,
  ) {
    const chord = hypot(endX - startX, endY - startY);
    const sine = clamp((curvature * chord) / 2, -MOST_SINE, MOST_SINE);
    const cosine = Math.sqrt(1 - sine * sine);
    this.curvature = Math.abs(sine) < MOST_SINE ? curvature : (2 * sine) / chord;
    this.chord = chord;
    this.sine = sine;
    this.cosine = cosine;
    this.tangentX = ((endX - startX) * cosine + (endY - startY) * sine) / chord;
    this.tangentY = ((endY - startY) * cosine - (endX - startX) * sine) / chord;
  }

  /** As in a `Contour`. */
  get bulge(): number {
    return this.sine / (1 + this.cosine);
  }

  /** The same edge, run the other way. */
  reversed(): Edge {
    const edge = new Edge(this.endX, this.endY, this.startX, this.startY, -this.curvature);
    edge.from = this.to;
    edge.to = this.from;
    edge.weight = -this.weight;
    return edge;
  }

  /** Positive to the right of its line or circle. Close to that, it is the distance. */
  side(x: number, y: number): number {
    const dx = x - this.startX;
    const dy = y - this.startY;
    return this.tangentX * dy - this.tangentY * dx - (this.curvature / 2) * (dx * dx + dy * dy);
  }

  /** How far along its chord a point lies: 0 at the start and 1 at the end. */
  share(x: number, y: number): number {
    const along =
      (x - this.startX) * (this.endX - this.startX) + (y - this.startY) * (this.endY - this.startY);
    return along / (this.chord * this.chord);
  }

  /** Whether a point on its line or circle is between its ends. */
  spans(x: number, y: number): boolean {
    const share = this.share(x, y);
    if (!(share > 0 && share < 1)) return false;
    const across =
      (y - this.startY) * (this.endX - this.startX) - (x - this.startX) * (this.endY - this.startY);
    return this.curvature === 0 || Math.abs(across) < (this.chord * this.chord) / 2;
  }

  /** It stays within a quadrant, so its ends are corners of its box. */
  get box(): Bounds {
    const { startX, startY, endX, endY } = this;
    return [Math.min(startX, endX), Math.min(startY, endY), Math.max(startX, endX), Math.max(startY, endY)];
  }

  /** The point of it that lies beside a share of its chord. */
  pointAt(share: number): Vec2 {
    const { startX, startY, sine, cosine } = this;
    const [dx, dy] = [this.endX - startX, this.endY - startY];
    const aside = (2 * sine * share * (1 - share)) / (cosine + Math.sqrt(1 - (sine * (2 * share - 1)) ** 2));
    return [startX + share * dx + aside * dy, startY + share * dy - aside * dx];
  }

  distanceTo(x: number, y: number): number {
    return pieceDistance(x, y, ...this.toPiece());
  }

  /** The piece of a table that it is. */
  toPiece(): Piece {
    return [this.startX, this.startY, this.endX, this.endY, this.bulge];
  }
}

/**
 * Calls back with the points where two edges cross, between their ends. Where they come within `graze` of being
 * tangent, it gives the one point of contact instead.
 */
export function findCrossings(
  one: Edge,
  other: Edge,
  graze: number,
  visit: (x: number, y: number) => void,
): void {
  // Walking along the tighter one keeps the terms small.
  const isTighter = Math.abs(one.curvature) >= Math.abs(other.curvature);
  const walked = isTighter ? one : other;
  const met = isTighter ? other : one;
  const { startX, startY, tangentX, tangentY, curvature } = walked;
  const slopeX = -met.tangentY - met.curvature * (startX - met.startX);
  const slopeY = met.tangentX - met.curvature * (startY - met.startY);
  // With t = 2·tan(turn / 2) / curvature along the walked edge, the side of the other has the sign of a·t² + b·t + c.
  const c = met.side(startX, startY);
  const b = slopeX * tangentX + slopeY * tangentY;
  const a = (curvature * ((c * curvature) / 2 + slopeY * tangentX - slopeX * tangentY) - met.curvature) / 2;
  const end = walked.chord / walked.cosine;
  const coincides = Math.abs(c) + end * (Math.abs(b) + end * Math.abs(a)) < graze;
  if (coincides) return;

  const discriminant = b * b - 4 * a * c;
  const isTangent = Math.abs(discriminant) < 4 * Math.abs(a) * graze;
  if (discriminant < 0 && !isTangent) return;
  const half = isTangent ? -b / 2 : -(b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant)) / 2;
  for (let root = 0; root < (isTangent ? 1 : 2); root++) {
    const t = root === 0 ? half / a : c / half;
    if (!(t > 0 && t < end)) continue;
    const bend = (curvature * t) / 2;
    const ahead = t / (1 + bend * bend);
    const x = startX + ahead * (tangentX - bend * tangentY);
    const y = startY + ahead * (tangentY + bend * tangentX);
    if (met.spans(x, y)) visit(x, y);
  }
}
