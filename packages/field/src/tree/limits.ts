/** The most nodes in one field or scene. Each instance counts, and a shared subtree counts once for each use. */
export const MAX_NODES = 2_000_000;

/** The deepest nesting of operators. Repeating one blend, as in `acc = union([acc, next])`, adds none. */
export const MAX_DEPTH = 1000;

/** Throws if `count` is past the limit on nodes. */
export function checkNodeCount(owner: string, count: number): void {
  if (count > MAX_NODES) {
    throw new RangeError(
      `${owner}: ${count} nodes are past the limit of ${MAX_NODES}. Each use of a shared subtree counts`,
    );
  }
}
