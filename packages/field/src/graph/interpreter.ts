import type { Params } from '../params/param.ts';
import { clamp, FAR } from '../scalar.ts';
import type { Formula } from './argument.ts';
import { type Assembly, assemble, Code, type Roots } from './assemble.ts';
import { readInput } from './inputs.ts';
import type { Kernel } from './kernel.ts';

/** A built-in kernel's result is held within ±1e18, so that no product in the next step overflows. */
const held = (value: number) => clamp(value, -FAR, FAR);

/** Calls a built-in kernel as the interpreter does. */
export const callFormula = (formula: Formula, numbers: readonly number[]): number =>
  held(formula(...numbers));

const read = (registers: Float64Array, wanted: readonly number[]) => wanted.map((at) => registers[at]);

/** Runs the expression graph: some arguments, or the last of some kernels. */
export class Interpreter {
  readonly #assembly: Assembly;

  constructor(roots: Roots) {
    this.#assembly = assemble(roots);
  }

  /** Works out all of the arguments for one instance or copy, and gives the first. */
  read(params: Params | undefined, copy: number): number {
    const { inputs, registers } = this.#assembly;
    for (let at = 0; at < inputs.length; at++)
      registers[inputs[at].register] = readInput(inputs[at].input, params, copy);
    return this.#run();
  }

  /** A kernel's result for some numbers. */
  call(numbers: readonly number[]): number {
    const { registers } = this.#assembly;
    for (let at = 0; at < numbers.length; at++) registers[at + 1] = numbers[at];
    return this.#run();
  }

  /** One of the arguments, or one member of the kernel's result, as of the last run. */
  member(index: number): number {
    return this.#assembly.registers[this.#assembly.results[index]];
  }

  #run(): number {
    const { instructions, registers, results } = this.#assembly;
    for (let at = 0; at < instructions.length; ) {
      const { code, to, a, b, c, d, e, more, apply } = instructions[at++];
      if (code === Code.copy) registers[to] = registers[a];
      else if (code === Code.multiply) registers[to] = registers[a] * registers[b];
      else if (code === Code.add) registers[to] = registers[a] + registers[b];
      else if (code === Code.subtract) registers[to] = registers[a] - registers[b];
      else if (apply) {
        const value = more
          ? apply(...read(registers, [a, b, c, d, e, ...more]))
          : apply(registers[a], registers[b], registers[c], registers[d], registers[e]);
        registers[to] = code === Code.call ? held(value) : value;
      } else if (code === Code.jump || registers[a] === 0) at = to;
    }
    return registers[results[0]];
  }
}

/** The last of some kernels, as a function to call. */
export function interpret(kernels: readonly Kernel[]): Formula {
  const interpreter = new Interpreter({ kernels });
  return (...numbers) => interpreter.call(numbers);
}
