// Where a field jumps across the level, no quadratic fits it, and its values say nothing of how near the curve is. Only
// their signs tell where the curve is, and which way it runs.
import type { Vec2 } from '@isofield/field';
import { hypot, normalOfJump } from '@isofield/field/internal/geometry';
import type { Precision } from './precision.ts';

type Value = (x: number, y: number) => number;

/** The most that a simple branch leaves its chord at either end, in radians. */
const MOST_TURN = 0.05;

/** The spot of the curve between two points that differ in sign, if the field jumps there. */
export function jumpBetween(value: Value, from: Vec2, to: Vec2, { hair, noise }: Precision) {
  const isInside = value(...from) < 0;
  let [before, after] = [from, to];
  while (hypot(after[0] - before[0], after[1] - before[1]) > Math.max(1e-3 * hair, 2 * noise)) {
    const middle: Vec2 = [(before[0] + after[0]) / 2, (before[1] + after[1]) / 2];
    if (value(...middle) < 0 === isInside) before = middle;
    else after = middle;
  }
  const normal: Vec2 = [0, 0];
  const isJump = normalOfJump(value, ...after, Math.max(hair / 16, 64 * noise), normal);
  return isJump ? { x: after[0], y: after[1], dx: -normal[1], dy: normal[0] } : undefined;
}

/** Whether one nearly straight jump crosses a cell, well clear of its corners, which are given clockwise. */
export function isSimpleJump(value: Value, corners: readonly Vec2[], precision: Precision): boolean {
  const isInside = corners.map((corner) => value(...corner) < 0);
  const crossed = [0, 1, 2, 3].filter((side) => isInside[side] !== isInside[(side + 1) % 4]);
  const spotOn = (side: number) => jumpBetween(value, corners[side], corners[(side + 1) % 4], precision);
  const a = crossed.length === 2 && spotOn(crossed[0]);
  const b = a && spotOn(crossed[1]);
  if (!a || !b) return false;
  const chord = hypot(b.x - a.x, b.y - a.y);
  const way = Math.sign(a.dx * (b.x - a.x) + a.dy * (b.y - a.y)) / chord;
  const [outX, outY] = [way * (b.y - a.y), way * (a.x - b.x)];
  const turn = Math.max(...[a, b].map(({ dx, dy }) => hypot(dx + outY, dy - outX)));
  // It keeps within this of its chord, if it has no hidden notch.
  const margin = turn * chord + precision.hair;
  const isBetween = (share: number) => {
    const [x, y] = [a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)];
    return (
      value(x - margin * outX, y - margin * outY) < 0 && value(x + margin * outX, y + margin * outY) >= 0
    );
  };
  const isClear = ([x, y]: Vec2) => Math.abs((x - a.x) * outX + (y - a.y) * outY) > margin;
  return turn < MOST_TURN && corners.every(isClear) && [0.2, 0.4, 0.6, 0.8].every(isBetween);
}
