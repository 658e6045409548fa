// Where an edge pixel looks besides its centre. `thinCoverage` takes a centre and an inward probe that are both outside
// to have a thin shape between them. The end of a line of no width gives the same two values, so a search decides.
import { clamp, mix, TINY, type Vec2 } from '../scalar.ts';
import { edgeReach } from './coverage.ts';

/** A thin shape counts in full once a sample is this share of its depth inside. */
const SEEN = 0.25;

/** A shape that is shallower than this share of the reach has too little ink to show. */
const FAINTEST = 0.0005;

/**
 * A point in pixels from the centre: `up` the slope and `aside` from it, each as a share of the way to the furthest corner.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function probeOffset(slopeX: number, slopeY: number, up: number, aside: number, out: Vec2): void {
  // In units of the reach, so that a tiny slope's square does not vanish.
  const reach = Math.max(edgeReach(slopeX, slopeY), TINY);
  const unitX = slopeX / reach;
  const unitY = slopeY / reach;
  const toCorner = 1 / Math.max(unitX * unitX + unitY * unitY, 1);
  out[0] = (up * unitX - aside * unitY) * toCorner;
  out[1] = (up * unitY + aside * unitX) * toCorner;
}

/**
 * The depth of the thin shape that the centre and the inward probe suggest, or 0 if it needs no search.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function unseenDepth(value: number, slopeX: number, slopeY: number, inward: number): number {
  const reach = edgeReach(slopeX, slopeY);
  const depth = (reach - value - inward) / 2;
  return depth > FAINTEST * reach && Math.min(value, inward) > -SEEN * depth ? depth : 0;
}

/**
 * Where to search: to one `side` of that shape's middle, 1 or −1. The way there may run along the edge of a box.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function searchOffset(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  side: number,
  out: Vec2,
): void {
  const reach = Math.max(edgeReach(slopeX, slopeY), TINY);
  const depth = unseenDepth(value, slopeX, slopeY, inward);
  probeOffset(slopeX, slopeY, -(value + depth) / reach, (side * depth) / (2 * reach), out);
}

/**
 * The inward value, given the least that the search `found`. If that is outside too, it becomes one that leaves no ink.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function searchedInward(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  found: number,
): number {
  const depth = unseenDepth(value, slopeX, slopeY, inward);
  if (depth === 0) return inward;
  return mix(inward + 2 * depth, inward, clamp(-Math.min(value, inward, found) / (SEEN * depth), 0, 1));
}
