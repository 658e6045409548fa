import type { Body } from '@isofield/field/internal/tree';

/** Finds the parts of some fields that they use more than once, and that are large enough to deserve a function. */
export class Sharing {
  /** Those parts, numbered. */
  readonly shared = new Map<Body, number>();
  readonly #seen = new Set<Body>();

  /** `isCall` tells a node whose operands are not written, since it calls a function in their place. */
  constructor(private readonly isCall?: (node: Body) => unknown) {}

  add(roots: readonly Body[]): this {
    const { shared } = this;
    const pending = [...roots];
    for (const node of pending) {
      if (this.isCall?.(node)) continue;
      if (!this.#seen.has(node)) {
        for (const operand of node.list) pending.push(...Array(node.evaluations).fill(operand));
      } else if (node.type === 'field' && node.size > 2 && !shared.has(node)) shared.set(node, shared.size);
      this.#seen.add(node);
    }
    return this;
  }
}
