// Finds a box around all that a test can't rule out. It first cuts off what half-planes it can, and then halves
// whichever box sticks out furthest, until that is small: branch and bound.
import { STEPS, spend } from '../tree/work.ts';
import { around, type Bounds, enclose, isEmpty, NOWHERE, overlap } from './box.ts';
import { ALL_NUMBERS } from './scope.ts';

/** Whether there may be anything in a box. */
export type Test = (box: Bounds) => boolean;

/** What reaches this far has no end. Further out, the square of a coordinate is past the limit on numbers. */
const HORIZON = 1e9;

/** A search that has not finished says nothing of a side that is further out than this. */
const VAST = 1e5;

/** Each side is found to within this share of the box's width or height. */
const FINENESS = 1 / 256;

/** Nothing smaller is told apart. */
const LEAST_SIZE = 1e-9;

/** The most tests in one search, and the most that they may count for, at one for each node. */
const MAX_TESTS = 40_000;
const MAX_WEIGHT = 50_000;

/** A number above which a test is sure to pass, if it passes for all above some number. Infinity if that is none. */
export function leastPassing(passes: (from: number) => boolean): number {
  // Spaced by their logarithms on both sides of zero, so that a result is as fine as it is small.
  const spread = (step: number) => LEAST_SIZE * Math.sinh(step);
  let high = Math.asinh(HORIZON / LEAST_SIZE);
  let low = -high;
  if (!passes(spread(high))) return Infinity;
  while (high - low > 1e-5) {
    const middle = (low + high) / 2;
    if (passes(spread(middle))) high = middle;
    else low = middle;
  }
  return spread(high);
}

/** Sides are numbered as in `Bounds`. */
const signOf = (side: number) => (side < 2 ? -1 : 1);
const withSide = (box: Bounds, side: number, at: number) => box.with(side, at) as unknown as Bounds;
const extentAlong = (box: Bounds, axis: number) => box[axis + 2] - box[axis];

function cutOffHalfPlanes(test: Test, within: Bounds): Bounds {
  let box = within;
  for (let side = 0; side < 4; side++) {
    const sign = signOf(side);
    const isClearFrom = (from: number) => {
      const beyond = overlap(box, withSide(ALL_NUMBERS, (side + 2) % 4, sign * from));
      return isEmpty(beyond) || !test(beyond);
    };
    box = withSide(box, side, sign * Math.min(sign * box[side], leastPassing(isClearFrom)));
  }
  return box;
}

/** Whether there is surely nothing outside a box. */
export const isClearOutside = (test: Test, box: Bounds): boolean =>
  box.every((at, side) => !test(withSide(ALL_NUMBERS, (side + 2) % 4, at)));

function halves(box: Bounds): Bounds[] {
  const axis = extentAlong(box, 0) >= extentAlong(box, 1) ? 0 : 1;
  const middle = (box[axis] + box[axis + 2]) / 2;
  return [withSide(box, axis, middle), withSide(box, axis + 2, middle)];
}

/** Undefined if something reaches the horizon, or if the budget ends too soon. */
function branchAndBound(test: Test, start: Bounds, hasBudget: () => boolean): Bounds | undefined {
  const boxes = [start];
  const girth = (box: Bounds) => Math.max(extentAlong(box, 0), extentAlong(box, 1));
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    const whole = boxes.reduce(enclose, NOWHERE);
    for (let side = 0; side < 4 && boxes.length > 0 && hasBudget(); side++) {
      let outermost = 0;
      for (let at = 1; at < boxes.length; at++) {
        const lead = signOf(side) * (boxes[at][side] - boxes[outermost][side]);
        if (lead > 0 || (lead === 0 && girth(boxes[at]) < girth(boxes[outermost]))) outermost = at;
      }
      const box = boxes[outermost];
      const isAtHorizon = Math.abs(box[side]) >= HORIZON;
      const size = isAtHorizon ? HORIZON / 8 : Math.max(extentAlong(whole, side % 2), girth(whole) / 8);
      if (girth(box) > Math.max(FINENESS * size, LEAST_SIZE)) {
        boxes.splice(outermost, 1, ...halves(box).filter(test));
        isSettled = false;
      } else if (isAtHorizon) return undefined;
    }
  }
  const whole = boxes.reduce(enclose, NOWHERE);
  return hasBudget() || isEmpty(whole) || whole.every((side) => Math.abs(side) < VAST) ? whole : undefined;
}

/** Searches within a box, which may have no end. One test costs about as much as `weight` nodes do. */
export function searchBox(given: Test, within: Bounds, weight: number): Bounds {
  let left = Math.min(MAX_TESTS, MAX_WEIGHT / weight);
  const test: Test = (box) => {
    spend(STEPS.box * weight);
    return left-- < 0 || given(box);
  };
  if (!test(overlap(within, ALL_NUMBERS))) return NOWHERE;
  const cut = cutOffHalfPlanes(test, within);
  const start = overlap(cut, around(HORIZON));
  const found = isEmpty(start) ? undefined : branchAndBound(test, start, () => left > 0);
  const orEndless = (at: number, side: number) => (signOf(side) * at > VAST ? within[side] : at);
  return found ?? (cut.map(orEndless) as unknown as Bounds);
}
