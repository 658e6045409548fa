import type { ColorValue } from '@isofield/field';
import { enclose } from '@isofield/field/internal/geometry';
import { type Area, boxOfContour } from '@isofield/field/internal/outlines';
import type { Layer } from '@isofield/scene';
import { isPattern, parseColor } from '@isofield/scene/internal/drawings';
import { areas } from '../areas.ts';
import { bandsOf, withinBand } from './bands.ts';
import { areaOfLayer } from './layer-area.ts';
import { type Tone, toneOfColor } from './tones.ts';

/** A part of a layer that has one tone. */
export interface Patch {
  readonly tone: Tone;
  /** Worked out when it is needed, since the copies of one outline could fill the memory. */
  area(): Area;
}

/** The parts of a layer that can be seen. `page` stands for the whole plane. */
export function patchesOf(layer: Layer, page: Area): Patch[] {
  const { fill = 'black' } = layer;
  const whole = () => areaOfLayer(layer, page);
  let patches: Patch[];
  if (!isPattern(fill))
    patches = [{ tone: toneOfColor(parseColor('inkOf', fill as ColorValue), layer), area: whole }];
  else if (fill.type !== 'linear' && fill.type !== 'radial') patches = [{ tone: 'ink', area: whole }];
  else {
    patches = bandsOf(fill, layer).map((band) => ({
      tone: band.tone,
      area: () => withinBand(whole(), page.map(boxOfContour).reduce(enclose), fill, band),
    }));
  }
  return patches.filter(({ tone }) => tone !== 'unseen');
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
