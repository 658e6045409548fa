/**
 * One step of a path, in absolute coordinates, as in SVG's path data. An arc's rotation is in degrees, and its
 * flags are 0 or 1.
 */
export type Segment =
  | readonly [command: 'M' | 'L', x: number, y: number]
  | readonly [command: 'Q', controlX: number, controlY: number, x: number, y: number]
  | readonly [command: 'C', x1: number, y1: number, x2: number, y2: number, x: number, y: number]
  | readonly [
      command: 'A',
      radiusX: number,
      radiusY: number,
      degrees: number,
      isLarge: number,
      isClockwise: number,
      x: number,
      y: number,
    ]
  | readonly [command: 'Z'];
