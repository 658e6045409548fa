import { type ColorValue, invert, subtract, union } from '@isofield/field';
import { overlap } from '@isofield/field/internal/geometry';
import { type BlendMode, type GradientFill, type Layer, layer } from '@isofield/scene';
import { parseColor } from '@isofield/scene/internal/drawings';
import { hasArea } from '../tree/item.ts';
import { cut, type Region, unite } from './regions.ts';

/** What a fill or a stroke is painted with. */
export type Ink = ColorValue | GradientFill;

/** A layer in the making, which each group around it may still change. */
export interface LayerDraft {
  region: Region;
  readonly ink: Ink;
  readonly id?: string;
  opacity: number;
  blendMode: BlendMode;
  /** Drafts that it must not show through. */
  readonly under: Set<LayerDraft>;
}

/** Each draft of a translucent group is checked against all above it, and may be clipped by them all. */
const MAX_FLATTENED = 64;

export const isGradient = (ink: Ink): ink is GradientFill => typeof ink === 'object' && 'type' in ink;

export const rgbaOf = (color: ColorValue) => parseColor('fromSVG', color);

export function isOpaque({ ink, opacity, blendMode }: LayerDraft): boolean {
  const colors = isGradient(ink) ? (ink.colors as ColorValue[]) : [ink];
  return opacity === 1 && blendMode === 'normal' && colors.every((color) => rgbaOf(color)[3] === 1);
}

/** Cuts drafts down to a clip, and gives those that are left. */
export function clipDrafts(drafts: readonly LayerDraft[], clip: Region): LayerDraft[] {
  for (const draft of drafts) draft.region = cut(draft.region, clip);
  return drafts.filter(({ region }) => hasArea(region.box));
}

/**
 * Hides each draft where an opaque one lies over it. No two then meet, so fading each is the same as fading them as
 * one picture. Gives whether that holds, which it may not under a translucent draft.
 */
export function flatten(drafts: readonly LayerDraft[]): boolean {
  if (drafts.length > MAX_FLATTENED) return false;
  let isExact = true;
  for (const [at, upper] of drafts.entries()) {
    const covered = drafts
      .slice(0, at)
      .filter(({ region, under }) => !under.has(upper) && hasArea(overlap(region.box, upper.region.box)));
    if (covered.length === 0) continue;
    if (isOpaque(upper)) for (const { under } of covered) under.add(upper);
    else isExact = false;
  }
  return isExact;
}

/** Where a mask lets all through, if everywhere else it lets nothing through. */
export function stencilOf(drafts: readonly LayerDraft[], type: 'luminance' | 'alpha'): Region | undefined {
  let open: Region[] = [];
  if (drafts.length > MAX_FLATTENED || !drafts.every(isOpaque)) return undefined;
  for (const { ink, region } of drafts) {
    const is = (level: number) =>
      !isGradient(ink) &&
      rgbaOf(ink)
        .slice(0, 3)
        .every((own) => own === level);
    if (type === 'alpha' || is(1)) open.push(region);
    else if (is(0)) {
      const { field, box } = unite(open);
      open = [{ field: subtract(field, region.field), box }];
    } else return undefined;
  }
  return unite(open);
}

export function toLayer({ region, ink, id, opacity, blendMode, under }: LayerDraft): Layer {
  return layer(region.field, {
    id,
    fill: ink,
    opacity: opacity < 1 ? opacity : undefined,
    blendMode: blendMode === 'normal' ? undefined : blendMode,
    clip: under.size > 0 ? invert(union([...under].map((upper) => upper.region.field))) : undefined,
  });
}
