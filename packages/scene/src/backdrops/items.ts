// A scene with backdrops, as a list from the bottom up. A group that holds one is taken apart, and any other is one item.
import type { Bounds, Params } from '@isofield/field';
import {
  EVERYWHERE,
  type Matrix,
  mapBox,
  multiply,
  NOWHERE,
  overlap,
  pad,
} from '@isofield/field/internal/geometry';
import { readArgument } from '@isofield/field/internal/graph';
import { BLUR_REACH } from '../bounds.ts';
import { GroupNode, type Member } from '../group.ts';
import { LayerNode } from '../layer.ts';
import { paintArguments } from '../paint/arguments.ts';
import { GROUP } from '../paint/declarations.ts';
import { groupMapping } from '../placement.ts';
import { boxAround, strokePixelsOf } from '../steps/surround.ts';

/** One use of a group that holds a backdrop. Its items are those from `first` up to `end`. */
export interface Branch {
  readonly group: GroupNode;
  readonly children: readonly (Branch | Item)[];
  readonly first: number;
  readonly end: number;
}

export interface Item {
  readonly member: Member;
  readonly index: number;
}

/** Where an item stands in one view. Lengths are in pixels, and boxes from the view's top left. */
export interface PlacedItem extends Item {
  readonly branches: readonly Branch[];
  /** From its own coordinates to pixels. */
  readonly matrix: Matrix;
  /** How far the blurs of the groups around it spread it. */
  readonly spread: number;
  /** What their clips leave. */
  readonly within: Bounds;
}

export const isBranch = (part: Branch | Item): part is Branch => 'group' in part;

export function takeApart(members: readonly Member[], count = { items: 0 }): (Branch | Item)[] {
  return members.map((member) => {
    if (!(member instanceof GroupNode) || member.nesting.backdrops === 0)
      return { member, index: count.items++ };
    const first = count.items;
    return { group: member, children: takeApart(member.children, count), first, end: count.items };
  });
}

type Place = Omit<PlacedItem, keyof Item>;

/** All items, in order. `matrix` takes the scene's coordinates to pixels. */
export function placeItems(parts: readonly (Branch | Item)[], matrix: Matrix, params: Params): PlacedItem[] {
  const items: PlacedItem[] = [];
  const visit = (part: Branch | Item, outer: Place) => {
    if (!isBranch(part)) {
      items.push({ member: part.member, index: part.index, ...outer });
      return;
    }
    const { clip, blur } = part.group.options;
    const { forward, isFlat } = groupMapping(part.group, params);
    const own = multiply(outer.matrix, forward);
    const deviation = readArgument(paintArguments(GROUP.blur, blur)[0], params);
    const clipped = clip ? mapBox(own, extentOf(part.group, 'shape').at(params)) : EVERYWHERE;
    const inner = {
      branches: [...outer.branches, part],
      matrix: own,
      spread: outer.spread + BLUR_REACH * deviation * Math.hypot(...own.slice(0, 4)),
      within: isFlat ? NOWHERE : overlap(outer.within, clipped),
    };
    for (const child of part.children) visit(child, inner);
  };
  for (const part of parts) visit(part, { branches: [], matrix, spread: 0, within: EVERYWHERE });
  return items;
}

/** All that an item paints, or only the shape of its glass. The `shape` of a group is its clip. */
type Kind = 'paint' | 'shape';

/** Finding the box of more moving shapes than this on each frame takes longer than reading the whole view. */
const CROWD = 512;

function measureExtent(member: Member) {
  const { at, paramSet } = boxAround([member]);
  const isCrowd = member.size > CROWD && paramSet.size > 0;
  return { at: isCrowd ? () => EVERYWHERE : at, pixels: strokePixelsOf([member]) };
}

type Extent = ReturnType<typeof measureExtent>;

const extents = {
  paint: /* @__PURE__ */ new WeakMap<Member, Extent>(),
  shape: /* @__PURE__ */ new WeakMap<Member, Extent>(),
};

function shapeOf(member: Member): LayerNode {
  if (member instanceof GroupNode) return new LayerNode(member.options.clip as LayerNode['field'], {});
  const { feather, clip } = member.options;
  return new LayerNode(member.field, { feather, clip });
}

function extentOf(member: Member, kind: Kind): Extent {
  const extent = extents[kind].get(member) ?? measureExtent(kind === 'paint' ? member : shapeOf(member));
  extents[kind].set(member, extent);
  return extent;
}

/** The box around an item, before any group blurs it. */
export function boxOf({ member, matrix, within, spread }: PlacedItem, kind: Kind, params: Params): Bounds {
  const { at, pixels } = extentOf(member, kind);
  const stroke = readArgument(pixels, params);
  return overlap(pad(mapBox(matrix, at(params)), stroke, stroke), pad(within, spread, spread));
}
