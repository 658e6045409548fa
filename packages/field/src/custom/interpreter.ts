import { clamp, FAR } from '../scalar.ts';
import { type Assembly, assemble, Code } from './assemble.ts';
import type { KernelData } from './data.ts';

/**
 * Where a kernel gives NaN, every back end tries once more, at `[x, y] + (|x| + |y| + floor) · [alongX, alongY]`.
 * Most NaNs are a 0/0 at one point, such as the centre, and pruning judges a whole tile by one point.
 */
export const NUDGE = { alongX: 1e-6, alongY: 4e-7, floor: 1e-3 } as const;

/** Runs a kernel's checked data. */
export class Interpreter {
  /** The kernel's numbers after x and y, for the caller to fill in. */
  readonly options: Float64Array;
  readonly #assembly: Assembly;

  constructor(kernel: KernelData) {
    this.#assembly = assemble(kernel);
    this.options = new Float64Array(kernel.functions[kernel.functions.length - 1].parameters.length - 2);
  }

  /** Always finite. Where the kernel has no value there is nothing, as in the empty field. */
  valueAt(x: number, y: number): number {
    let value = this.run(x, y);
    if (Number.isNaN(value)) {
      const size = Math.abs(x) + Math.abs(y) + NUDGE.floor;
      value = this.run(x + size * NUDGE.alongX, y + size * NUDGE.alongY);
    }
    return Number.isNaN(value) ? FAR : clamp(value, -FAR, FAR);
  }

  /** What the kernel itself gives. */
  run(x: number, y: number): number {
    const { options } = this;
    const { instructions, registers, result } = this.#assembly;
    registers[1] = x;
    registers[2] = y;
    for (let index = 0; index < options.length; index++) registers[3 + index] = options[index];
    for (let at = 0; at < instructions.length; ) {
      const { code, to, a, b, c, d, apply } = instructions[at++];
      if (code === Code.copy) registers[to] = registers[a];
      else if (code === Code.multiply) registers[to] = registers[a] * registers[b];
      else if (code === Code.add) registers[to] = registers[a] + registers[b];
      else if (code === Code.subtract) registers[to] = registers[a] - registers[b];
      else if (apply) registers[to] = apply(registers[a], registers[b], registers[c], registers[d]);
      else if (code === Code.jump || registers[a] === 0) at = to;
    }
    return registers[result];
  }
}
