import { MIXED, type Term } from './terms.ts';

/**
 * Which of a term's values show in the result, besides those near zero. Pruning by reach gets far values
 * wrong, and a subtraction turns those into wrong values deep inside, where they may still choose a colour.
 */
export interface Needs {
  /** Values far outside. */
  readonly far: boolean;
  /** Values deep inside. */
  readonly deep: boolean;
  /** Where the term's colour shows. */
  readonly color: 'nowhere' | 'inside' | 'anywhere';
}

const readsDepth = ({ node: { definition } }: Term) => definition.type === 'blend' && definition.readsDepth;

/** Whether a term's value depends on both of its operands everywhere. */
export const needsBoth = ({ node, role }: Term): boolean =>
  role === 'mix' || node.definition.type === 'normalize';

/** What a subtraction needs of its base, given what is needed of it. */
export function baseNeeds(term: Term, needs: Needs): Needs {
  return readsDepth(term) ? { ...needs, deep: true } : needs;
}

/** What an operator needs of its other operands. */
export function operandNeeds(term: Term, { far, deep, color }: Needs): Needs {
  const { role } = term;
  if (role === 'tap') return { far: true, deep: true, color };
  const { definition } = term.node;
  if (definition.type === 'modifier') {
    if (!definition.inverts) return { far, deep: deep || far, color };
    return { far: deep, deep: far, color: color === 'nowhere' ? color : 'anywhere' };
  }
  // A groove follows its cutter's edge, so it sees both sides of that edge alike.
  if (readsDepth(term)) return { far: deep || far, deep: deep || far, color: 'nowhere' };
  if (role === 'subtract') return { far: deep, deep: far, color: 'nowhere' };
  if (needsBoth(term)) return { far: true, deep: true, color: color === 'nowhere' ? color : 'anywhere' };
  const choosesColor = term.color === MIXED && color !== 'nowhere';
  const needsFar = far || (choosesColor && color === 'anywhere');
  if (role === 'exclude') return { far: needsFar || deep, deep: needsFar || deep, color };
  return { far: needsFar, deep: deep || choosesColor, color };
}
