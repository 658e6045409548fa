// The tracer halves the plane into cells. A term is the part of a field that still matters in one of them: as cells
// shrink, operands that can't reach drop out, so small cells are cheap however large the field.
import { FAR } from '@isofield/field/internal/geometry';

/** What narrowing a term to a disc finds out. A walk of the tree passes one object along. */
export class Estimate {
  /** At the disc's centre. */
  value = 0;
  /** All values in the disc lie between these. */
  low = 0;
  high = 0;
  /** The size of the least detail in the disc. Samples of a larger cell could miss it. */
  grain = Infinity;
  /** How many times a hard operator may change operands in the disc. */
  creases = 0;

  /** Says that the value is this throughout. */
  settle(value: number): void {
    this.value = this.low = this.high = value;
    this.creases = 0;
    this.grain = Infinity;
  }

  /** Says that the value strays this far at most. */
  widen(spread: number): void {
    this.low = this.value - Math.min(spread, FAR);
    this.high = this.value + Math.min(spread, FAR);
  }

  /** Whether all values are further from 0 than `reach`. */
  isBeyond(reach: number): boolean {
    return this.low > reach || this.high < -reach;
  }
}

/** A function of the plane. */
export interface Values {
  valueAt(x: number, y: number): number;
  /** Where it is known to be smooth: a length so short that any bump of this height is wider. */
  smoothOver?(height: number): number;
}

/** A part of a field at fixed parameters, in f64, which can shed whatever does not matter in a disc. */
export interface Term extends Values {
  /**
   * A term that stands for this one within `radius` of a point, and its estimate there. Where the value is further
   * from 0 than `reach`, the new term need only be as far out on the same side.
   */
  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term;
  /** The terms among which this one chooses by hard minima and maxima, if it does. */
  sides(): Term[] | undefined;
}

/** What is left of a term that is out of reach. */
export class Constant implements Term {
  constructor(private readonly value: number) {}

  valueAt(): number {
    return this.value;
  }

  narrow(_x: number, _y: number, _radius: number, _reach: number, out: Estimate): Term {
    out.settle(this.value);
    return this;
  }

  sides(): undefined {
    return undefined;
  }
}

/** Narrows a term, and gives a constant in its place if it is out of reach. */
export function narrowOrSettle(
  term: Term,
  x: number,
  y: number,
  radius: number,
  reach: number,
  out: Estimate,
): Term {
  const narrowed = term.narrow(x, y, radius, reach, out);
  if (!out.isBeyond(reach)) return narrowed;
  out.settle(out.value);
  return narrowed instanceof Constant ? narrowed : new Constant(out.value);
}
