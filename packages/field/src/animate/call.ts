import type { Params } from '../params/param.ts';
import type { ParamSet } from '../params/param-set.ts';
import { clamp, FAR } from '../scalar.ts';
import { type Argument, type Formula, readArgument, withParamsOf } from '../tree/argument.ts';
import type { Kernel } from '../tree/definition.ts';

/** One kernel applied to some numbers: what an expression comes to, for each number that it gives. */
export class Call implements Formula {
  readonly paramSet: ParamSet;
  #steps: readonly Call[] | undefined;
  /** As of the last `read` of a call that uses this one. */
  #result = 0;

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
    for (const step of this.steps) {
      const numbers = step.inputs.map((input) =>
        input instanceof Call ? input.#result : readArgument(input, params),
      );
      step.#result = clamp(step.kernel(...numbers), -FAR, FAR);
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
