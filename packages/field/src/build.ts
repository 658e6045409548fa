// Any node from its definition, for what reads trees from data.
import { blendList } from './blends/blend.ts';
import { modify } from './modifiers/modifier.ts';
import { instances } from './shapes/instances.ts';
import { buildShape, placementOptions } from './shapes/shape.ts';
import { applyTransform } from './transforms/affine.ts';
import type { Definition, ShapeDefinition } from './tree/definition.ts';
import type { Field, Instances } from './tree/node.ts';
import type { Given } from './tree/options.ts';

/**
 * What a kind of node acts on. A `list` may be empty and may hold instances. A `chain` is two or more fields:
 * a blend of a pair, applied again for each further one.
 */
export function operandsTaken(definition: Definition): 'none' | 'one' | 'chain' | 'list' {
  if (definition.type === 'shape') return 'none';
  if (definition.type !== 'blend') return 'one';
  return definition.family === 'union' || definition.family === 'intersect' ? 'list' : 'chain';
}

/** The names of all the options that a kind of node takes. */
export function optionNames({ type, options }: Definition): string[] {
  const own = Object.keys(options);
  return type === 'shape' ? ['id', ...own, ...Object.keys(placementOptions), 'color'] : own;
}

/** Builds a node as its own function does. The caller sees to `operandsTaken` and `optionNames`. */
export function buildNode(
  definition: Definition,
  operands: readonly (Field | Instances)[],
  options: Given,
): Field {
  switch (definition.type) {
    case 'shape':
      return buildShape(definition, options);
    case 'blend':
      return blendList(definition, operands, options);
    case 'modifier':
      return modify(definition, operands[0] as Field, options);
    case 'transform':
      return applyTransform(definition, operands[0] as Field, options);
  }
}

/** Builds instances of any shape. */
export function buildInstances(definition: ShapeDefinition, options: Given): Instances {
  const shape = Object.assign((given: Given) => buildShape(definition, given), { definition });
  return instances(shape, options as Parameters<typeof instances>[1]);
}
