import { readArguments } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { Vec2 } from '../scalar.ts';
import type { WarpDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { DomainEvaluator } from './domain.ts';

/** Evaluates a field through a warp. */
export class WarpEvaluator extends DomainEvaluator {
  /** For each instance, all that its kernel takes. */
  readonly #calls: (number | Vec2)[][] = [];

  constructor(node: Body) {
    super(node);
    this.readAll(undefined);
  }

  protected read(params: Params | undefined, instance: number): void {
    this.#calls[instance] = [0, 0, ...readArguments(this.node.args, params, instance), this.moved];
  }

  move(x: number, y: number, instance: number): number {
    const call = this.#calls[instance];
    call[0] = x;
    call[1] = y;
    Reflect.apply((this.node.definition as WarpDefinition).kernel, undefined, call);
    return 1;
  }

  /** The options of one instance. */
  optionsOf(instance: number): number[] {
    return this.#calls[instance].slice(2, -1) as number[];
  }
}
