import type { Params } from '@isofield/field';
import { FAR, isEmpty, pad } from '@isofield/field/internal/geometry';
import { type Argument, operate, readArgument } from '@isofield/field/internal/graph';
import { BLUR_REACH } from '../bounds.ts';
import type { LayerNode } from '../layer.ts';
import { argumentsByName } from '../paint/arguments.ts';
import { BACKDROP } from '../paint/declarations.ts';
import type { Backdrop } from '../paint/effects.ts';
import { type Gaussian, gaussianOf, WIDEST } from '../program/blurs.ts';
import { highest } from '../steps/passes.ts';
import { boxOf, type PlacedItem } from './items.ts';
import type { Pane } from './sharing.ts';

/** A pane, and what it does with its read. */
export interface GlassPane extends Pane {
  readonly gaussian: Gaussian;
  /** How far from itself a pixel looks, and how much further the blur reads. */
  readonly bend: number;
  readonly margin: number;
  readonly source: Backdrop['source'];
}

/** A lens that looks further than this many pixels reads larger ones, which bounds the work under any zoom. */
const FARTHEST_BEND = 512;

/** Covers the taps of a squeezed rim, and mixing between pixels. */
const TAP_MARGIN = 10;

const known = /* @__PURE__ */ new WeakMap<Backdrop, Argument[]>();

/** A backdrop's blur, the most that it refracts anywhere, and its dispersion. */
function numbersOf(backdrop: Backdrop): Argument[] {
  if (!known.has(backdrop)) {
    const { blur, refraction, dispersion } = argumentsByName(BACKDROP, backdrop);
    known.set(backdrop, [...blur, highest(operate('abs', ...refraction)), ...dispersion]);
  }
  return known.get(backdrop) as Argument[];
}

/** Nothing, if the item has no backdrop or that would change nothing. */
export function paneOf(item: PlacedItem, params: Params): GlassPane | undefined {
  const { backdrop } = (item.member as LayerNode).options;
  if (!backdrop) return undefined;
  const [blur, refraction, dispersion] = numbersOf(backdrop).map((number) => readArgument(number, params));
  if (refraction > FAR / 2)
    throw new RangeError(
      'layer: backdrop.refraction has no bound, so there is no end to what it reads. Use clamp',
    );
  const { source } = backdrop;
  if (blur === 0 && refraction === 0 && !source) return undefined;
  const shape = boxOf(item, 'shape', params);
  if (isEmpty(shape)) return undefined;
  const gaussian = gaussianOf(item.matrix, blur);
  const spread = Math.max(...gaussian.spread);
  const stretch = Math.max(...gaussianOf(item.matrix, 1).spread);
  const bend = refraction * (1 + 2 * dispersion) * stretch + (refraction === 0 ? 0 : TAP_MARGIN);
  // In powers of two, so that panes that are about alike share a read.
  const pixel = 2 ** Math.ceil(Math.log2(Math.max(spread / WIDEST, bend / FARTHEST_BEND, 1)));
  // A cell is at most a third of a deviation, and the last tap may lie up to three cells past the blur's reach.
  const margin = (BLUR_REACH + 1) * spread + 3 * pixel;
  const reach = pad(shape, bend + margin + item.spread, bend + margin + item.spread);
  return { item, shape, reach, pixel, gaussian, bend, margin, source };
}
