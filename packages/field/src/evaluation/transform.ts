import type { Params } from '../params/param.ts';
import { mappingOf } from '../transforms/mapping.ts';
import type { Mapping } from '../transforms/matrix.ts';
import type { Body } from '../tree/node.ts';
import { DomainEvaluator } from './domain.ts';

/** Evaluates a field through an affine map. */
export class TransformEvaluator extends DomainEvaluator {
  readonly #mappings: Mapping[] = [];

  constructor(node: Body) {
    super(node);
    this.readAll(undefined);
  }

  protected read(params: Params | undefined, instance: number): void {
    this.#mappings[instance] = mappingOf(this.node, params, instance);
  }

  move(x: number, y: number, instance: number): number {
    const { inverse, scale } = this.#mappings[instance];
    this.moved[0] = inverse[0] * x + inverse[2] * y + inverse[4];
    this.moved[1] = inverse[1] * x + inverse[3] * y + inverse[5];
    return scale;
  }
}
