import { type Argument, varies } from '@isofield/field/internal/graph';
import type { Block } from '../code/shader.ts';
import type { Scalars } from '../code/values.ts';
import { writeVarying } from '../fields/nodes.ts';
import type { Site } from './coverage.ts';

/** Up to four numbers of paint. Those that don't vary across the picture stay out of the call, so that fixed ones are known to be. */
export function readNumbers(block: Block, numbers: readonly Argument[], site: Site): Scalars {
  const varying = [...new Set(numbers.filter(varies))];
  if (varying.length === 0) return block.readAll(numbers);
  const written = writeVarying(block, varying, site);
  return numbers.map((number) => written[varying.indexOf(number)] ?? block.read(number));
}
