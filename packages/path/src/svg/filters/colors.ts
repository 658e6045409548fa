// A scene has no filters on pixels, so a filter on colours goes to the paint of each shape. For an affine map that is
// the same as filtering the finished picture.
import type { ColorValue } from '@isofield/field';
import { clamp } from '@isofield/field/internal/geometry';
import type { RGBAImage } from '@isofield/scene';
import type { RGBA } from '@isofield/scene/internal/drawings';
import type { Report } from '../document/report.ts';
import { fade, isolate, mask } from '../paint/compositing.ts';
import {
  type Draft,
  groupDraft,
  type Ink,
  isFlat,
  isShape,
  rgbaOf,
  type ShapeDraft,
  shapeDraft,
} from '../paint/drafts.ts';
import { withoutCovered } from './covered.ts';

type Drafts = readonly Draft[];

/** From one straight colour to another. It leaves alpha alone. */
export type ColorMap = (color: RGBA) => RGBA;

const eachChannel =
  (map: (level: number) => number): ColorMap =>
  ([red, green, blue, alpha]) => [map(red), map(green), map(blue), alpha];

export const inLinearLight = eachChannel((level) =>
  level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4,
);

export const inSRGB = eachChannel((level) => {
  if (level <= 0.0031308) return Math.max(12.92 * level, 0);
  return level < 1 ? 1.055 * level ** (1 / 2.4) - 0.055 : 1;
});

export const clamped = eachChannel((level) => clamp(level, 0, 1));

/** Changes each shape that is painted, and leaves masks as they are. */
export function mapShapes(drafts: Drafts, change: (shape: ShapeDraft) => Draft | Drafts): Drafts {
  return drafts.flatMap((draft) =>
    isShape(draft) ? change(draft) : groupDraft(mapShapes(draft.children, change), draft),
  );
}

export function recolor(drafts: Drafts, map: ColorMap, report: Report): Drafts {
  return mapShapes(drafts, (shape) => {
    const { ink } = shape;
    if (!isFlat(ink) && ink.type === 'image') report.spend('pixels', ink.image.width * ink.image.height);
    return { ...shape, ink: mapInk(ink, map) };
  });
}

/** A picture's alpha, in one colour. */
export function tint(drafts: Drafts, [red, green, blue, alpha]: RGBA): Drafts {
  const tinted = mapShapes(withoutCovered(drafts).map(unblended), (shape) => {
    const { ink, region } = shape;
    if (isFlat(ink) || ink.type !== 'image')
      return { ...shape, ink: mapInk(ink, (own) => [red, green, blue, own[3]]) };
    // As a mask, an image needs no second copy of its pixels.
    return mask([shapeDraft(region, [red, green, blue, 1])], { drafts: isolate([shape]), mode: 'alpha' });
  });
  return fade(tinted, alpha);
}

/** A blend mode would change the one colour. Groups that add stay so, since they are the parts of a sum of alphas. */
function unblended(draft: Draft): Draft {
  if (isShape(draft)) return { ...draft, blendMode: 'normal' };
  const blendMode = draft.blendMode === 'add' ? 'add' : 'normal';
  return { ...draft, blendMode, children: draft.children.map(unblended) };
}

function mapInk(ink: Ink, map: ColorMap): Ink {
  if (isFlat(ink)) return map(rgbaOf(ink));
  if (ink.type === 'image') return { ...ink, image: mapPixels(ink.image, map) };
  const colors = ink.colors.map((color) => map(rgbaOf(color as ColorValue)));
  return colors.every((color) => `${color}` === `${colors[0]}`) ? colors[0] : { ...ink, colors };
}

function mapPixels(image: RGBAImage, map: ColorMap): RGBAImage {
  const data = new Uint8ClampedArray(image.data);
  for (let at = 0; at < data.length; at += 4) {
    const color = map([data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, data[at + 3] / 255]);
    for (let channel = 0; channel < 3; channel++) data[at + channel] = 255 * color[channel];
  }
  return { ...image, data };
}
