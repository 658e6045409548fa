import type { Vec2 } from '../scalar.ts';

/** A chain of lines and circular arcs. */
export interface Contour {
  /** A closed contour does not repeat its first point. */
  readonly points: readonly Readonly<Vec2>[];
  /**
   * One for each edge, from that point to the next: tan(sweep / 4) of its arc, positive where it turns clockwise on
   * screen. 0 is a line, and 1 half a circle. Default: all lines.
   */
  readonly bulges?: readonly number[];
  /** Whether the last point joins the first. */
  readonly closed: boolean;
}

/** The paths of one job for a cutter, such as cutting, scoring or engraving. */
export interface CutLayer {
  /** What a file calls the layer. */
  readonly name: string;
  /** As in `#ff0000`. */
  readonly color: string;
  /** Whether what the loops enclose is engraved. Otherwise the tool follows them. */
  readonly isFilled?: boolean;
  /** The edges of parts, with the material on their right. */
  readonly contours: readonly Contour[];
  /** Slits, edges that parts share, and whatever else has the same on both sides. */
  readonly lines?: readonly Contour[];
}
