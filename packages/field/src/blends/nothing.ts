import { FAR } from '../scalar.ts';
import type { BlendDefinition } from '../tree/definition.ts';

/** The value of a list with nothing in it. */
export function valueOfNothing({ family }: BlendDefinition): number {
  return family === 'intersect' ? -FAR : FAR;
}
