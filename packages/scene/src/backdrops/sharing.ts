// Which backdrops share a *read*: one drawing of what lies below them. A read draws all items before its last pane,
// but for the panes themselves and what is painted near each of them later. A pane joins the first read that shows it
// all that it must see, so there are about as many reads as there are panes on top of one another.
import type { Bounds } from '@isofield/field';
import { isIsolated } from '../nesting.ts';
import type { Branch, PlacedItem } from './items.ts';

/** The most reads in one picture. Each draws the scene once more, where its panes are. */
export const MAX_READS = 16;

/** A layer with a backdrop, as one view sees it. */
export interface Pane {
  readonly item: PlacedItem;
  /** The box around its shape, and around all that it reads. */
  readonly shape: Bounds;
  readonly reach: Bounds;
  /** The view's pixels to one of those that it reads. */
  readonly pixel: number;
}

export interface Read<Member extends Pane = Pane> {
  readonly panes: Member[];
  /** The items that it leaves out, each with whether that lies over one of its panes or only near. */
  readonly hidden: Map<number, boolean>;
  /** The groups around its panes. They have yet to fade, mask or blur their children, so it draws them without. */
  readonly opened: Set<Branch>;
}

/** Boxes that only abut don't overlap. */
const overlaps = (a: Bounds, b: Bounds) =>
  Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > 0.01 && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > 0.01;

/** The reads in the order in which they are drawn, or nothing if they are too many. `boxes` holds those of `items`. */
function assign<Member extends Pane>(
  panes: readonly Member[],
  items: readonly PlacedItem[],
  boxes: readonly Bounds[],
  reachOf: (pane: Pane) => Bounds,
): Read<Member>[] | undefined {
  const reads: Read<Member>[] = [];
  const readOf = new Map<number, number>();
  for (const pane of panes) {
    const { index, branches } = pane.item;
    const reach = reachOf(pane);
    const near = items.filter((item) => overlaps(boxes[item.index], reach));
    const isUnder = (item: PlacedItem) => overlaps(boxes[item.index], pane.shape);
    // A neighbour's glass is not seen, nor what lies on it. Otherwise a row of panes would take a read each.
    const earlier = near.filter((item) => item.index < index && (isUnder(item) || !readOf.has(item.index)));
    const shows = ({ hidden, opened }: Read, item: PlacedItem) =>
      hidden.has(item.index)
        ? hidden.get(item.index) && !isUnder(item)
        : item.branches.every((branch) => !opened.has(branch) || branches.includes(branch));
    const first = earlier.reduce((least, item) => Math.max(least, (readOf.get(item.index) ?? -1) + 1), 0);
    let number = reads.findIndex(
      (read, at) =>
        at >= first && read.panes[0].pixel === pane.pixel && earlier.every((item) => shows(read, item)),
    );
    if (number < 0) number = reads.push({ panes: [], hidden: new Map(), opened: new Set() }) - 1;
    if (number === MAX_READS) return undefined;
    const { hidden, opened } = reads[number];
    reads[number].panes.push(pane);
    readOf.set(index, number);
    for (const item of near)
      if (item.index >= index) hidden.set(item.index, hidden.get(item.index) || isUnder(item));
    for (const branch of branches) if (isIsolated(branch.group.options)) opened.add(branch);
  }
  // The glass of this read or a later one has no picture yet.
  for (const [index, number] of readOf)
    for (const { hidden } of reads.slice(0, number + 1)) hidden.set(index, true);
  return reads;
}

/** `boxOf` gives the box around all that an item paints. */
export function shareReads<Member extends Pane>(
  panes: readonly Member[],
  items: readonly PlacedItem[],
  boxOf: (item: PlacedItem) => Bounds,
): Read<Member>[] {
  if (panes.length === 0) return [];
  // Every read draws what is before the first pane, and none what is after the last.
  const [first, last] = [panes[0].item.index, panes[panes.length - 1].item.index];
  const between = items
    .slice(0, panes.length > 1 ? last + 1 : 0)
    .filter((item) => item.index >= first || item.branches.length > 0);
  const boxes: Bounds[] = [];
  for (const item of between) boxes[item.index] = boxOf(item);
  const reads = assign(panes, between, boxes, ({ reach }) => reach);
  if (reads) return reads;
  // In a crowd, shadows and wide blurs tie each pane to the next. Then only their shapes count.
  for (const { item, shape } of panes) boxes[item.index] = shape;
  const crowded = assign(panes, between, boxes, ({ shape }) => shape);
  if (crowded) return crowded;
  throw new RangeError(
    `scene: its backdrops are past the limit of ${MAX_READS} reads. A layer whose box overlaps that of an earlier one with a backdrop takes another, so put shapes in one layer, or stack fewer`,
  );
}
