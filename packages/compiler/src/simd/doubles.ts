// A vector holds only two f64s, so four lanes of them are two vectors.
import { vector } from './encoding.ts';
import type { Graph, Value } from './graph.ts';

/** Picks four 32-bit words: 0 to 3 from `a`, and 4 to 7 from `b`. */
export function pickWords(g: Graph, a: Value, b: Value, words: readonly number[]): Value {
  const bytes = words.flatMap((word) => [0, 1, 2, 3].map((byte) => 4 * word + byte));
  return g.apply([...vector('shuffle'), ...bytes], [a, b]);
}

export function toDoubles(g: Graph, x: Value): Value[] {
  return [x, pickWords(g, x, x, [2, 3, 2, 3])].map((half) => g.op('toDouble', half));
}

export function fromDoubles(g: Graph, halves: readonly Value[]): Value {
  const [low, high] = halves.map((half) => g.op('fromDouble', half));
  return pickWords(g, low, high, [0, 1, 4, 5]);
}
