import { type Bounds, type Field, outline } from '@isofield/field';
import { checkNames, limitWork, reject } from '@isofield/field/internal/checks';
import { type Area, areaOfBox } from '@isofield/field/internal/outlines';
import { isGroup, type Layer, type Scene } from '@isofield/scene';
import { checkBounds, isPattern, toScene } from '@isofield/scene/internal/drawings';
import { defaultImage } from '@isofield/scene/internal/textures';
import { areas } from '../areas.ts';
import { edgeCounter } from './field-area.ts';
import { type Patch, patchesOf, print } from './patches.ts';
import { MOST_SAMPLES } from './pixels.ts';

/** Artwork on its page, as `fromSVG` gives it. */
export interface Picture {
  /** Layers and groups of outlines, with fixed paint. */
  readonly scene: Scene;
  /** The page. */
  readonly viewBox: Bounds;
  /** What is shown of the drawing. Default: the page. */
  readonly viewport?: Bounds;
}

/** What {@link inkOf} takes. */
export interface InkOfOptions {
  /** What white paint is. By default it is paper, unless the picture has no other ink. */
  readonly white?: 'auto' | 'paper' | 'ink';
}

/** What {@link inkOf} gives. */
export interface Ink {
  /** One exact `outline`. It has no contours if the picture is blank. */
  readonly field: Field;
  /** What white paint was taken for, if there is any. */
  readonly white?: 'paper' | 'ink';
}

/** An edge allows as much work as this many characters of a file do. */
const CHARACTERS_PER_EDGE = 5;

/** To trace this many samples of an image is about as much work as an edge. */
const SAMPLES_PER_EDGE = 16;

const MAX_EDGES = 2_000_000;

/**
 * The shape of a picture: all that shows when it is printed on white paper. So a white page is no shape, white over
 * colour is a hole, and what is too faint to see, clipped away or off the page is gone. An all-white logo is itself.
 * Masks are cut at half their value, and blur and shadows are ignored.
 *
 * @example const { field } = inkOf(await fromSVG(text));
 */
export function inkOf(picture: Picture, options: InkOfOptions = {}): Ink {
  if (!picture?.scene) reject('inkOf: the first argument', 'what fromSVG gives', picture);
  checkNames('inkOf', options, ['white']);
  const { white = 'auto' } = options;
  if (!['auto', 'paper', 'ink'].includes(white)) reject('inkOf: white', '"auto", "paper" or "ink"', white);
  const { scene, viewBox, viewport = viewBox } = picture;
  checkBounds('inkOf: viewBox', viewBox);
  checkBounds('inkOf: viewport', viewport);

  const { layers } = toScene(scene);
  const edges = countEdges(layers);
  if (edges > MAX_EDGES)
    throw new RangeError(
      `inkOf: ${edges} lines and arcs are past the limit of ${MAX_EDGES}. Each copy counts`,
    );
  const size = CHARACTERS_PER_EDGE * edges;
  return limitWork('inkOf', size, () => findInk(layers, viewBox, areaOfBox(viewport), white));
}

function countEdges(layers: readonly Layer[], countOf = edgeCounter()): number {
  function ofLayer(layer: Layer): number {
    if (isGroup(layer)) {
      const { clip, mask } = layer.options;
      return countEdges(layer.children, countOf) + (clip ? countOf(clip) : 0) + (mask ? ofLayer(mask) : 0);
    }
    const { field, clip, fill } = layer;
    const image = isPattern(fill) && fill.type === 'image' ? fill : undefined;
    const samples =
      image?.wrap === 'repeat' ? Infinity : image ? defaultImage(image.image).data.length / 4 : 0;
    return (
      countOf(field) +
      (clip ? countOf(clip) : 0) +
      Math.ceil(Math.min(samples, MOST_SAMPLES ** 2) / SAMPLES_PER_EDGE)
    );
  }
  return layers.reduce((sum, layer) => sum + ofLayer(layer), 0);
}

function findInk(layers: readonly Layer[], page: Bounds, shown: Area, white: InkOfOptions['white']): Ink {
  const patches = layers.flatMap((layer) => patchesOf(layer, shown));
  const hasWhite = patches.some(({ tone }) => tone !== 'ink');
  function finish(area: Area, taken: Ink['white']): Ink {
    return { field: outline({ contours: area }), white: hasWhite ? taken : undefined };
  }
  const allOf = (some: Patch[]) =>
    areas.intersect(
      areas.uniteAll(some, ({ area }) => area()),
      shown,
    );
  if (white === 'ink') return finish(allOf(patches), 'ink');

  const ink = areas.intersect(print(patches), shown);
  if (ink.length > 0 || white === 'paper') return finish(ink, 'paper');
  // All that shows is white. Even so, the page itself is no part of the shape, and it hides what lies under it.
  const lastPage = patches.findLastIndex(({ area }) => areas.subtract(areaOfBox(page), area()).length === 0);
  const whiteInk = allOf(patches.slice(lastPage + 1));
  return finish(whiteInk, whiteInk.length > 0 ? 'ink' : 'paper');
}
