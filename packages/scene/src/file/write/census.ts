// Before anything is written, a walk of each scope finds what is used more than once, and which components there are.

import { isParam } from '@isofield/field/internal/graph';
import { Node } from '@isofield/field/internal/tree';
import { type Part, partsIn, recipeOf } from '../../components/parts.ts';
import { originOf } from '../../components/placeholder.ts';
import type { Component } from '../../components/types.ts';
import { boundUseOf } from '../../components/uses.ts';
import { GroupNode } from '../../group.ts';
import { LayerNode } from '../../layer.ts';

export interface Census {
  /** How many times each part stands in the scope, if all that can have a name is written once. */
  readonly counts: ReadonlyMap<Part, number>;
  /** The components that it uses, in the order in which they are met. */
  readonly components: ReadonlySet<Component>;
  /** The names of the shapes and operators that it uses. */
  readonly kinds: ReadonlySet<string>;
}

/** These have no names, and are short, so they are written each time. */
const isRepeated = (part: Part) =>
  part instanceof LayerNode || (part instanceof GroupNode && boundUseOf(part));

export function takeCensus(roots: unknown): Census {
  const [counts, components, kinds] = [new Map<Part, number>(), new Set<Component>(), new Set<string>()];
  const pending = partsIn(roots) as Part[];
  for (const part of pending) {
    if (isParam(part) || originOf(part)) continue;
    const before = counts.get(part) ?? 0;
    counts.set(part, before + 1);
    if (before > 0 && !isRepeated(part)) continue;
    const use = boundUseOf(part);
    if (use) components.add(use.component);
    else if (part instanceof Node) kinds.add(part.definition.name);
    partsIn(recipeOf(part).contents, pending);
  }
  return { counts, components, kinds };
}
