import { readArgument, readArguments } from '../graph/read.ts';
import type { Params } from '../params/param.ts';
import type { TransformDefinition } from '../tree/definition.ts';
import type { Node } from '../tree/node.ts';
import { type Mapping, type Matrix, toMapping } from './matrix.ts';

const lastUsed = /* @__PURE__ */ new WeakMap<Node, { values: number[]; mapping: Mapping }[]>();

/** A transform node's map under some parameters. It is worked out again only when they change. */
export function mappingOf(node: Node, params: Params | undefined, instance = 0): Mapping {
  const known = lastUsed.get(node) ?? [];
  const last = known[instance];
  let isCurrent = last !== undefined;
  for (let index = 0; isCurrent && index < node.args.length; index++) {
    isCurrent = last.values[index] === readArgument(node.args[index], params, instance);
  }
  if (isCurrent) return last.mapping;
  const values = readArguments(node.args, params, instance);
  const mapping = toMapping((node.definition as TransformDefinition).matrix(...values) as Matrix);
  known[instance] = { values, mapping };
  lastUsed.set(node, known);
  return mapping;
}

/** The map from a leaf's own coordinates, by its centre and rotation. */
export function placementOf({ placement }: Node, params: Params | undefined, instance: number): Matrix {
  const [x, y, rotation] = readArguments(placement, params, instance);
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [cos, sin, -sin, cos, x, y];
}
