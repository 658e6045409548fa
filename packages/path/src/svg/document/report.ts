import { show } from '@isofield/field/internal/checks';
import { OutOfRange } from '../../subpaths.ts';
import type { Element } from './element.ts';
import { BUDGETS } from './limits.ts';

const MAX_WARNINGS = 100;

const reasonOf = (error: unknown) =>
  (error as Error).message.replace(/^(fromPath|outline|layer|group): /, '');

/** Gathers one file's warnings, words its errors, and counts its work against the limits. */
export class Report {
  readonly #text: string;
  readonly #warnings = new Map<string, Set<Element | undefined>>();
  readonly #spent: Partial<Record<keyof typeof BUDGETS, number>>;
  readonly #host?: { report: Report; element: Element };

  constructor(text: string, host?: { report: Report; element: Element }) {
    this.#text = text;
    this.#host = host;
    this.#spent = host ? host.report.#spent : {};
  }

  /** The report of a file that an `image` holds. Its work counts here, and its warnings go to that element. */
  embed(text: string, element: Element): Report {
    return new Report(text, { report: this, element });
  }

  /** Elements with the same message share one warning. */
  warn(element: Element | undefined, message: string): void {
    this.#host?.report.warn(this.#host.element, message);
    const elements = this.#warnings.get(message) ?? new Set();
    this.#warnings.set(message, elements.add(element));
  }

  listWarnings(): string[] {
    const listed = [...this.#warnings].slice(0, MAX_WARNINGS).map(([message, [first, ...others]]) => {
      const more = others.length > 0 ? ` and ${others.length} more` : '';
      return first ? `${this.#locate(first)}${more}: ${message}` : message;
    });
    const rest = this.#warnings.size - listed.length;
    return rest > 0 ? [...listed, `and ${rest} more warnings`] : listed;
  }

  /** Runs a step. If the element is broken, it is left out with a warning, as a browser would go on without it. */
  attempt<Result>(element: Element, step: () => Result): Result | undefined {
    return this.within(element, () => {
      try {
        return step();
      } catch (error) {
        // A limit on size is no fault of one element, and to go on would take more work still.
        if (error instanceof RangeError && !(error instanceof OutOfRange)) throw error;
        this.warn(element, `it is left out: ${reasonOf(error)}`);
        return undefined;
      }
    });
  }

  /** Runs a step, and names the element in any error from it that has no place yet. */
  within<Result>(element: Element, step: () => Result): Result {
    try {
      return step();
    } catch (cause) {
      const reason = reasonOf(cause);
      if (reason.startsWith('fromSVG: ')) throw cause;
      const message = `fromSVG: ${this.#locate(element)}: ${reason}`;
      throw new (cause instanceof RangeError ? RangeError : SyntaxError)(message, { cause });
    }
  }

  spend(budget: keyof typeof BUDGETS, amount = 1): void {
    const { most, of } = BUDGETS[budget];
    const spent = (this.#spent[budget] ?? 0) + amount;
    this.#spent[budget] = spent;
    if (spent > most) refuse(most, of);
  }

  /** Counts a value that is read again for each copy. One of ordinary length is one step. */
  spendOnText(text = ''): void {
    this.spend('styling', Math.max(1, text.length - 256));
  }

  /** Counts all that is read again of an element. Its path and its CSS are read once, and pictures never. */
  spendOnElement({ attributes, children }: Element): void {
    this.spend('styling', children.length);
    for (const name in attributes)
      if (!/^(d|points|style|href)$|:/.test(name)) this.spendOnText(attributes[name]);
  }

  #locate({ name, attributes: { id }, start }: Element): string {
    let line = 1;
    for (let at = this.#text.indexOf('\n'); at >= 0 && at < start; at = this.#text.indexOf('\n', at + 1))
      line++;
    return `line ${line}, <${name}${id ? ` id=${show(id)}` : ''}>`;
  }
}

/** Throws the error for a file that is past a limit. */
export function refuse(most: number, of: string): never {
  throw new RangeError(`fromSVG: the file is past the limit of ${most.toLocaleString('en')} ${of}`);
}
