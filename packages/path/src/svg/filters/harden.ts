// Multiplying alpha by more than 1. Figma does so by 127, to find where a picture has any paint at all, and others by
// 2 or 3, to strengthen a glow.
import { type ColorValue, transform } from '@isofield/field';
import { largestStretch, mapBox } from '@isofield/field/internal/geometry';
import { MAX_PICTURES, type RGBA, SHADOW_ID } from '@isofield/scene/internal/drawings';
import { isolate, mask } from '../paint/compositing.ts';
import {
  BLUR_REACH,
  boxAround,
  colorsOf,
  type Draft,
  groupDraft,
  type Ink,
  isFlat,
  isShape,
  isSoft,
  rgbaOf,
  shapeDraft,
} from '../paint/drafts.ts';
import { boxRegion, cut, type Region, unite } from '../paint/regions.ts';
import { forPremultiplied, splitAtAlpha, thin } from '../paint/stops.ts';
import { grow, sizeOf } from '../tree/item.ts';
import { tint } from './colors.ts';
import { withoutCovered } from './covered.ts';

type Drafts = readonly Draft[];

interface Reach {
  readonly region: Region;
  readonly spread: number;
}

/** Hardening a whole picture puts it in a mask. A deeper one than this could then pass the limit on nesting. */
const MAX_DEPTH = MAX_PICTURES / 4;

/** `warn` hears if some of the picture stays too faint. */
export function harden(drafts: Drafts, gain: number, warn: () => void): Drafts {
  const color = soleColor(drafts);
  const shown = color ? withoutCovered(drafts, gain) : drafts;
  const isShallow = shown.every((draft) => isShape(draft) || draft.depth <= MAX_DEPTH);
  if (color && isShallow && shown.some(isSoft)) return hardenWhole(shown, color, gain);
  return hardenEach(shown, gain, warn);
}

function hardenEach(drafts: Drafts, gain: number, warn: () => void): Drafts {
  return drafts.map((draft) => {
    const left = gain * draft.opacity;
    if (left <= 1) return { ...draft, opacity: left };
    if (isShape(draft)) return { ...draft, opacity: 1, ink: hardenInk(draft.ink, left, warn) };
    if (draft.blur || draft.mask) warn();
    return groupDraft(hardenEach(draft.children, left, warn), { ...draft, opacity: 1 });
  });
}

/** The colour of a picture that varies only in alpha. */
function soleColor(drafts: Drafts): RGBA | undefined {
  const colorsIn = (draft: Draft): (RGBA | undefined)[] => {
    if (draft.blendMode !== 'normal' && draft.blendMode !== 'add') return [undefined];
    return isShape(draft) ? (colorsOf(draft.ink) ?? [undefined]) : draft.children.flatMap(colorsIn);
  };
  const [first, ...rest] = drafts.flatMap(colorsIn);
  const isSole = first && rest.every((own) => own?.every((level, at) => at === 3 || level === first[at]));
  return isSole ? [first[0], first[1], first[2], 1] : undefined;
}

/** Dodging by a grey divides by 1 less that grey, up to white. In a mask, that gives any gain with no further blur. */
function hardenWhole(drafts: Drafts, color: RGBA, gain: number): Drafts {
  const box = boxAround(drafts);
  const around = boxRegion(grow(box, Math.max(...sizeOf(box))));
  const grey = 1 - 1 / gain;
  // The id keeps the grey out of the ink.
  const dodge = groupDraft([shapeDraft(around, [grey, grey, grey, 1])], {
    id: SHADOW_ID,
    blendMode: 'color-dodge',
  });
  const levels = [shapeDraft(around, 'black'), ...isolate(tint(drafts, [1, 1, 1, 1])), dodge];
  const { region, spread } = reachOf(drafts);
  return mask([{ ...shapeDraft(region, color), spread }], { drafts: levels, mode: 'luminance' });
}

/** The sharp shapes of a picture, and how far its blurs reach past them. */
function reachOf(drafts: Drafts): Reach {
  const parts = drafts.map((draft): Reach => {
    if (isShape(draft)) return { region: draft.region, spread: draft.spread ?? 0 };
    const { children, blur = 0, clip, matrix } = draft;
    const inner = reachOf(children);
    const region = clip ? cut(inner.region, clip) : inner.region;
    const spread = inner.spread + BLUR_REACH * blur;
    if (!matrix) return { region, spread };
    return {
      region: { field: transform(region.field, matrix), box: mapBox(matrix, region.box) },
      spread: spread * largestStretch(matrix[0], matrix[1], matrix[2], matrix[3]),
    };
  });
  return {
    region: unite(parts.map(({ region }) => region)),
    spread: parts.reduce((most, { spread }) => Math.max(most, spread), 0),
  };
}

function hardenInk(ink: Ink, gain: number, warn: () => void): Ink {
  const harder = ([red, green, blue, alpha]: RGBA): RGBA => [red, green, blue, Math.min(gain * alpha, 1)];
  if (isFlat(ink)) return harder(rgbaOf(ink));
  if (ink.type === 'image') {
    warn();
    return ink;
  }
  const given = ink.colors.map((color, index) => ({
    at: ink.stops?.[index] as number,
    color: rgbaOf(color as ColorValue),
  }));
  const split = splitAtAlpha(given, 1 / gain).map(({ at, color }) => ({ at, color: harder(color) }));
  const { stops } = thin(forPremultiplied(split));
  if (stops.every(({ color }) => `${color}` === `${stops[0].color}`)) return stops[0].color;
  return { ...ink, colors: stops.map(({ color }) => color), stops: stops.map(({ at }) => at) };
}
