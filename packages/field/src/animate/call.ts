import type { Params } from '../params/param.ts';
import type { ParamSet } from '../params/param-set.ts';
import { clamp, FAR } from '../scalar.ts';
import { type Argument, apply, type Derived, readArgument, withParamsOf } from '../tree/argument.ts';
import type { Kernel } from '../tree/definition.ts';

/** One kernel applied to some numbers: what an expression comes to, for each number that it gives. */
export class Call implements Derived {
  readonly paramSet: ParamSet;
  #steps: readonly Call[] | undefined;
  /** As of the last `read` of a call that uses this one. */
  #result = 0;
  readonly #numbers: number[] = [];

  constructor(
    readonly kernel: Kernel,
    readonly inputs: readonly Argument[],
  ) {
    this.paramSet = withParamsOf(inputs);
  }

  /** Every call that goes into this one, once each and after its inputs, ending with this one. */
  get steps(): readonly Call[] {
    this.#steps ??= [...this.#collect(new Set())];
    return this.#steps;
  }

  /** Each result is held within ±1e18, so that no product in the next step overflows. */
  read(params: Params | undefined): number {
    const { steps } = this;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      for (let at = 0; at < step.inputs.length; at++) {
        const input = step.inputs[at];
        step.#numbers[at] = input instanceof Call ? input.#result : readArgument(input, params);
      }
      step.#result = clamp(apply(step.kernel, step.#numbers), -FAR, FAR);
    }
    return this.#result;
  }

  #collect(found: Set<Call>): Set<Call> {
    for (const input of this.inputs) if (input instanceof Call && !found.has(input)) input.#collect(found);
    return found.add(this);
  }
}

/** A kernel applied to some numbers. It is a plain number if they all are. */
export function call(kernel: Kernel, ...inputs: Argument[]): Argument {
  const applied = new Call(kernel, inputs);
  return applied.paramSet.size > 0 ? applied : applied.read(undefined);
}
