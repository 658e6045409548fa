import { hypot } from '@isofield/field/internal/geometry';
import { Constant, type Values } from '../terms/term.ts';
import { isSimpleJump, jumpBetween } from './jump.ts';
import type { Precision } from './precision.ts';

/** A point of the curve, and the unit direction in which it runs there, with the inside on its right. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** A cell of the plane and the field in it, less the level. It is set anew for each cell. */
export class Patch {
  field: Values = new Constant(0);
  left = 0.5;
  top = 0.5;
  right = 0.5;
  bottom = 0.5;
  /** The longer side. */
  size = 0.5;

  /** What the survey finds: the corners' values, clockwise from the top left. */
  readonly corners = new Float64Array(4);
  /** How far a value along a side may dip below the nearer of its ends. */
  dip = 0.5;
  /** Whether the field is near a quadratic here, and so has no crease at which it could just touch the level. */
  isGentle = false;

  /** The length of the gradient at the last {@link spotAt}, or else at the centre. */
  slope = 0.5;
  /** For differences: as far above rounding as it is below the cell's size. */
  step = 0.5;

  readonly #value = (x: number, y: number) => this.valueAt(x, y);

  constructor(
    readonly level: number,
    readonly precision: Precision,
    /** Whether the field may jump across the level. */
    private readonly mayJump = false,
  ) {}

  set(field: Values, left: number, top: number, right: number, bottom: number): void {
    this.field = field;
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.size = Math.max(right - left, bottom - top);
    this.step = Math.sqrt(this.precision.noise * this.size);
  }

  /** Readies a cell that has no quadratic to describe it. */
  takeCorners(dip: number): void {
    const { corners, left, top, right, bottom } = this;
    corners[0] = this.valueAt(left, top);
    corners[1] = this.valueAt(right, top);
    corners[2] = this.valueAt(right, bottom);
    corners[3] = this.valueAt(left, bottom);
    this.dip = dip;
    this.isGentle = false;
  }

  valueAt(x: number, y: number): number {
    return this.field.valueAt(x, y) - this.level;
  }

  /** The direction of the level curve through a point, whose value is known. */
  spotAt(x: number, y: number, value = this.valueAt(x, y)): Spot {
    // Far from the origin, a step is not as long as it was asked to be.
    const nextX = x + this.step;
    const nextY = y + this.step;
    const slopeX = (this.valueAt(nextX, y) - value) / (nextX - x);
    const slopeY = (this.valueAt(x, nextY) - value) / (nextY - y);
    const slope = hypot(slopeX, slopeY);
    this.slope = slope;
    return slope > 0 ? { x, y, dx: -slopeY / slope, dy: slopeX / slope } : { x, y, dx: 1, dy: 0 };
  }

  /** Whether the curve in the cell is one nearly straight jump. */
  hasSimpleJump(): boolean {
    const { left, top, right, bottom } = this;
    if (!this.mayJump) return false;
    return isSimpleJump(
      this.#value,
      [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ],
      this.precision,
    );
  }

  /**
   * The curve's spot on the line through (x, y) along a unit direction, between two distances whose values differ in
   * sign. It takes secants, and shrinks the value of an end that stays put (Anderson and Björck).
   */
  rootOn(x: number, y: number, dx: number, dy: number, from: number, a: number, to: number, b: number): Spot {
    const near = Math.max(this.precision.noise, 1e-9 * this.precision.tolerance);
    const jump =
      this.mayJump &&
      !this.isGentle &&
      jumpBetween(this.#value, [x + from * dx, y + from * dy], [x + to * dx, y + to * dy], this.precision);
    if (jump) {
      this.slope = 0;
      return jump;
    }
    let stale = from;
    let staleValue = a;
    let last = to;
    let value = b;
    for (let round = 0; round < 60 && value !== 0; round++) {
      const secant = last - (value * (last - stale)) / (value - staleValue);
      if (Math.abs(secant - last) <= near && round > 1) break;
      // Now and then it halves, which tames a flat stretch or a jump.
      const next = round > 5 && round % 2 === 0 ? (last + stale) / 2 : secant;
      const nextValue = this.valueAt(x + next * dx, y + next * dy);
      if (nextValue < 0 === value < 0) {
        const share = 1 - nextValue / value;
        staleValue *= share > 0.1 ? share : 0.5;
      } else {
        stale = last;
        staleValue = value;
      }
      last = next;
      value = nextValue;
    }

    if (this.isGentle) return this.spotAt(x + last * dx, y + last * dy, value);

    // A secant can land where the value only touches 0. Then the root is to one side.
    const aside = Math.sign(to - from) * 2 * this.precision.hair;
    const before =
      (last - from) / aside > 1 ? this.valueAt(x + (last - aside) * dx, y + (last - aside) * dy) : 0;
    if (before * b > 0) return this.rootOn(x, y, dx, dy, from, a, last - aside, before);
    const after =
      (to - last) / aside > 1 ? this.valueAt(x + (last + aside) * dx, y + (last + aside) * dy) : 0;
    if (after * a > 0) return this.rootOn(x, y, dx, dy, last + aside, after, to, b);
    return this.spotAt(x + last * dx, y + last * dy, value);
  }
}
