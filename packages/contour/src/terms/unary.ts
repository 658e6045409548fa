import type { Vec2 } from '@isofield/field';
import { clamp, type Mapping } from '@isofield/field/internal/geometry';
import type { Formula } from '@isofield/field/internal/graph';
import type { WarpDefinition } from '@isofield/field/internal/tree';
import type { Estimate, Term } from './term.ts';

/** A term with its value changed by a rule that only rises or only falls on each side of 0. */
export class Modified implements Term {
  constructor(
    private readonly operand: Term,
    private readonly kernel: Formula,
    private readonly argument: number,
  ) {}

  valueAt(x: number, y: number): number {
    return this.kernel(this.operand.valueAt(x, y), this.argument);
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const operand = this.operand.narrow(x, y, radius, reach + Math.abs(this.argument), out);
    const { kernel, argument } = this;
    const atLow = kernel(out.low, argument);
    const atHigh = kernel(out.high, argument);
    const between = kernel(clamp(0, out.low, out.high), argument);
    out.value = kernel(out.value, argument);
    out.low = Math.min(atLow, between, atHigh);
    out.high = Math.max(atLow, between, atHigh);
    return operand === this.operand ? this : this.#around(operand);
  }

  sides(): Term[] | undefined {
    return this.operand.sides()?.map((side) => this.#around(side));
  }

  #around(operand: Term): Term {
    return new Modified(operand, this.kernel, this.argument);
  }
}

/** A term under an affine map. */
export class Transformed implements Term {
  constructor(
    private readonly operand: Term,
    private readonly mapping: Mapping,
  ) {}

  smoothOver(height: number): number {
    const { scale } = this.mapping;
    return scale * (this.operand.smoothOver?.(height / scale) ?? 0);
  }

  valueAt(x: number, y: number): number {
    const { inverse: m, scale } = this.mapping;
    return scale * this.operand.valueAt(m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]);
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { inverse: m, scale } = this.mapping;
    const localX = m[0] * x + m[2] * y + m[4];
    const localY = m[1] * x + m[3] * y + m[5];
    const operand = this.operand.narrow(localX, localY, radius / scale, reach / scale, out);
    out.value *= scale;
    out.low *= scale;
    out.high *= scale;
    out.grain *= scale;
    return operand === this.operand ? this : new Transformed(operand, this.mapping);
  }

  sides(): Term[] | undefined {
    return this.operand.sides()?.map((side) => new Transformed(side, this.mapping));
  }
}

/** A warp with its options, shared by all terms that are narrowed from one. */
export class Warp {
  readonly moved: Vec2 = [0.5, 0.5];
  /** Its longest length, such as a wavelength, says how far apart its bends are. */
  readonly grain: number;
  readonly #call: (number | Vec2)[];

  constructor(
    private readonly definition: WarpDefinition,
    private readonly options: readonly number[],
  ) {
    this.#call = [0, 0, ...options, this.moved];
    const units = Object.values(definition.options).flatMap((option) =>
      [option.default].flat().map(() => (option.optional ? 'none' : option.unit)),
    );
    this.grain = Math.max(0, ...options.filter((_, index) => units[index] === 'length')) / 2;
  }

  move(x: number, y: number): Vec2 {
    this.#call[0] = x;
    this.#call[1] = y;
    Reflect.apply(this.definition.kernel, undefined, this.#call);
    return this.moved;
  }

  spread(x: number, y: number, radius: number): number {
    return this.definition.spread(x, y, radius, ...this.options);
  }
}

/** A term under a warp. */
export class Warped implements Term {
  constructor(
    private readonly operand: Term,
    private readonly warp: Warp,
  ) {}

  valueAt(x: number, y: number): number {
    const moved = this.warp.move(x, y);
    return this.operand.valueAt(moved[0], moved[1]);
  }

  narrow(x: number, y: number, radius: number, reach: number, out: Estimate): Term {
    const { warp } = this;
    const moved = warp.move(x, y);
    const spread = warp.spread(x, y, radius);
    const operand = this.operand.narrow(moved[0], moved[1], spread, reach, out);
    if (spread > radius) out.grain = Math.min((out.grain * radius) / spread, warp.grain || Infinity);
    return operand === this.operand ? this : new Warped(operand, warp);
  }

  sides(): Term[] | undefined {
    return this.operand.sides()?.map((side) => new Warped(side, this.warp));
  }
}
