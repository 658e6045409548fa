// Drafts are layers and groups in the making. Each element around them may still cut, fade or blur them.
import type { Bounds, ColorValue } from '@isofield/field';
import { enclose, type Matrix, mapBox, NOWHERE, overlap } from '@isofield/field/internal/geometry';
import type { BlendMode, GradientFill, ImageFill, RGBAImage } from '@isofield/scene';
import { MAX_GROUP_DEPTH, parseColor, type RGBA } from '@isofield/scene/internal/drawings';
import { BUDGETS } from '../document/limits.ts';
import { refuse } from '../document/report.ts';
import { grow } from '../tree/item.ts';
import type { Region } from './regions.ts';

/** What a fill or a stroke is painted with. */
export type Ink = ColorValue | GradientFill | (ImageFill & { readonly image: RGBAImage });

interface Compositing {
  readonly id?: string;
  readonly opacity: number;
  readonly blendMode: BlendMode;
}

export interface ShapeDraft extends Compositing {
  readonly region: Region;
  readonly ink: Ink;
  /** How far a flat ink runs past the region, under a mask that shapes it. The silhouette stays that of the region. */
  readonly spread?: number;
}

export interface Mask {
  readonly drafts: readonly Draft[];
  readonly mode: 'alpha' | 'luminance';
}

/** What a group does to its children, in this order. They never blend with what is below it. */
export interface Effects {
  readonly blur?: number;
  readonly clip?: Region;
  readonly mask?: Mask;
  readonly matrix?: Matrix;
}

export interface GroupDraft extends Compositing, Effects {
  readonly children: readonly Draft[];
  /** Around all that it paints. */
  readonly box: Bounds;
  /** How many layers it comes to, where each copy counts, and how deep they nest. */
  readonly size: number;
  readonly depth: number;
}

export type Draft = ShapeDraft | GroupDraft;

/** A Gaussian is too faint to see beyond this many standard deviations. */
export const BLUR_REACH = 3;

export const isShape = (draft: Draft): draft is ShapeDraft => 'ink' in draft;

export const isFlat = (ink: Ink): ink is ColorValue => !(typeof ink === 'object' && 'type' in ink);

export const rgbaOf = (color: ColorValue) => parseColor('fromSVG', color);

export function shapeDraft(region: Region, ink: Ink): ShapeDraft {
  return { region, ink, opacity: 1, blendMode: 'normal' };
}

/** A filter can double a drawing at each step, so limits are checked as it grows. */
export function groupDraft(
  children: readonly Draft[],
  given: Partial<Compositing> & Effects = {},
): GroupDraft {
  const { id, opacity = 1, blendMode = 'normal', blur, clip, mask, matrix } = given;
  const members = mask ? [...children, ...mask.drafts] : children;
  const size = checkSize(members);
  const depth = 1 + members.reduce((most, own) => Math.max(most, isShape(own) ? 0 : own.depth), 0);
  if (depth > MAX_GROUP_DEPTH) refuse(MAX_GROUP_DEPTH, 'levels of groups');
  let box = grow(boxAround(children), BLUR_REACH * (blur ?? 0));
  if (clip) box = overlap(box, clip.box);
  if (mask) box = overlap(box, boxAround(mask.drafts));
  if (matrix) box = mapBox(matrix, box);
  return { children, id, opacity, blendMode, blur, clip, mask, matrix, box, size, depth };
}

/** How many layers drafts come to. */
export function checkSize(drafts: readonly Draft[]): number {
  const size = drafts.reduce((sum, own) => sum + (isShape(own) ? 1 : own.size), 0);
  return size > BUDGETS.layers.most ? refuse(BUDGETS.layers.most, BUDGETS.layers.of) : size;
}

export const boxOfDraft = (draft: Draft): Bounds =>
  isShape(draft) ? grow(draft.region.box, draft.spread ?? 0) : draft.box;

export const boxAround = (drafts: readonly Draft[]): Bounds =>
  drafts.reduce((box, draft) => enclose(box, boxOfDraft(draft)), NOWHERE);

/** The shapes that are painted, at any depth. Those of masks are not. */
export const shapesIn = (drafts: readonly Draft[]): ShapeDraft[] =>
  drafts.flatMap((draft) => (isShape(draft) ? draft : shapesIn(draft.children)));

/** Whether any of these mixes with what is below it in a way of its own. */
export const anyBlends = (drafts: readonly Draft[]) => drafts.some(({ blendMode }) => blendMode !== 'normal');

/** Whether a draft has a blur or a mask, at any depth. */
export const isSoft = (draft: Draft): boolean =>
  !isShape(draft) && (Boolean(draft.blur || draft.mask) || draft.children.some(isSoft));

/** A flat colour, or those of a gradient's stops. An image is not looked into. */
export function colorsOf(ink: Ink): RGBA[] | undefined {
  if (isFlat(ink)) return [rgbaOf(ink)];
  return ink.type === 'image' ? undefined : ink.colors.map((color) => rgbaOf(color as ColorValue));
}

export const leastAlpha = (ink: Ink) => Math.min(...(colorsOf(ink)?.map((color) => color[3]) ?? [0]));

/** Whether a shape hides all that is below it. */
export const isOpaque = ({ ink, opacity, blendMode }: ShapeDraft) =>
  opacity * leastAlpha(ink) === 1 && blendMode === 'normal';

export function isSameInk(a: Ink, b: Ink): boolean {
  const spell = (ink: Ink) => {
    if (isFlat(ink)) return rgbaOf(ink).join();
    return ink.type === 'image' ? ink : JSON.stringify(ink);
  };
  return spell(a) === spell(b);
}
