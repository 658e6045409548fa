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

/** What a group needs of its operands, given what is needed of it. A subtraction's base needs the same as it. */
export function operandNeeds(term: Term, { far, deep, color }: Needs): Needs {
  const { definition } = term.node;
  if (definition.type === 'modifier') {
    if (!definition.inverts) return { far, deep: deep || far, color };
    return { far: deep, deep: far, color: color === 'nowhere' ? color : 'anywhere' };
  }
  const family = definition.type === 'blend' && definition.family;
  if (family === 'subtract') return { far: deep, deep: far, color: 'nowhere' };
  const choosesColor = term.color === MIXED && color !== 'nowhere';
  const needsFar = far || (choosesColor && color === 'anywhere');
  if (family === 'exclude') return { far: needsFar || deep, deep: needsFar || deep, color };
  return { far: needsFar, deep: deep || choosesColor, color };
}
