import { bounds, box, type Contour } from '@isofield/field';
import { fromSVG, inkOf, type SVGResult } from '@isofield/path';
import {
  footprint,
  type GroupOptions,
  group,
  isGroup,
  type Layer,
  scene,
  stringifyScene,
} from '@isofield/scene';
import { readGraph } from '../files/read.ts';
import { type Graph, SCENE, type Value, type Values, withNode } from '../graph/graph.ts';
import { layersIn } from '../graph/layers.ts';
import { SHADOW_ID } from '../graph/merge.ts';
import { centring, placeContours } from './contours.ts';

export interface ReadSvg {
  readonly warnings: readonly string[];
  /** Its ink, as the values of an outline. It has a colour if all of it has the same. */
  values(): Values;
  /** One group with a node for each part, if it has more than one paint. */
  graph(name: string): Graph | undefined;
}

/** Whether it has a shadow or a blur, which shows beyond its footprint. */
const spreads = (one: Layer): boolean =>
  isGroup(one) && (one.id === SHADOW_ID || Boolean(one.options.blur) || one.children.some(spreads));

/** The layers that a browser shows, and the page as a clip if any of those may reach off it. */
function onPage({ scene: { layers }, viewport }: SVGResult): [Layer[], GroupOptions] {
  const [left, top, right, bottom] = viewport;
  const boxes = new Map(layers.map((own) => [own, bounds(footprint(own))]));
  const shown = [...boxes].filter(
    ([own, [minX, minY, maxX, maxY]]) =>
      spreads(own) || Math.min(right - minX, bottom - minY, maxX - left, maxY - top) > 0,
  );
  const reachesOff = shown.some(
    ([own, [minX, minY, maxX, maxY]]) =>
      spreads(own) || Math.max(left - minX, top - minY, maxX - right, maxY - bottom) > 1e-6 * (right - left),
  );
  const page = box({ size: [right - left, bottom - top], center: [(left + right) / 2, (top + bottom) / 2] });
  return [shown.map(([own]) => own), reachesOff ? { clip: page } : {}];
}

/** The colour of each layer at any depth, or undefined for one that shows as more than a flat colour. */
function colorsOf(one: Layer): (Value | undefined)[] {
  if (one.opacity !== undefined || spreads(one)) return [undefined];
  if (isGroup(one)) return one.options.mask ? [undefined] : one.children.flatMap(colorsOf);
  const { fill = 'black' } = one;
  return [typeof fill === 'object' && 'type' in fill ? undefined : (fill as Value)];
}

/** Reads an SVG file, centred on the origin at a size. */
export async function readSvg(text: string, size: number): Promise<ReadSvg> {
  const fonts = /<([^\s<>:]+:)?text[\s>]/.test(text) ? [await (await import('./text.ts')).fontOf()] : [];
  const picture = await fromSVG(text, { currentColor: '#1c2333', fonts });
  const { warnings } = picture;
  const [layers, options] = onPage(picture);
  const extent = bounds(footprint(group(layers, options)));
  const blank = new Error(['It has no shapes that can be seen.', ...warnings.slice(0, 3)].join('\n'));
  if (!extent.every(Number.isFinite)) throw blank;
  const colors = layers.flatMap(colorsOf);
  const color = new Set(colors.map((one) => JSON.stringify(one))).size === 1 ? colors[0] : undefined;
  return {
    warnings,
    values() {
      const { field } = inkOf(picture);
      const inked = bounds(field);
      if (!inked.every(Number.isFinite)) throw blank;
      return {
        contours: placeContours(field.options.contours as Contour[], centring(inked, size)),
        ...(color && { color }),
      };
    },
    graph(name) {
      if (color) return undefined;
      const { factor, offset } = centring(extent, size);
      const whole = group(layers, { ...options, scale: factor, center: offset });
      const graph = readGraph(stringifyScene(scene([whole])));
      return withNode(graph, layersIn(graph, SCENE)[0], { name, isArtwork: true });
    },
  };
}
