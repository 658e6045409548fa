// The terms by which a formula reads other fields. `format.ts` says what taps and feeds are.
import { stackFor, type Term } from './terms.ts';

type Feeds = NonNullable<Term['feeds']>;

/** Keeps a term's value for a later one to read, in the units of `frame`. */
export function tap(term: Term, frame: number): Term {
  const { node, leaves, stack, color } = term;
  return { node, frame, role: 'tap', operands: [term], leaves, stack, color };
}

/** Evaluates some terms in order, and gives the value of the last. */
export function feed(operands: readonly Term[], feeds: Feeds): Term {
  const [first] = operands;
  if (operands.length === 1) return first;
  let leaves = 0;
  let stack = 0;
  for (const operand of operands) {
    leaves += operand.leaves;
    stack = Math.max(stack, stackFor(operand, operand === first));
  }
  const { color } = feeds.color === 'first' ? first : operands[operands.length - 1];
  return { node: first.node, frame: first.frame, role: 'feed', operands, leaves, stack, color, feeds };
}

/**
 * Evaluates a formula's taps and then `last`, which reads them. The colour is that of the tap `base`, if there is one.
 * The largest tap goes first, so the stack and the number of taps in use stay logarithmic however formulas nest.
 */
export function feedFormula(taps: readonly Term[], last: Term, reader: Feeds['reader'], base?: Term): Term {
  const operands = [...[...taps].sort((a, b) => b.leaves - a.leaves), last];
  if (!base) return feed(operands, { reader, color: 'last' });
  const upToBase = feed(operands.splice(0, operands.indexOf(base) + 1), { reader, color: 'last' });
  return feed([upToBase, ...operands], { reader, color: 'first' });
}
