import { statementsIn, withPrefix } from '@isofield/compiler/internal/passes';
import { guarded } from '@isofield/field/internal/graph';
import type { CustomDefinition } from '@isofield/field/internal/tree';
import type { Shader } from '../code/shader.ts';
import { capitalize, toStem } from '../names.ts';

/** The function of a user's shape. Its parts keep their own names, after the shape's. */
export function customFunction(shader: Shader, definition: CustomDefinition): string {
  return shader.once(definition, 'shape', () => {
    const prefix = shader.claim(`own${capitalize(toStem(definition.name, 'shape'))}`);
    const kernels = withPrefix(guarded(definition.program), `${prefix}_`);
    shader.countStatements(kernels.flatMap(({ body }) => statementsIn(body)).length);
    return shader.include(kernels);
  });
}
