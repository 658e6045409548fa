import { type ColorValue, invert, subtract, union } from '@isofield/field';
import { overlap } from '@isofield/field/internal';
import { type BlendMode, type GradientFill, type Layer, layer } from '@isofield/scene';
import { parseColor } from '@isofield/scene/internal';
import { hasArea } from '../tree/item.ts';
import { cut, type Region, unite } from './regions.ts';

/** What a fill or a stroke is painted with. */
export type Ink = ColorValue | GradientFill;

/** A layer in the making, which each group around it may still change. */
export interface Coat {
  region: Region;
  readonly ink: Ink;
  readonly id?: string;
  opacity: number;
  blendMode: BlendMode;
  /** Coats that it must not show through. */
  readonly under: Set<Coat>;
}

/** Each coat of a translucent group is checked against all above it, and may be clipped by them all. */
const MAX_FLATTENED = 64;

export const isGradient = (ink: Ink): ink is GradientFill => typeof ink === 'object' && 'type' in ink;

export const rgbaOf = (color: ColorValue) => parseColor('fromSVG', color);

export function isOpaque({ ink, opacity, blendMode }: Coat): boolean {
  const colors = isGradient(ink) ? (ink.colors as ColorValue[]) : [ink];
  return opacity === 1 && blendMode === 'normal' && colors.every((color) => rgbaOf(color)[3] === 1);
}

/** Cuts coats down to a clip, and gives those that are left. */
export function clipCoats(coats: readonly Coat[], clip: Region): Coat[] {
  for (const coat of coats) coat.region = cut(coat.region, clip);
  return coats.filter(({ region }) => hasArea(region.box));
}

/**
 * Hides each coat where an opaque one lies over it. No two then meet, so fading each is the same as fading them as
 * one picture. Gives whether that holds, which it may not under a translucent coat.
 */
export function flatten(coats: readonly Coat[]): boolean {
  if (coats.length > MAX_FLATTENED) return false;
  let isExact = true;
  for (const [at, upper] of coats.entries()) {
    const covered = coats
      .slice(0, at)
      .filter(({ region, under }) => !under.has(upper) && hasArea(overlap(region.box, upper.region.box)));
    if (covered.length === 0) continue;
    if (isOpaque(upper)) for (const { under } of covered) under.add(upper);
    else isExact = false;
  }
  return isExact;
}

/** Where a mask lets all through, if everywhere else it lets nothing through. */
export function stencilOf(coats: readonly Coat[], type: 'luminance' | 'alpha'): Region | undefined {
  let open: Region[] = [];
  if (coats.length > MAX_FLATTENED || !coats.every(isOpaque)) return undefined;
  for (const { ink, region } of coats) {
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

export function toLayer({ region, ink, id, opacity, blendMode, under }: Coat): Layer {
  return layer(region.field, {
    id,
    fill: ink,
    opacity: opacity < 1 ? opacity : undefined,
    blendMode: blendMode === 'normal' ? undefined : blendMode,
    clip: under.size > 0 ? invert(union([...under].map((upper) => upper.region.field))) : undefined,
  });
}
