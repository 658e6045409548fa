// Walks through groups, for code that has no use for their structure.
import { GroupNode, type Member } from './group.ts';
import type { LayerNode } from './layer.ts';

/** A layer, and the groups around it from the outermost in. */
export interface PlacedLayer {
  readonly layer: LayerNode;
  readonly groups: readonly GroupNode[];
}

/** The layers that show, at any depth and from the bottom up. Those of masks are left out. */
export function placedLayers(
  { layers }: { readonly layers: readonly Member[] },
  groups: readonly GroupNode[] = [],
): PlacedLayer[] {
  return layers.flatMap((layer) =>
    layer instanceof GroupNode
      ? placedLayers({ layers: layer.children }, [...groups, layer])
      : { layer, groups },
  );
}

/** Every layer and group that is painted, masks too, once for each use. */
export function allMembers(members: readonly Member[], found: Member[] = []): Member[] {
  for (const member of members) {
    found.push(member);
    if (!(member instanceof GroupNode)) continue;
    allMembers(member.children, found);
    if (member.options.mask) allMembers([member.options.mask], found);
  }
  return found;
}
