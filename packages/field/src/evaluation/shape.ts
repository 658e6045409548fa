import type { Formula } from '../graph/argument.ts';
import type { ShapeDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { LeafEvaluator } from './leaf.ts';

/** Evaluates a shape, or instances of one. */
export class ShapeEvaluator extends LeafEvaluator {
  readonly #kernel: Formula;
  /** A long list of arguments, kept so that no call makes one. */
  #call: number[] | undefined;

  constructor(node: Body) {
    super(node);
    this.#kernel = (node.definition as ShapeDefinition).kernel;
    this.update(undefined);
  }

  protected localValue(x: number, y: number, at: number): number {
    const { rows } = this;
    const kernel = this.#kernel;
    const { length } = this.node.args;
    // Spreading a list costs more than a small kernel does.
    if (length === 1) return kernel(x, y, rows[at]);
    if (length === 2) return kernel(x, y, rows[at], rows[at + 1]);
    if (length === 3) return kernel(x, y, rows[at], rows[at + 1], rows[at + 2]);
    this.#call ??= [];
    const call = this.#call;
    call[0] = x;
    call[1] = y;
    for (let index = 0; index < length; index++) call[2 + index] = rows[at + index];
    return kernel(...call);
  }
}
