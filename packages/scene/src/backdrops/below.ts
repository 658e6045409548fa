// The scenes that reads draw.
import { invert, union } from '@isofield/field';
import { GroupNode, type Member } from '../group.ts';
import { LayerNode } from '../layer.ts';
import type { ImageFill } from '../paint/fills.ts';
import { SceneNode } from '../scene.ts';
import { type Branch, type Item, isBranch } from './items.ts';
import { MAX_READS, type Read } from './sharing.ts';

/** What a read draws, and the items that each of its own backdrops is. */
export interface Below {
  readonly scene: SceneNode;
  readonly items: readonly number[];
}

/** Makes the scenes of one scene's reads. It keeps the latest, since a renderer writes a program for each new one. */
export class BelowScenes {
  readonly #kept = new Map<string, Below>();

  constructor(
    private readonly scene: SceneNode,
    private readonly parts: readonly (Branch | Item)[],
  ) {}

  of({ panes, hidden, opened }: Read): Below {
    const end = panes[panes.length - 1].item.index;
    const left = [...hidden.keys()].filter((index) => index < end).sort((a, b) => a - b);
    const key = `${end} ${left} ${[...opened].map((branch) => `${branch.first}-${branch.end}`)}`;
    const below = this.#kept.get(key) ?? this.#make(end, hidden, opened);
    this.#kept.delete(key);
    this.#kept.set(key, below);
    if (this.#kept.size > 2 * MAX_READS) this.#kept.delete([...this.#kept.keys()][0]);
    return below;
  }

  #make(end: number, hidden: Read['hidden'], opened: Read['opened']): Below {
    const items: number[] = [];
    const keep = (part: Branch | Item): Member[] => {
      if (!isBranch(part)) {
        if (part.index >= end || hidden.has(part.index)) return [];
        if (part.member.nesting.backdrops > 0) items.push(part.index);
        return [part.member];
      }
      const children = part.children.flatMap(keep);
      const { options } = part.group;
      const { center, rotation, scale, matrix, clip } = options;
      const open = { center, rotation, scale, matrix, clip, opacity: 1 };
      return children.length > 0 ? [new GroupNode(children, opened.has(part) ? open : options)] : [];
    };
    return { scene: new SceneNode(this.parts.flatMap(keep), { background: this.scene.background }), items };
  }
}

const sources = /* @__PURE__ */ new WeakMap<object, SceneNode>();

/** The scene of a backdrop's `source`, in the unit square. Beyond that its border goes on. */
export function sourceScene(image: ImageFill['image']): SceneNode {
  const scene =
    sources.get(image) ??
    new SceneNode(
      [new LayerNode(invert(union([])), { fill: { type: 'image', image, center: [0.5, 0.5], size: 1 } })],
      {},
    );
  sources.set(image, scene);
  return scene;
}
