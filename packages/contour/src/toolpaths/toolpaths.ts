import { type Bounds, box, type Contour, type CutLayer, type Field, intersect } from '@isofield/field';
import { checkNames, checkNumber, checkPositive, reject, show } from '@isofield/field/internal/checks';
import { Areas, signedArea } from '@isofield/field/internal/outlines';
import { type Drawing, footprint } from '@isofield/scene';
import {
  checkBounds,
  checkSceneParams,
  isCssColor,
  paramsOf,
  parseColor,
  placedLayers,
  roleOfLayer,
  toHex,
  toScene,
} from '@isofield/scene/internal/drawings';
import { contourArcs } from '../contour.ts';
import type { ContourOptions } from '../options.ts';
import { cutAsOne } from './cut-as-one.ts';
import { compareOffset, type Loss } from './kerf.ts';
import { traceOffset } from './offset.ts';
import { offsetArea } from './offset-area.ts';
import { idsOf, jobsOf } from './scene-layers.ts';

/** What {@link toolpaths} takes. */
export interface ToolpathsOptions extends ContourOptions {
  /** How far to move each cut away from its part: half the tool's width. Default 0. */
  readonly offset?: number;
  /** Whether what `bounds` cut off is closed along them. Default false. */
  readonly closes?: boolean;
  /** Whether a scene's layers stay apart. By default they do if one, or a group, has the `id` `cut`, `score` or `engrave`. */
  readonly layers?: boolean;
  /**
   * The names or colours of the layers that cut through, which alone are offset. By default, those named for it, or else
   * those in the colour of the largest outline.
   */
  readonly cut?: readonly string[];
}

/** What {@link toolpaths} gives. */
export interface Toolpaths {
  /** For `toSVG` or `toDXF`. Those that cut through come last, since a part may drop once it is free. */
  readonly layers: CutLayer[];
  /** Those of them that cut through. */
  readonly cut: CutLayer[];
  /** Where the offset closes a gap, or loses a hole. With `bounds`, a scene is not checked for these. */
  readonly losses: Loss[];
}

/** The paths that a cutter follows for a drawing, or for the `cuts` of an SVG file that was read with `ignorePaint`. */
export function toolpaths(source: Drawing | readonly CutLayer[], options: ToolpathsOptions): Toolpaths {
  checkNames('toolpaths', options, [
    'tolerance',
    'level',
    'bounds',
    'params',
    'offset',
    'closes',
    'layers',
    'cut',
  ]);
  const { offset = 0, cut: wanted } = options;
  checkNumber('toolpaths: offset', {}, offset);
  checkPositive('toolpaths: tolerance', options.tolerance);
  if (wanted !== undefined && !Array.isArray(wanted))
    reject('toolpaths: cut', 'a list of names or colours', wanted);
  const { layers, cutThrough, losses } = Array.isArray(source)
    ? fromLayers(source, options)
    : fromDrawing(source as Drawing, options);
  const isBlank = ({ contours, lines = [] }: CutLayer) => contours.length + lines.length === 0;
  const [others, cut] = [false, true].map((isCut) =>
    layers
      .filter((layer, at) => cutThrough[at] === isCut && !isBlank(layer))
      .sort((a, b) => largest(a) - largest(b)),
  );
  return { layers: [...others, ...cut], cut, losses };
}

const largest = ({ contours }: CutLayer) =>
  contours.reduce((most, loop) => Math.max(most, signedArea(loop)), 0);

function fromDrawing(drawing: Drawing, options: ToolpathsOptions) {
  const { offset = 0, closes, layers: isApart, cut: wanted, ...given } = options;
  const frame = closes ? given.bounds : undefined;
  if (frame) checkBounds('toolpaths: bounds', frame);
  const tracing = frame ? { ...given, bounds: undefined } : given;
  const whole = toScene(drawing);
  checkSceneParams(whole, tracing.params);
  const placed = placedLayers(whole);
  const jobs =
    (isApart ?? placed.flatMap(idsOf).some((id) => /^(cut|score|engrave)$/i.test(id)))
      ? jobsOf(placed, tracing)
      : [{ name: 'cut', color: '#000000', drawing }];
  const traced = jobs.map(({ drawing: own, ...job }) => {
    const field = frame ? intersect([footprint(own), boxOver(frame)]) : footprint(own);
    const settings = { ...tracing, params: paramsOf(field, tracing.params ?? {}) };
    return { field, settings, layer: { ...job, contours: contourArcs(field, settings) } };
  });
  const cutThrough = chooseCut(
    traced.map(({ layer }) => layer),
    wanted,
  );
  const losses: Loss[] = [];
  const layers = traced.map(({ field, settings, layer }, at) => {
    if (offset === 0 || !cutThrough[at]) return layer;
    const contours = traceOffset(field, offset, settings);
    if (!tracing.bounds)
      losses.push(...compareOffset(layer.contours, contours, offset, tracing.tolerance).losses);
    return { ...layer, contours };
  });
  return { layers, cutThrough, losses };
}

function boxOver([left, top, right, bottom]: Bounds): Field {
  return box({ center: [(left + right) / 2, (top + bottom) / 2], size: [right - left, bottom - top] });
}

/** The layers that cut through are offset as one, since a hole may have another colour than its part. */
function fromLayers(drawn: readonly CutLayer[], options: ToolpathsOptions) {
  const { tolerance, offset = 0, cut: wanted, level = 0, bounds } = options;
  if (bounds || level !== 0)
    throw new TypeError('toolpaths: bounds and level are for a drawing, and not for cut layers');
  const cutThrough = chooseCut(drawn, wanted);
  const given = cutAsOne(drawn, cutThrough);
  if (offset === 0) return { layers: given, cutThrough, losses: [] };
  const loops = given.flatMap(({ contours }, layer) =>
    cutThrough[layer] ? contours.map((loop) => ({ loop, layer })) : [],
  );
  const before = loops.map(({ loop }) => loop);
  const after = offsetArea(new Areas().exclude([before]), offset);
  const { losses, origins } = compareOffset(before, after, offset, tolerance);
  const ownOf = (layer: number): Contour[] => after.filter((_, at) => loops[origins[at]].layer === layer);
  return {
    layers: given.map((layer, at) => (cutThrough[at] ? { ...layer, contours: ownOf(at) } : layer)),
    cutThrough,
    losses,
  };
}

function chooseCut(layers: readonly CutLayer[], wanted: readonly string[] | undefined): boolean[] {
  if (wanted) {
    const isNamed = ({ name, color, isFilled }: CutLayer, word: string) =>
      name === word || (!isFilled && isCssColor(word) && toHex(parseColor('toolpaths: cut', word)) === color);
    const unknown = wanted.find((word) => !layers.some((layer) => isNamed(layer, word)));
    if (unknown !== undefined)
      throw new TypeError(
        `toolpaths: no layer is ${show(unknown)}. There are ${layers.map(({ name }) => show(name)).join(', ')}`,
      );
    return layers.map((layer) => wanted.some((word) => isNamed(layer, word)));
  }
  const roles = layers.map(({ name }) => roleOfLayer(name));
  const named = layers.map(({ isFilled }, at) => roles[at] === 'cut' && !isFilled);
  if (named.includes(true)) return named;
  const isOpen = (layer: CutLayer, at: number) => !roles[at] && !layer.isFilled;
  const [outermost] = layers.filter(isOpen).sort((a, b) => largest(b) - largest(a));
  return layers.map((layer, at) => isOpen(layer, at) && layer.color === outermost.color);
}
