// A group's place, as the transform nodes that a field would have.
import { type Params, union } from '@isofield/field';
import { IDENTITY, type Mapping, multiply, toMapping } from '@isofield/field/internal/geometry';
import { type Body, mappingOf, toNode } from '@isofield/field/internal/tree';
import type { GroupNode } from './group.ts';

const chains = /* @__PURE__ */ new WeakMap<GroupNode, readonly Body[]>();

/** A group's transforms, from the outermost in. Their operands mean nothing. */
export function transformsOf(group: GroupNode): readonly Body[] {
  const known = chains.get(group);
  if (known) return known;
  const chain: Body[] = [];
  let node = toNode('group', group.place(union([]))).body;
  for (; node.definition.type === 'transform'; [node] = node.list) chain.push(node);
  chains.set(group, chain);
  return chain;
}

/** The map from a group's own coordinates to its parent's. */
export function groupMapping(group: GroupNode, params: Params): Mapping {
  const steps = transformsOf(group).map((node) => mappingOf(node, params));
  const whole = toMapping(steps.map(({ forward }) => forward).reduce(multiply, IDENTITY));
  return steps.some(({ isFlat }) => isFlat) ? { ...whole, isFlat: true } : whole;
}
