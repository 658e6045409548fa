import type { BlendDefinition } from '../tree/definition.ts';

/**
 * With one sign on its later operand and one on its result, a blend becomes a union, so one rule prunes them all.
 * An exclusion is no union. It equals one operand where the other is above that one's absolute value, and has 0 to say so.
 */
export function signsOf({ family }: BlendDefinition): { operandSign: number; resultSign: number } {
  return {
    operandSign: family === 'intersect' ? -1 : 1,
    resultSign: family === 'union' ? 1 : family === 'exclude' ? 0 : -1,
  };
}
