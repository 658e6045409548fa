// A shadow is made from a copy of its element's alpha. If that kept the shadows within the element, each level of
// nesting would multiply the blurs.
import { type Bounds, evaluate } from '@isofield/field';
import {
  boxOfDraft,
  type Draft,
  type GroupDraft,
  groupDraft,
  isShape,
  isSoft,
  leastAlpha,
} from '../paint/drafts.ts';
import { cut, holds, type Region } from '../paint/regions.ts';
import { sizeOf } from '../tree/item.ts';

type Drafts = readonly Draft[];

/** These two keep the work for each group bounded. What is not proved to be covered stays. */
const MAX_COVERS = 8;
const MAX_CELLS = 4096;

/** A picture without the blurs and masks that add nothing to its alpha, once that is multiplied by `gain`. */
export function withoutCovered(drafts: Drafts, gain = 1, outer: readonly Region[] = []): Drafts {
  if (!drafts.some(isSoft)) return drafts;
  const solid = new Set(solidRegions(drafts, gain));
  const covers = [...new Set([...outer, ...solid])].sort((a, b) => extentOf(b) - extentOf(a));
  covers.splice(MAX_COVERS);
  return drafts.flatMap((draft) => {
    if (isShape(draft) || !isSoft(draft)) return draft;
    const isCovered = () =>
      keepsTo(draft, solid) || covers.some((cover) => liesWithin(boxOfDraft(draft), cover));
    // Any other group may itself hold the cover.
    if (!isPlain(draft) && isCovered()) return [];
    const children = withoutCovered(
      draft.children,
      isPlain(draft) ? gain * draft.opacity : 1,
      draft.blur || draft.matrix ? [] : covers,
    );
    return children.length > 0 ? groupDraft(children, draft) : [];
  });
}

const isPlain = ({ blur, mask, matrix }: GroupDraft) => !(blur || mask || matrix);

const extentOf = ({ box }: Region) => sizeOf(box)[0] * sizeOf(box)[1];

/** Where alpha times `gain` is sure to reach 1. No blend mode lowers alpha. */
function solidRegions(drafts: Drafts, gain: number): Region[] {
  return drafts.flatMap((draft) => {
    const left = gain * draft.opacity;
    if (isShape(draft)) return left * leastAlpha(draft.ink) >= 1 ? draft.region : [];
    const { clip } = draft;
    const regions = isPlain(draft) ? solidRegions(draft.children, left) : [];
    return clip ? regions.map((region) => cut(region, clip)) : regions;
  });
}

/** Whether a draft paints only on these very regions, as an inner shadow does. */
function keepsTo(draft: Draft, regions: ReadonlySet<Region>): boolean {
  if (isShape(draft)) return regions.has(draft.region) && !draft.spread;
  if (draft.matrix) return false;
  if (draft.clip && regions.has(draft.clip)) return true;
  return !draft.blur && draft.children.every((child) => keepsTo(child, regions));
}

/** A field never overstates the distance to its edge, so a cell is inside if its middle is deep enough. Others are halved. */
function liesWithin(box: Bounds, region: Region): boolean {
  if (!holds({ ...region, isBox: true }, box)) return false;
  if (region.isBox) return true;
  const cells = [box];
  for (const cell of cells) {
    const [minX, minY, maxX, maxY] = cell;
    const [width, height] = sizeOf(cell);
    const [x, y] = [minX + width / 2, minY + height / 2];
    const depth = -evaluate(region.field, x, y);
    if (depth >= Math.hypot(width, height) / 2) continue;
    if (!(depth > 0) || cells.length > MAX_CELLS) return false;
    if (width > height) cells.push([minX, minY, x, maxY], [x, minY, maxX, maxY]);
    else cells.push([minX, minY, maxX, y], [minX, y, maxX, maxY]);
  }
  return true;
}
