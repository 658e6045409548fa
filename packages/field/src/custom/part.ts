import { show } from '../tree/errors.ts';
import { KERNEL_LIMITS } from './data.ts';

type Path = readonly (string | number)[];

const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

/** What is wrong with a shape's definition, and where in it. */
export class DefinitionError extends TypeError {
  constructor(
    readonly path: Path,
    /** The message without its subject. */
    readonly predicate: string,
  ) {
    const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    super(`defineShape: ${steps.join('').slice(1) || 'the second argument'} ${predicate}`);
  }
}

/** A value in a definition that is not yet trusted, and the way to it. */
export class Part {
  constructor(
    readonly value: unknown,
    readonly path: Path = [],
  ) {}

  at(key: string | number): Part {
    const holder: Record<string | number, unknown> = Object(this.value);
    return new Part(Object.hasOwn(holder, key) ? holder[key] : undefined, [...this.path, key]);
  }

  fail(predicate: string): never {
    throw new DefinitionError(this.path, predicate);
  }

  expected(description: string): never {
    return this.fail(
      `must be ${description}, but is ${this.value === undefined ? 'missing' : show(this.value)}`,
    );
  }

  /** The keys of an object, which must be among `known`. */
  keys(known: readonly string[]): string[] {
    const { value } = this;
    if (typeof value !== 'object' || !value || Array.isArray(value)) return this.expected('an object');
    const keys = Object.keys(value);
    const stray = keys.find((key) => !known.includes(key));
    if (stray !== undefined)
      this.at(stray).fail(`is unknown. Here there can be ${known.join(', ') || 'nothing'}`);
    return keys;
  }

  items(description: string, least: number, most = least): Part[] {
    const { value } = this;
    if (!Array.isArray(value) || value.length < least || value.length > most)
      return this.expected(description);
    return Array.from(value, (_, index) => this.at(index));
  }

  name(): string {
    const { value } = this;
    const { nameLength } = KERNEL_LIMITS;
    if (typeof value === 'string' && value.length <= nameLength && IDENTIFIER.test(value)) return value;
    return this.expected(`an identifier of at most ${nameLength} characters`);
  }

  number(least: number, most: number, isWhole = false): number {
    const { value } = this;
    if (typeof value === 'number' && value >= least && value <= most && (!isWhole || Number.isInteger(value)))
      return value;
    return this.expected(`a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`);
  }

  flag(otherwise: boolean): boolean {
    const { value = otherwise } = this;
    return typeof value === 'boolean' ? value : this.expected('true or false');
  }

  text(): string {
    const { value = '' } = this;
    return typeof value === 'string' ? value : this.expected('a string');
  }
}
