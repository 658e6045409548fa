import type { ColorValue } from '@isofield/field';
import { enclose, NOWHERE } from '@isofield/field/internal/geometry';
import { type Area, boxOfContour } from '@isofield/field/internal/outlines';
import { type Group, isGroup, type Layer } from '@isofield/scene';
import {
  FAINTEST_INK,
  type GroupNode,
  groupMapping,
  isPattern,
  parseColor,
  type RGBA,
  SHADOW_ID,
} from '@isofield/scene/internal/drawings';
import { areas } from '../areas.ts';
import { bandsOf, withinBand } from './bands.ts';
import { areaOfField, movedArea } from './field-area.ts';
import { traceImage } from './pixels.ts';
import { type Reading, readingOf, type Tone, toneOfColor, within } from './tones.ts';

/** A part of a layer that has one tone. */
export interface Patch {
  readonly tone: Tone;
  /** Whether it hides what is below it in its group, however faint the whole group is. */
  readonly hides?: boolean;
  /** Worked out when it is needed, since the copies of one outline could fill the memory. */
  area(): Area;
}

const boxOf = (area: Area) => area.map(boxOfContour).reduce(enclose, NOWHERE);

const isSolid = ({ opacity = 1, blendMode = 'normal' }: Layer, alpha = 1) =>
  blendMode === 'normal' && alpha * Number(opacity) >= 1 - FAINTEST_INK;

/** The parts of a layer or a group that can be seen. `page` stands for the whole plane. */
export function patchesOf(layer: Layer, page: Area, outer: Reading = readingOf('paper')): Patch[] {
  const reading = within(outer, layer);
  const patches = isGroup(layer)
    ? patchesOfGroup(layer, page, reading)
    : patchesOfPaint(layer, page, reading);
  return patches.filter(({ tone }) => tone !== 'unseen');
}

function patchesOfPaint(layer: Layer, page: Area, reading: Reading): Patch[] {
  const { field, clip, fill = 'black' } = layer;
  function whole(): Area {
    const area = areaOfField(field, page);
    return clip ? areas.intersect(area, areaOfField(clip, page)) : area;
  }
  if (!isPattern(fill)) {
    const color = parseColor('inkOf', fill as ColorValue);
    return [{ tone: toneOfColor(color, reading), hides: isSolid(layer, color[3]), area: whole }];
  }
  if (fill.type === 'linear' || fill.type === 'radial')
    return bandsOf(fill, reading).map((band) => ({
      tone: band.tone,
      area: () => withinBand(whole(), boxOf(page), fill, band),
    }));
  if (fill.type !== 'image') return [{ tone: 'ink', area: whole }];
  const shown = areas.intersect(whole(), page);
  if (shown.length === 0) return [];
  // Like a mask, an image is cut at half its alpha. That drops the shadows that Illustrator saves as images.
  return (['white', 'ink'] as const).flatMap((tone) => {
    const passes = (color: RGBA) =>
      color[3] >= 0.5 && toneOfColor([color[0], color[1], color[2], 1], reading) === tone;
    const area = areas.intersect(traceImage(fill, boxOf(shown), passes), shown);
    return area.length > 0 ? { tone, area: () => area } : [];
  });
}

/** A group is printed by itself, and then cut and moved once. Its blur plays no part. */
function patchesOfGroup(group: Group, outerPage: Area, reading: Reading): Patch[] {
  const { clip, mask, maskMode = 'alpha' } = group.options;
  if (group.id === SHADOW_ID) return [];
  const { forward, inverse } = groupMapping(group as GroupNode, {});
  const page = movedArea(inverse, outerPage);
  const patches = group.children.flatMap((child) => patchesOf(child, page, reading));
  let windows: Area[] | undefined;
  function placed(area: Area): Area {
    windows ??= [
      clip && areaOfField(clip, page),
      mask && print(patchesOf(mask, page, readingOf(maskMode))),
    ].filter((own) => own !== undefined);
    return movedArea(
      forward,
      windows.reduce((own, window) => areas.intersect(own, window), area),
    );
  }
  const pale = (['tint', 'white'] as const).flatMap((tone) =>
    [false, true].flatMap((hides) => {
      const alike = patches.filter((patch) => patch.tone === tone && Boolean(patch.hides) === hides);
      return alike.length > 0
        ? { tone, hides: hides && isSolid(group), area: once(() => placed(uniteTone(alike, tone))) }
        : [];
    }),
  );
  if (!patches.some(({ tone }) => tone === 'ink')) return pale;
  const printed = patches.map(
    (patch): Patch => (patch.hides && patch.tone !== 'ink' ? { ...patch, tone: 'white' } : patch),
  );
  return [...pale, { tone: 'ink', area: once(() => placed(print(printed))) }];
}

/** Each group around a patch may ask for its area many times. */
function once(find: () => Area): () => Area {
  let area: Area | undefined;
  return () => {
    area ??= find();
    return area;
  };
}

const uniteTone = (patches: readonly Patch[], tone: Tone) =>
  areas.uniteAll(patches, (patch) => (patch.tone === tone ? patch.area() : []));

/** The ink that is left when patches are laid down in turn. */
export function print(patches: readonly Patch[]): Area {
  const firstInk = patches.findIndex(({ tone }) => tone === 'ink');
  if (firstInk < 0) return [];
  const rest = patches.slice(firstInk);
  if (rest.every(({ tone }) => tone !== 'white')) return uniteTone(rest, 'ink');
  // In halves, so that no edge takes part in more than a few steps.
  const [below, above] = [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)];
  return areas.unite(areas.subtract(print(below), uniteTone(above, 'white')), print(above));
}
