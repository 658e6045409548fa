import type { Params } from '../params/param.ts';
import { checkParams } from '../params/values.ts';
import { FAR } from '../scalar.ts';
import { countInstances } from '../shapes/instances.ts';
import { mappingOf } from '../transforms/mapping.ts';
import { readArgument } from '../tree/argument.ts';
import type { BlendDefinition, Kernel } from '../tree/definition.ts';
import { reject } from '../tree/errors.ts';
import { type Field, type Node, toNode } from '../tree/node.ts';

/** The field's value at a point: negative inside, and the distance to the edge if the field is exact. */
export function evaluate(field: Field, x: number, y: number, params?: Params): number {
  return valueAt(checkQuery('evaluate', field, x, y, params), x, y, params);
}

/** Checks the arguments that every query at a point takes, and returns the field's node. */
export function checkQuery(
  query: string,
  field: Field,
  x: number,
  y: number,
  params: Params | undefined,
): Node {
  const node = toNode(query, field);
  if (!Number.isFinite(x) || !Number.isFinite(y)) reject(`${query}: the point`, 'two finite numbers', [x, y]);
  checkParams(node.params, params);
  return node;
}

/** How many operands an item of a list stands for. */
export function countOf(item: Node, params: Params | undefined): number {
  return item.type === 'instances' ? countInstances(item, params) : 1;
}

/** The value of a list with nothing in it. */
export function valueOfNothing({ family }: BlendDefinition): number {
  return family === 'intersect' ? -FAR : FAR;
}

/** A node's value, or that of one of its instances. */
export function valueAt(node: Node, x: number, y: number, params: Params | undefined, instance = 0): number {
  const { definition } = node;
  switch (definition.type) {
    case 'shape': {
      const dx = x - readArgument(node.placement[0], params, instance);
      const dy = y - readArgument(node.placement[1], params, instance);
      const rotation = readArgument(node.placement[2], params, instance);
      if (rotation === 0) return callKernel(definition.kernel, dx, dy, node, params, instance);
      const cos = Math.cos(rotation);
      const sin = Math.sin(rotation);
      return callKernel(definition.kernel, dx * cos + dy * sin, dy * cos - dx * sin, node, params, instance);
    }
    case 'blend': {
      let folded: number | undefined;
      for (const item of node.list) {
        for (let index = 0, count = countOf(item, params); index < count; index++) {
          const value = valueAt(item, x, y, params, index);
          folded = folded === undefined ? value : callKernel(definition.kernel, folded, value, node, params);
        }
      }
      return folded ?? valueOfNothing(definition);
    }
    case 'modifier': {
      const value = valueAt(node.operands[0], x, y, params);
      return definition.kernel(value, readArgument(node.args[0] ?? 0, params));
    }
    case 'transform': {
      const { inverse: m, scale } = mappingOf(node, params);
      return (
        scale * valueAt(node.operands[0], m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5], params)
      );
    }
  }
}

/** Calls a kernel with two leading numbers and then a node's arguments. */
export function callKernel(
  kernel: Kernel,
  first: number,
  second: number,
  { args }: Node,
  params: Params | undefined,
  instance = 0,
): number {
  // Spreading a list costs more than most kernels do, so the commonest lengths are written out.
  if (args.length === 0) return kernel(first, second);
  if (args.length === 1) return kernel(first, second, readArgument(args[0], params, instance));
  return kernel(first, second, ...args.map((argument) => readArgument(argument, params, instance)));
}
