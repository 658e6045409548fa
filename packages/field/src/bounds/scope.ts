// The parts of the plane over which a field's range is taken, and what else that range depends on.
import type { Params } from '../params/param.ts';
import { FAR, hypot } from '../scalar.ts';
import type { Bounds } from './box.ts';

export interface Scope {
  readonly params: Params | undefined;
  /** That of the whole field. */
  readonly steepness: number;
  /** The least and the greatest column and row that the nearest repeat may give its copy. */
  readonly cell: Bounds;
}

export const ALL_NUMBERS: Bounds = /* @__PURE__ */ (() => [-FAR, -FAR, FAR, FAR] as const)();

/** A parallelogram: its centre, and the ways from there to two neighbouring corners. In a segment those are the same. */
export type Cell = readonly [x: number, y: number, ax: number, ay: number, bx: number, by: number];

export const isSegment = ([, , ax, ay, bx, by]: Cell): boolean => ax === bx && ay === by;
export const radiusOf = ([, , ax, ay, bx, by]: Cell): number => Math.max(hypot(ax, ay), hypot(bx, by));

export function boxAround([x, y, ax, ay, bx, by]: Cell): Bounds {
  const [across, down] = [Math.max(Math.abs(ax), Math.abs(bx)), Math.max(Math.abs(ay), Math.abs(by))];
  return [x - across, y - down, x + across, y + down];
}

/** It is a little larger, since the middle of a vast box is too coarse to tell where its near side is. */
export function cellAround([left, top, right, bottom]: Bounds): Cell {
  const [across, down] = [(right - left) * (0.5 + 1e-14), (bottom - top) * (0.5 + 1e-14)];
  return [(left + right) / 2, (top + bottom) / 2, across, down, across, -down];
}
