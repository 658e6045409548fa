// Where an edge pixel looks besides its centre. `thinCoverage` takes a centre and an inward probe that are both outside
// to have a thin shape between them. The end of a line of no width gives the same two values, so a search decides.
// The search also tells a dot from a line, which would have far more ink.

import { edgeCoverage, edgeReach } from '../../field/src/paint/coverage.ts';
import { clamp, hypot, mix, TINY, type Vec2 } from '../../field/src/scalar.ts';

/** A thin shape counts in full once a sample is this share of its depth inside. */
const SEEN = 0.25;

/** A shape that is shallower than this share of the reach has too little ink to show. */
const FAINTEST = 0.0005;

/** A dot of up to this radius in pixels is given its own area. A larger one is covered well enough by its edges. */
const LARGEST_DOT = 0.65;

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
 * The depth of the thin shape that the centre and the inward probe suggest.
 * @vector slope slopeX slopeY
 */
function thinDepth(value: number, slopeX: number, slopeY: number, inward: number): number {
  return (edgeReach(slopeX, slopeY) - value - inward) / 2;
}

/**
 * Whether the probes suggest a thin shape that none of them is in, or what may be a dot with nothing else near.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function needsSearch(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
): boolean {
  const reach = edgeReach(slopeX, slopeY);
  const depth = thinDepth(value, slopeX, slopeY, inward);
  const isUnseen = Math.min(value, inward) > -SEEN * depth;
  const isAlone = Math.abs(outward - value - reach) < 0.05 * reach;
  const mayBeDot = isAlone && inward > value - 0.95 * reach && depth < LARGEST_DOT * hypot(slopeX, slopeY);
  return depth > FAINTEST * reach && (isUnseen || mayBeDot);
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
  const depth = Math.max(thinDepth(value, slopeX, slopeY, inward), 0);
  probeOffset(slopeX, slopeY, -(value + depth) / reach, (side * depth) / (2 * reach), out);
}

/**
 * The value at which `edgeCoverage` is as given.
 * @vector slope slopeX slopeY
 */
function edgeValue(coverage: number, slopeX: number, slopeY: number): number {
  const steep = Math.max(Math.abs(slopeX), Math.abs(slopeY));
  const gentle = Math.min(Math.abs(slopeX), Math.abs(slopeY));
  const cutOff = Math.min(coverage, 1 - coverage);
  const toEdge =
    2 * cutOff * steep < gentle
      ? edgeReach(slopeX, slopeY) - Math.sqrt(2 * cutOff * steep) * Math.sqrt(gentle)
      : (0.5 - cutOff) * steep;
  return coverage > 0.5 ? -toEdge : toEdge;
}

/**
 * The inward value that leaves a pixel its share of a dot, which is taken for a square of the same area.
 * @vector slope slopeX slopeY
 */
function dotInward(value: number, slopeX: number, slopeY: number, depth: number): number {
  const steepness = Math.max(hypot(slopeX, slopeY), TINY);
  const side = (1.7724539 * depth) / steepness;
  const toMiddle = (value + depth) / steepness;
  const across = clamp((1 + side) / 2 - Math.abs(toMiddle * (slopeX / steepness)), 0, Math.min(side, 1));
  const down = clamp((1 + side) / 2 - Math.abs(toMiddle * (slopeY / steepness)), 0, Math.min(side, 1));
  const beyond = Math.max(edgeCoverage(value, slopeX, slopeY) - across * down, 0);
  return edgeReach(slopeX, slopeY) - edgeValue(beyond, slopeX, slopeY);
}

/**
 * The inward value, given what the search found to each side. If all is outside, it becomes one that leaves no ink.
 * Beside the middle of a line the value stays the same, and in a dot it has risen halfway on both sides.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function searchedInward(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  left: number,
  right: number,
): number {
  const depth = thinDepth(value, slopeX, slopeY, inward);
  if (depth <= FAINTEST * edgeReach(slopeX, slopeY)) return inward;
  const least = Math.min(Math.min(value, inward), Math.min(left, right));
  const asLine = mix(inward + 2 * depth, inward, clamp(-least / (SEEN * depth), 0, 1));
  const misfit = Math.max(Math.abs(left / depth + 0.5), Math.abs(right / depth + 0.5));
  const radius = depth / Math.max(hypot(slopeX, slopeY), TINY);
  const likeness = clamp(2 - 10 * misfit, 0, 1) * clamp((LARGEST_DOT - radius) / 0.15, 0, 1);
  return mix(asLine, Math.max(asLine, dotInward(value, slopeX, slopeY, depth)), likeness);
}

/**
 * The probes of a formula, or beside a pole those of a straight edge. There both have the wrong sign, and the one on the
 * centre's side has fallen off as 1 ÷ distance does. The value and the slope alone then give the right coverage.
 * @kernel
 * @vector slope slopeX slopeY
 * @vector probes inward outward
 */
export function probesPastPole(
  value: number,
  slopeX: number,
  slopeY: number,
  inward: number,
  outward: number,
  out: Vec2,
): void {
  const reach = edgeReach(slopeX, slopeY);
  const fallen = Math.abs(value) * (Math.abs(value) / Math.max(Math.abs(value) + reach, TINY));
  const isPole = inward > 0 && outward < 0 && Math.abs((value < 0 ? -outward : inward) - fallen) < fallen / 2;
  out[0] = isPole ? value - reach : inward;
  out[1] = isPole ? value + reach : outward;
}

/**
 * −1 if the probes suggest a thin gap that none of them is in, and otherwise 1. A distance that rises toward zero gets
 * there, but a formula may level off, as beside a pole. The search for such a gap is made in the field times this sign.
 * @kernel
 * @vector slope slopeX slopeY
 */
export function searchSign(value: number, slopeX: number, slopeY: number, outward: number): number {
  const depth = thinDepth(-value, slopeX, slopeY, -outward);
  return value < 0 && outward < SEEN * depth && depth > FAINTEST * edgeReach(slopeX, slopeY) ? -1 : 1;
}

/**
 * The inward and the outward value of a field times 1 or −1.
 * @kernel
 * @vector probes inward outward
 */
export function signedProbes(sign: number, inward: number, outward: number, out: Vec2): void {
  out[0] = sign < 0 ? -outward : inward;
  out[1] = sign < 0 ? -inward : outward;
}
