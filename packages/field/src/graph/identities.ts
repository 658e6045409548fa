import { isParam } from '../params/param.ts';
import type { Argument } from './argument.ts';

/** Numbers arguments, so that two which are built alike, and so always have the same value, get the same number. */
export class Identities {
  /** By an object itself, or by the spelling of a part. */
  readonly #numbers = new Map<unknown, number>();

  of(argument: Argument): number {
    let number = this.#numbers.get(argument);
    if (number === undefined) {
      number = typeof argument === 'number' ? this.#numbers.size : this.#number(this.#spell(argument));
      this.#numbers.set(argument, number);
    }
    return number;
  }

  #number(key: unknown): number {
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.#numbers.size);
    return this.#numbers.get(key) as number;
  }

  #spell(part: Exclude<Argument, number>): string {
    if (part.kind === 'copy') return part.kind;
    if (part.kind === 'place') return `${this.#number(part.source)} at ${part.axis}`;
    if (part.kind === 'measure')
      return `${this.#number(part.measure)} of ${this.#number(part.subject)} ${part.index}`;
    if (part.kind === 'link') {
      const { source, offset, stride, range } = part;
      const name = isParam(source) ? JSON.stringify(source.name) : this.#number(source);
      return `${name} ${offset} ${stride} ${range.min} ${range.max} ${range.integer}`;
    }
    const head = part.kind === 'call' ? this.#number(part.kernel) : part.operator;
    return `${head}(${part.operands.map((operand) => this.of(operand))})`;
  }
}

/** Whether two arguments always have the same value. */
export function sameArgument(a: Argument, b: Argument): boolean {
  if (a === b || typeof a === 'number' || typeof b === 'number') return a === b;
  const identities = new Identities();
  return identities.of(a) === identities.of(b);
}
