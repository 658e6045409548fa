import type { Kernel } from '../graph/kernel.ts';
import type { ShapeDefinition } from '../tree/definition.ts';
import type { DefinitionInfo } from '../tree/option.ts';

/** A shape that `defineShape` made. Back ends know it by this object, since its name may be any other's too. */
export interface CustomDefinition extends ShapeDefinition {
  /** The kernel, held within its bounding radius, after all that it calls. Back ends run it `guarded`. */
  readonly program: readonly Kernel[];
  /** How many parts its kernel may run for one point. */
  readonly steps: number;
  /** The signed distance to the circle that holds it, if it declares one. */
  readonly boundingCircle?: Kernel;
  /** All that it was defined from but its name, for the scene file. */
  readonly declaration: Readonly<Record<string, unknown>>;
}

export function isCustom(definition: DefinitionInfo): definition is CustomDefinition {
  return 'program' in definition;
}
