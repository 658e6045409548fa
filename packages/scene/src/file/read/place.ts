import { show } from '@isofield/field/internal/checks';
import { isList, isObject, type Json, type JsonObject } from '../format.ts';
import { suggest } from './suggest.ts';

type Key = string | number;

/** How many keys a message shows at each end of a long path. */
const SHOWN_KEYS = 8;

/** What is wrong at one place. `parseScene` adds the line and column. */
export class Fault extends Error {
  constructor(
    readonly place: Place,
    problem: string,
  ) {
    super(problem);
  }
}

/** A value in the file, or the lack of one, and the way to it. */
export class Place {
  constructor(
    readonly value: Json | undefined,
    private readonly step?: { readonly from: Place; readonly key: Key },
  ) {}

  at(key: Key): Place {
    const { value } = this;
    const step = { from: this, key };
    if (typeof key === 'number') return new Place(isList(value) ? value[key] : undefined, step);
    return new Place(isObject(value) ? value[key] : undefined, step);
  }

  get path(): Key[] {
    const keys: Key[] = [];
    for (let { step } = this; step; step = step.from.step) keys.push(step.key);
    return keys.reverse();
  }

  /** The path as JavaScript would write it. */
  get label(): string {
    const steps = this.path.map((key) =>
      typeof key === 'string' && /^[A-Za-z_$][\w$]{0,40}$/.test(key) ? `.${key}` : `[${show(key)}]`,
    );
    if (steps.length > 2 * SHOWN_KEYS) steps.splice(SHOWN_KEYS, steps.length - 2 * SHOWN_KEYS, ' … ');
    return steps.join('').replace(/^\./, '') || 'The file';
  }

  /** Throws, with the path as the subject of `predicate`. */
  fail(predicate: string): never {
    throw new Fault(this, `${this.label} ${predicate}`);
  }

  /** Throws because the value is not what belongs here. */
  expected(description: string, advice = ''): never {
    const found = this.value === undefined ? 'missing' : show(this.value);
    return this.fail(`must be ${description}, but is ${found}${advice}`);
  }

  /** The value, which must be an object. */
  object(description: string): JsonObject {
    return isObject(this.value) ? this.value : this.expected(description);
  }

  /** The places of the items of the value, which must be a list. */
  items(description: string): Place[] {
    return isList(this.value) ? this.value.map((_, index) => this.at(index)) : this.expected(description);
  }

  /** Throws unless the value is an object that has only known keys. */
  checkKeys(owner: string, known: readonly string[]): void {
    for (const key in this.object('an object')) {
      if (known.includes(key)) continue;
      this.at(key).fail(`is unknown${suggest(key, known) || `. ${owner} takes ${known.join(', ')}`}`);
    }
  }

  /** For an object that lacks all of these keys: throws if it has one that looks meant as one of them. */
  checkSpelling(missing: readonly string[]): this {
    for (const key in this.object('an object')) {
      const near = suggest(key, missing);
      if (near) this.at(key).fail(`is unknown${near}`);
    }
    return this;
  }
}
