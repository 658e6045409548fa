import { defineShape, type KernelData } from '@isofield/field/custom';
import { DECLARATION_KEYS, DefinitionError } from '@isofield/field/internal/options';
import type { Definition } from '@isofield/field/internal/tree';
import { builtInKinds, MAX_SHAPES } from '../format.ts';
import type { Place } from './place.ts';

/**
 * All that a file's `type`s can name: the catalogue and its own `shapes`. Those come first, so that a file keeps its
 * meaning when a later release has a shape of the same name.
 */
export function readKinds(shapes: Place): Map<string, Definition> {
  const kinds = builtInKinds();
  if (shapes.value === undefined) return kinds;
  const names = Object.keys(shapes.object('an object of shapes by name'));
  if (names.length > MAX_SHAPES)
    shapes.fail(`holds ${names.length} shapes, which is past the limit of ${MAX_SHAPES}`);
  for (const name of names) kinds.set(name, readShape(name, shapes.at(name)));
  return kinds;
}

function readShape(name: string, place: Place): Definition {
  if (name === 'instances') place.fail('has a reserved name');
  place.checkKeys('A shape', ['kernel', ...DECLARATION_KEYS]);
  const { kernel, ...declaration }: Record<string, unknown> = place.object('a shape');
  try {
    return defineShape(kernel as KernelData, { ...declaration, name }).definition as Definition;
  } catch (error) {
    if (!(error instanceof DefinitionError)) throw error;
    const path = error.path[0] === 'name' ? [] : error.path;
    return path.reduce((at, key) => at.at(key), place).fail(error.predicate);
  }
}
