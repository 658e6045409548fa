// A body is made of parts: fields, instances, expressions, layers and groups. Each holds others within plain data, and
// can be built again with different ones.
import type { Field, Instances } from '@isofield/field';
import { isParam } from '@isofield/field/internal/graph';
import {
  buildInstances,
  buildNode,
  ExpressionNode,
  outlineShapeDefinition,
  restyleOutline,
} from '@isofield/field/internal/options';
import { Node, type ShapeDefinition } from '@isofield/field/internal/tree';
import { GroupNode } from '../group.ts';
import { type Layer, LayerNode } from '../layer.ts';
import { isPlainObject } from './inputs.ts';
import { boundUseOf } from './uses.ts';

export type Part = Node | ExpressionNode | LayerNode | GroupNode;

/** What a part was built of, and how to build one like it. */
export interface Recipe {
  readonly contents: unknown;
  build(contents: never): unknown;
}

const recipe = <Contents>(contents: Contents, build: (contents: Contents) => unknown): Recipe => ({
  contents,
  build,
});

export function recipeOf(part: Part): Recipe {
  const use = boundUseOf(part);
  if (use) return recipe(use.inputs, use.component);
  if (part instanceof ExpressionNode)
    return recipe(part.operands, (operands) => new ExpressionNode(part.definition, operands));
  if (part instanceof LayerNode)
    return recipe([part.field, part.options] as const, (given) => new LayerNode(...given));
  if (part instanceof GroupNode)
    return recipe(
      [part.children as readonly Layer[], part.options] as const,
      (given) => new GroupNode(...given),
    );
  const { definition, operands, options } = part;
  if (part.type === 'instances')
    return recipe(options, (given) => buildInstances(definition as ShapeDefinition, given));
  if (definition === outlineShapeDefinition) {
    // Its contours take no input, so all uses share its table.
    const { center, rotation, color } = options;
    return recipe({ center, rotation, color } as object, (style) =>
      restyleOutline('outline', part as Field, style),
    );
  }
  return recipe([operands as readonly (Field | Instances)[], options] as const, (given) =>
    buildNode(definition, ...given),
  );
}

const isPart = (value: unknown): value is Part =>
  value instanceof Node ||
  value instanceof ExpressionNode ||
  value instanceof LayerNode ||
  value instanceof GroupNode;

/** Adds the parts and parameters in some data to a list. */
export function partsIn(data: unknown, found: object[] = []): object[] {
  if (isPart(data) || isParam(data)) found.push(data);
  else if (Array.isArray(data) || isPlainObject(data))
    for (const item of Object.values(data)) partsIn(item, found);
  return found;
}
