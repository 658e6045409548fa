import type { Body } from '@isofield/field/internal/tree';
import { boundUseOf } from '@isofield/scene/internal/components';
import { GroupNode, type Member, toScene } from '@isofield/scene/internal/drawings';
import { paintedRoots } from '@isofield/scene/internal/paint';

/** The fields that some members paint with, each once. Those within a use are its component's own. */
export function ownRoots(members: readonly Member[]): Body[] {
  const met = new Set(members);
  const roots = new Set<Body>();
  for (const member of met) {
    if (boundUseOf(member)) continue;
    const isGroup = member instanceof GroupNode;
    for (const root of isGroup ? member.uses : paintedRoots(toScene(member))) roots.add(root);
    if (isGroup) for (const inner of member.children.concat(member.options.mask ?? [])) met.add(inner);
  }
  return [...roots];
}
