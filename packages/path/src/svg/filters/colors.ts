// A scene has no filters on pixels, so a filter on colours goes to the paint of each shape. For an affine map that is
// the same as filtering the finished picture.
import type { ColorValue } from '@isofield/field';
import { clamp } from '@isofield/field/internal/geometry';
import type { ImageFill } from '@isofield/scene';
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
  const tinted = mapShapes(drafts, (shape) => {
    const { ink, region } = shape;
    if (isFlat(ink) || ink.type !== 'image')
      return { ...shape, blendMode: 'normal', ink: mapInk(ink, (own) => [red, green, blue, own[3]]) };
    // As a mask, an image needs no second copy of its pixels.
    return mask([shapeDraft(region, [red, green, blue, 1])], { drafts: isolate([shape]), mode: 'alpha' });
  });
  return fade(tinted, alpha);
}

/** Multiplies alpha by more than 1. Figma does so by 127, to find where a picture has any paint at all. */
export function harden(drafts: Drafts, gain: number): Drafts {
  return drafts.map((draft) => {
    const left = gain * draft.opacity;
    if (left <= 1) return { ...draft, opacity: left };
    if (!isShape(draft)) return groupDraft(harden(draft.children, left), { ...draft, opacity: 1 });
    const isImage = !isFlat(draft.ink) && draft.ink.type === 'image';
    const harder = ([red, green, blue, alpha]: RGBA): RGBA => [red, green, blue, Math.min(left * alpha, 1)];
    const ink = isImage ? draft.ink : mapInk(draft.ink, harder);
    return { ...draft, opacity: 1, ink };
  });
}

function mapInk(ink: Ink, map: ColorMap): Ink {
  if (isFlat(ink)) return map(rgbaOf(ink));
  if (ink.type === 'image') return { ...ink, image: mapPixels(ink.image, map) };
  const colors = ink.colors.map((color) => map(rgbaOf(color as ColorValue)));
  return colors.every((color) => `${color}` === `${colors[0]}`) ? colors[0] : { ...ink, colors };
}

function mapPixels(image: ImageFill['image'], map: ColorMap): ImageFill['image'] {
  const data = new Uint8ClampedArray(image.data);
  for (let at = 0; at < data.length; at += 4) {
    const color = map([data[at] / 255, data[at + 1] / 255, data[at + 2] / 255, data[at + 3] / 255]);
    for (let channel = 0; channel < 3; channel++) data[at + channel] = 255 * color[channel];
  }
  return { ...image, data };
}
