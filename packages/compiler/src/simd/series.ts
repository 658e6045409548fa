import type { Graph, Value } from './graph.ts';

/** The sum of `coefficient(n) · xⁿ` for n below `terms`. Estrin's scheme lets the products run side by side. */
export function series(g: Graph, x: Value, terms: number, coefficient: (n: number) => number): Value {
  let sums = Array.from({ length: terms }, (_, n) => g.float(coefficient(n)));
  for (let power = x; sums.length > 1; power = g.op('multiply', power, power)) {
    const pairs: Value[] = [];
    for (let at = 0; at < sums.length; at += 2)
      pairs.push(
        at + 1 < sums.length ? g.op('add', sums[at], g.op('multiply', sums[at + 1], power)) : sums[at],
      );
    sums = pairs;
  }
  return sums[0];
}

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** Only the sign bit of each lane. */
export function signBit(g: Graph, x: Value): Value {
  return g.op('and', x, g.int(0x8000_0000));
}
