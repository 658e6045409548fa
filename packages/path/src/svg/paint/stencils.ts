import { subtract } from '@isofield/field';
import { type Draft, isFlat, isOpaque, isShape, type Mask, rgbaOf } from './drafts.ts';
import { cut, type Region, unite } from './regions.ts';

/** Each black shape nests the stencil's field one deeper. */
const MAX_CUT_OUTS = 64;

/** Where a mask lets all through, if everywhere else it lets nothing through. */
export function stencilOf({ drafts, mode }: Mask): Region | undefined {
  let open: Region[] = [];
  let cutOuts = 0;
  for (const draft of drafts) {
    if (mode === 'luminance' && isLevel(draft, 0) && isShape(draft)) {
      if (++cutOuts > MAX_CUT_OUTS) return undefined;
      const { field, box } = unite(open);
      open = [{ field: subtract(field, draft.region.field), box }];
      continue;
    }
    // A group's own black would also cut what is below the group.
    const region = openingOf(draft, mode, open.length === 0);
    if (!region) return undefined;
    open.push(region);
  }
  return unite(open);
}

function openingOf(draft: Draft, mode: Mask['mode'], isFirst: boolean): Region | undefined {
  if (isShape(draft))
    return (mode === 'alpha' ? isOpaque(draft) : isLevel(draft, 1)) ? draft.region : undefined;
  const { children, opacity, blendMode, blur, clip, mask, matrix } = draft;
  if (opacity < 1 || blendMode !== 'normal' || blur || mask || matrix) return undefined;
  if (mode === 'luminance' && !isFirst && !children.every((child) => isLevel(child, 1))) return undefined;
  const region = stencilOf({ drafts: children, mode });
  return region && clip ? cut(region, clip) : region;
}

/** Whether a draft is a shape in one opaque grey. */
function isLevel(draft: Draft, level: number): boolean {
  if (!isShape(draft) || !isFlat(draft.ink) || !isOpaque(draft)) return false;
  return rgbaOf(draft.ink).every((own, channel) => channel === 3 || own === level);
}
