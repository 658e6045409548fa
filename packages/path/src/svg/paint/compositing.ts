// What SVG does to an element as one picture. Each step makes a group only if no layer or group at hand can take it on.
import {
  IDENTITY,
  largestStretch,
  type Matrix,
  multiply,
  overlap,
  toMapping,
} from '@isofield/field/internal/geometry';
import type { BlendMode } from '@isofield/scene';
import { scaling } from '../style/transforms.ts';
import { determinantOf, hasArea } from '../tree/item.ts';
import {
  anyBlends,
  boxOfDraft,
  type Draft,
  type Effects,
  type GroupDraft,
  groupDraft,
  isFlat,
  isShape,
  type Mask,
} from './drafts.ts';
import { cut, holds, moved, type Region } from './regions.ts';
import { stencilOf } from './stencils.ts';

type Drafts = readonly Draft[];

/** The drafts as one, which has nothing below it to blend with. */
function asOne(drafts: Drafts): Draft {
  return drafts.length === 1 ? { ...drafts[0], blendMode: 'normal' } : groupDraft(drafts);
}

/** Gives a picture an effect. A lone group takes it on, unless it has one of `later`, which would act afterward. */
function withEffect(drafts: Drafts, later: (keyof Effects)[], effect: (own?: GroupDraft) => Effects): Drafts {
  if (drafts.length === 0) return drafts;
  const one = asOne(drafts);
  const own = isShape(one) || later.some((name) => one[name]) ? undefined : one;
  const group = groupDraft(own?.children ?? [one], { ...own, ...effect(own) });
  return hasArea(group.box) ? [group] : [];
}

/** Keeps what blends within a picture from blending with what is below it. */
export const isolate = (drafts: Drafts): Drafts => (anyBlends(drafts) ? [asOne(drafts)] : drafts);

export function fade(drafts: Drafts, opacity: number): Drafts {
  if (opacity === 1 || drafts.length === 0) return drafts;
  const one = asOne(drafts);
  return opacity > 0 ? [{ ...one, opacity: one.opacity * opacity }] : [];
}

export function blend(drafts: Drafts, blendMode: BlendMode): Drafts {
  return blendMode === 'normal' || drafts.length === 0 ? drafts : [{ ...asOne(drafts), blendMode }];
}

/** Most clips are a frame that cuts one shape or none, and the rest then stay as they are. */
export function clip(drafts: Drafts, region: Region): Drafts {
  const shown = drafts.filter((draft) => hasArea(overlap(boxOfDraft(draft), region.box)));
  const crossing = shown.filter((draft) => !holds(region, boxOfDraft(draft)));
  const ofGroup = (some: Drafts) =>
    withEffect(some, ['matrix'], (own) => ({ clip: own?.clip ? cut(own.clip, region) : region }));
  if (crossing.length > 1) return ofGroup(shown);
  return shown.flatMap((draft) => {
    if (draft !== crossing[0]) return draft;
    return isShape(draft)
      ? { ...draft, region: cut(draft.region, region) }
      : blend(ofGroup([draft]), draft.blendMode);
  });
}

/** A viewport cuts as a clip path does, but lets what is in it blend with what is below. */
export function crop(drafts: Drafts, region: Region): Drafts {
  return anyBlends(drafts) ? drafts.flatMap((draft) => clip([draft], region)) : clip(drafts, region);
}

/** A mask that only cuts out is a clip, which the silhouette keeps to. */
export function mask(drafts: Drafts, by: Mask): Drafts {
  const stencil = stencilOf(by);
  return stencil
    ? clip(isolate(drafts), stencil)
    : withEffect(drafts, ['mask', 'matrix'], () => ({ mask: by }));
}

export function move(drafts: Drafts, matrix: Matrix): Drafts {
  const differs = (number: number, at: number) => number !== IDENTITY[at];
  if (!matrix.some(differs)) return drafts;
  const [first] = drafts;
  const isShift = !matrix.slice(0, 4).some(differs);
  if (isShift && drafts.length === 1 && isShape(first) && isFlat(first.ink))
    return [{ ...first, region: moved(first.region, matrix) }];
  return withEffect(drafts, [], (own) => ({ matrix: multiply(matrix, own?.matrix ?? IDENTITY) }));
}

/** Blurs by a Gaussian whose standard deviations are the image of the unit circle under `spread`. */
export function blur(drafts: Drafts, [a, b, c, d]: Matrix): Drafts {
  const size = Math.sqrt(Math.abs(determinantOf([a, b, c, d, 0, 0])));
  if (!(size > 0)) return drafts;
  const evenly = (some: Drafts) =>
    withEffect(some, ['blur', 'clip', 'mask', 'matrix'], () => ({ blur: size }));
  if (largestStretch(a, b, c, d) < 1.01 * size) return evenly(drafts);
  // An uneven blur is an even one in a stretched group.
  const { forward, inverse } = toMapping(multiply([a, b, c, d, 0, 0], scaling(1 / size)));
  return move(evenly(move(drafts, inverse)), forward);
}
