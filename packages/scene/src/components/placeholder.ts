// What a component's function is given in place of its inputs. A value's placeholder is a kind of parameter, so it
// stands wherever one can, and whatever is built of it is known by its parameters to have no value yet.
import { type Field, type Param, type ParamValue, translate } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { ParamNode } from '@isofield/field/internal/options';
import type { InputInfo } from './types.ts';

/** Which input a placeholder stands for. */
export interface Origin {
  readonly component: string;
  readonly input: string;
}

const origins = /* @__PURE__ */ new WeakMap<object, Origin>();

/** Undefined for all but a placeholder. */
export const originOf = (value: unknown): Origin | undefined => origins.get(value as object);

export const describeOrigin = ({ component, input }: Origin): string =>
  `the input ${show(input)} of ${show(component)}`;

class Placeholder extends ParamNode {
  readonly #origin: Origin;

  constructor(origin: Origin, value: ParamValue, { min = -Infinity, max = Infinity }: Partial<InputInfo>) {
    super(`input ${origin.input} of ${origin.component}`, value, min, max);
    this.#origin = origin;
    origins.set(this, origin);
  }

  check(): void {
    this.refuse('params');
  }

  isDeclaredLike(): boolean {
    return false;
  }

  override refuse(owner: string): never {
    throw new TypeError(
      `${owner}: ${describeOrigin(this.#origin)} is a placeholder, and has a value only in a use. Return what is built of it from the component's function, and give this a use of the component`,
    );
  }

  [Symbol.toPrimitive](): never {
    this.#refuseJavaScript('compute with', 'add, multiply, mix or step');
  }

  [Symbol.iterator](): never {
    this.#refuseJavaScript('take apart', 'xOf and yOf');
  }

  get 0(): never {
    return this[Symbol.iterator]();
  }

  get 1(): never {
    return this[Symbol.iterator]();
  }

  #refuseJavaScript(action: string, instead: string): never {
    throw new TypeError(
      `${describeOrigin(this.#origin)} is a placeholder, which JavaScript can't ${action}. Use ${instead} from @isofield/field/animate`,
    );
  }
}

export function createPlaceholder(origin: Origin, input: InputInfo): Param | Field {
  if (input.holds !== 'field') return new Placeholder(origin, input.default as ParamValue, input);
  // The default, moved by nothing, but by a placeholder all the same.
  const field = translate(input.default as Field, [new Placeholder(origin, 0, {}) as Param<number>, 0]);
  origins.set(field, origin);
  return field;
}
