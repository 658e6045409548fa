// Not every zero of a field is an edge: where shapes abut or a cut is flush, it has the same side on both hands.
// Queries look around a zero before they believe it.
import type { BlendEvaluator } from '../evaluation/blend.ts';
import type { DomainEvaluator } from '../evaluation/domain.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import type { ModifierEvaluator } from '../evaluation/modifier.ts';
import type { NormalizeEvaluator } from '../evaluation/normalize.ts';
import type { Root } from '../evaluation/root.ts';
import { hypot, type Vec2 } from '../scalar.ts';
import { normalAt } from './gradient.ts';
import { normalOfJump } from './jumps.ts';
import { noiseAt, resolution, steepness } from './measures.ts';
import { operandsNear } from './operands.ts';

/** How far around a zero to look, in resolutions. It is wider than the gaps that rounding leaves between tiles. */
export const AROUND = 1e4;
export const CLOSE = 16;

/** The probes on a ring. None is level, upright or diagonal, as seams tend to be. */
const PROBES = 8;
const angleOf = (probe: number) => 0.2 + (2 * Math.PI * probe) / PROBES;

function valueAround(
  evaluator: Evaluator,
  instance: number,
  x: number,
  y: number,
  radius: number,
  angle: number,
) {
  return evaluator.valueAt(x + radius * Math.cos(angle), y + radius * Math.sin(angle), instance);
}

/**
 * 0 if a zero is an edge, and otherwise the side that lies all around it. A quick look takes a hairline gap for a seam,
 * and may miss a sharp tip. `isThorough` finds those too.
 */
export function sideAround(root: Root, x: number, y: number, isThorough: boolean): number {
  // The wider ring alone could reach across a small tile.
  return (
    sideWithin(root, x, y, CLOSE, isThorough) || (isThorough ? 0 : sideWithin(root, x, y, AROUND, false))
  );
}

function sideWithin(root: Root, x: number, y: number, resolutions: number, isThorough: boolean): number {
  const { evaluator } = root;
  const radius = resolutions * resolution(root, x, y);
  const noise = noiseAt(root, x, y);
  let [low, high, lowest, highest] = [Infinity, -Infinity, 0, 0];
  for (let probe = 0; probe < PROBES; probe++) {
    const value = valueAround(evaluator, 0, x, y, radius, angleOf(probe));
    if (value < low) [low, lowest] = [value, probe];
    if (value > high) [high, highest] = [value, probe];
    if (low < -noise && high > noise) return 0;
  }
  const side = high >= -low ? 1 : -1;
  if (isOnLine(root, x, y, side)) return 0;
  if (!isThorough) return side;

  // The other side may be a narrow wedge between two probes, so close in on where the ring comes nearest to it.
  let angle = angleOf(side > 0 ? lowest : highest);
  let least = side > 0 ? low : -high;
  for (let step = Math.PI / PROBES; step > 1e-5; step /= 2) {
    for (const tried of [angle - step, angle + step]) {
      const value = side * valueAround(evaluator, 0, x, y, radius, tried);
      if (value < least) [least, angle] = [value, tried];
    }
    if (least < -noise) return 0;
  }
  return side;
}

/** Whether a zero has one side on both hands. It is quicker than a look all around, but may take a tip for a seam. */
export function isSeam(root: Root, x: number, y: number, side: number, [normalX, normalY]: Vec2): boolean {
  const near = resolution(root, x, y);
  const isOwnSide = (by: number) =>
    side * root.evaluator.valueAt(x + by * normalX, y + by * normalY, 0) > -noiseAt(root, x, y);
  return isOwnSide(CLOSE * near) && isOwnSide(-CLOSE * near) && !isOnLine(root, x, y, side);
}

function isOnLine(root: Root, x: number, y: number, side: number): boolean {
  const near = 4 * resolution(root, x, y);
  return side * thickenedValue(root.evaluator, 0, x, y, near) < -near;
}

/** The value at a point if each line of no width within `near` of it were solid. That is how such a line is an edge. */
function thickenedValue(evaluator: Evaluator, instance: number, x: number, y: number, near: number): number {
  const { definition } = evaluator.node;
  const solid = -1e6 * near;
  if (definition.type === 'blend') {
    const { first, second } = evaluator as BlendEvaluator;
    const values = operandsNear(evaluator as BlendEvaluator, x, y, 4 * near).map((operand) =>
      thickenedValue(...operand, x, y, near),
    );
    if (values.length > 0) return values.reduce((a, b) => definition.kernel(a, b, first, second));
  } else if (definition.type === 'modifier') {
    const { operand, argument } = evaluator as ModifierEvaluator;
    const value = thickenedValue(operand, 0, x, y, near);
    const isFolded = definition.twoSided && definition.kernel(near, argument) > 0;
    const result = definition.kernel(value, argument);
    return isFolded && Math.abs(evaluator.valueAt(x, y, 0)) <= near ? solid : result;
  } else if (definition.type === 'normalize') {
    const normalized = evaluator as NormalizeEvaluator;
    return definition.kernel(thickenedValue(normalized.operand, 0, x, y, near), normalized.slopeAt(x, y));
  } else if ((definition.type === 'transform' || definition.type === 'warp') && !evaluator.node.cell) {
    const { operand, moved } = evaluator as DomainEvaluator;
    const scale = (evaluator as DomainEvaluator).move(x, y, instance);
    return scale * thickenedValue(operand, 0, moved[0], moved[1], near / scale);
  }
  const value = evaluator.valueAt(x, y, instance);
  return Math.abs(value) <= near && isLine(evaluator, instance, x, y, 16 * near) ? solid : value;
}

/** Whether a leaf has no inside beside a point of its edge. A corner under 45° counts too, and is an edge anyway. */
function isLine(leaf: Evaluator, instance: number, x: number, y: number, radius: number): boolean {
  let zeros = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    const value = valueAround(leaf, instance, x, y, radius, angleOf(probe));
    if (value < 0) return false;
    zeros += Number(value === 0);
  }
  // A line passes through two probes at most. With more, a formula is 0 over an area, which is outside.
  return zeros <= 2;
}

/** Says whether the field jumps across zero at a point, and writes the normal if it does. */
export function jumpsAt(root: Root, x: number, y: number, normal: Vec2): boolean {
  if (steepness(root) < Infinity) return false;
  const value = (x: number, y: number) => root.evaluator.valueAt(x, y, 0);
  return normalOfJump(value, x, y, AROUND * resolution(root, x, y), normal);
}

/**
 * The normal of an edge, where a seam may end on it. It is taken a little to the side that has none. Says false for a
 * line or a sliver, which has no one outside.
 */
export function normalOfEdge(root: Root, x: number, y: number, out: Vec2): boolean {
  if (jumpsAt(root, x, y, out)) return true;
  const { evaluator } = root;
  const radius = 1e3 * resolution(root, x, y);
  let [outX, outY] = [0, 0];
  for (let probe = 0; probe < PROBES; probe++) {
    const sign = Math.sign(valueAround(evaluator, 0, x, y, radius, angleOf(probe)));
    outX += sign * Math.cos(angleOf(probe));
    outY += sign * Math.sin(angleOf(probe));
  }
  const length = hypot(outX, outY);
  if (length < 0.5) return false;
  const [dx, dy] = [(radius * outX) / length, (radius * outY) / length];
  const side = evaluator.valueAt(x + dx, y + dy, 0) >= -0.9 * evaluator.valueAt(x - dx, y - dy, 0) ? 1 : -1;
  normalAt(root, x + side * dx, y + side * dy, out);
  return true;
}
