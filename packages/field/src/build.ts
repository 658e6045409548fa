// Any node from its definition, for what reads trees from data.
import { blendList, toList } from './blends/blend.ts';
import { warp } from './domain/warp.ts';
import { modify } from './modifiers/modifier.ts';
import { normalize } from './normalize/normalize.ts';
import { composeShape } from './outlines/leaf.ts';
import { instances } from './shapes/instances.ts';
import { buildShape, placementOptions } from './shapes/shape.ts';
import { applyTransform } from './transforms/affine.ts';
import { type CompositeDefinition, compose } from './tree/composite.ts';
import type { Definition, Operands, ShapeDefinition } from './tree/definition.ts';
import type { Field, Instances } from './tree/node.ts';
import type { Given } from './tree/option.ts';

/** What a kind of node acts on. A chain is a blend of a pair, applied again for each further field. */
export function operandsTaken(definition: Definition): Operands {
  if (definition.type === 'composite') return definition.takes;
  if (['shape', 'outline', 'grid'].includes(definition.type)) return 'none';
  if (definition.type !== 'blend') return 'one';
  return definition.family === 'union' || definition.family === 'intersect' ? 'list' : 'chain';
}

/** The names of all the options that a kind of node takes. */
export function optionNames(definition: Definition): string[] {
  const own = Object.keys(definition.options);
  return operandsTaken(definition) === 'none'
    ? ['id', ...own, ...Object.keys(placementOptions), 'color']
    : own;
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
    case 'normalize':
      return normalize(operands[0] as Field);
    case 'transform':
      return applyTransform(definition, operands[0] as Field, options);
    case 'warp':
      return warp(definition, operands[0] as Field, options);
    case 'composite': {
      const composite = definition as CompositeDefinition;
      if (composite.takes === 'none') return composeShape(composite, options);
      return compose(composite, toList(composite.name, operands), options);
    }
    case 'outline':
    case 'grid':
    case 'formula':
    case 'formulaWarp':
      throw new TypeError('A node that carries data is built only by the composite that it is a part of');
  }
}

/** Builds instances of any shape. */
export function buildInstances(definition: ShapeDefinition, options: Given): Instances {
  const shape = Object.assign((given: Given) => buildShape(definition, given), { definition });
  return instances(shape, options);
}
