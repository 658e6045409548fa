import type { Graph, Value } from './graph.ts';

/** The sum of `coefficient(n) · xⁿ` for n below `terms`, by Horner's rule. */
export function series(g: Graph, x: Value, terms: number, coefficient: (n: number) => number): Value {
  let sum = g.float(coefficient(terms - 1));
  for (let n = terms - 2; n >= 0; n--) sum = g.op('add', g.op('multiply', sum, x), coefficient(n));
  return sum;
}

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** Only the sign bit of each lane. */
export function signBit(g: Graph, x: Value): Value {
  return g.op('and', x, g.int(0x8000_0000));
}
