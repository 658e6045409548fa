import { statementsIn, withPrefix } from '@isofield/compiler/internal';
import type { CustomDefinition } from '@isofield/field/internal';
import { guarded } from '@isofield/field/internal/graph';
import type { Program } from './program.ts';

/** The function of a user's shape. */
export function customFunction(program: Program, definition: CustomDefinition): string {
  return program.once(definition, 'shape', () => {
    const kernels = withPrefix(guarded(definition.program), `custom${program.count('custom')}_`);
    program.kernels.push(...kernels);
    program.spend('statements', kernels.flatMap(({ body }) => statementsIn(body)).length);
    return kernels[kernels.length - 1].name;
  });
}
