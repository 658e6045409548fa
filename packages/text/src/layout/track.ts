import type { Contour } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import { type Arc, fitPath, headingAt, lengthOf, parsePath, pointAt } from '@isofield/path/internal';

/** A point, and the way that a path heads there. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
}

/** A path that text is set on, measured by its length. Its subpaths follow each other, as in SVG's `textPath`. */
export class Track {
  readonly length: number;
  readonly #arcs: readonly Arc[];
  /** How far along the path each arc starts. */
  readonly #starts: number[] = [];
  readonly #isLoop: boolean;

  constructor(
    owner: string,
    readonly data: string,
  ) {
    const contours = fitPath(parsePath(data));
    this.#arcs = contours.flatMap(arcsOf).filter((arc) => lengthOf(arc) > 0);
    if (this.#arcs.length === 0) reject(`${owner}: along`, 'path data of some length', data);
    this.#isLoop = contours.length === 1 && contours[0].closed === true;
    let length = 0;
    for (const arc of this.#arcs) {
      this.#starts.push(length);
      length += lengthOf(arc);
    }
    this.length = length;
  }

  /** Past its ends, a closed path goes round again, and an open one goes straight on. */
  poseAt(distance: number): Pose {
    const along = this.#isLoop ? distance - this.length * Math.floor(distance / this.length) : distance;
    let [low, high] = [0, this.#arcs.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle] <= along) low = middle;
      else high = middle - 1;
    }
    const [arc, into] = [this.#arcs[low], along - this.#starts[low]];
    const share = Math.min(Math.max(into / lengthOf(arc), 0), 1);
    const [[x, y], rotation] = [pointAt(arc, share), headingAt(arc, share)];
    const beyond = into - share * lengthOf(arc);
    return { x: x + beyond * Math.cos(rotation), y: y + beyond * Math.sin(rotation), rotation };
  }
}

function arcsOf({ points, bulges, closed }: Contour): Arc[] {
  return points
    .slice(0, closed ? undefined : -1)
    .map((from, at) => ({ from, to: points[(at + 1) % points.length], bulge: bulges?.[at] ?? 0 }));
}

let latest: Track | undefined;

/** Text that slides along a path asks for the same one in every frame. */
export function trackOf(owner: string, data: string): Track {
  if (typeof data !== 'string') reject(`${owner}: along`, 'SVG path data', data);
  if (latest?.data !== data) latest = new Track(owner, data);
  return latest;
}
