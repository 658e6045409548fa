// What of a drawing is cut, raised or baked.
import { redistance } from '@isofield/contour';
import { type Bounds, bounds as boundsOf, box, type Field, intersect, type Scalar } from '@isofield/field';
import { currentValue } from '@isofield/field/animate';
import { inkOf } from '@isofield/path';
import { footprint, group, isGroup, type Layer, layer, parseScene, type Scene, scene } from '@isofield/scene';
import { extentOf } from '../canvas/extent.ts';
import { toText } from '../files/write.ts';
import { mapNodes, newKey } from '../graph/graph.ts';
import { timeFor } from '../graph/outputs.ts';
import { allNodes } from '../graph/sheets.ts';
import { varies } from '../graph/varying.ts';
import type { Job } from './job.ts';

/** What `fromSVG` builds of. */
const KINDS_OF_ARTWORK = ['outline', 'union', 'intersect', 'subtract', 'invert', 'transform', 'repeat'];

/** Whether `inkOf` takes a field as it is. It does not take an outline that has been dragged. */
const isOfOutlines = ({ definition, operands, options, params }: Field): boolean =>
  params.size === 0 &&
  KINDS_OF_ARTWORK.includes(definition.name) &&
  (options.center ?? options.rotation) === undefined &&
  (operands as Field[]).every(isOfOutlines);

/** Artwork may have been edited since it came in. This makes it outlines with fixed paint again, as `inkOf` needs. */
function settle(one: Layer, within: Bounds, time: number): Layer {
  const trace = (field: Field) => {
    if (isOfOutlines(field)) return field;
    const [left, top, right, bottom] = within;
    const params = timeFor(field, time);
    const frame = box({
      size: [right - left, bottom - top],
      center: [(left + right) / 2, (top + bottom) / 2],
    });
    const isEndless = !boundsOf(field, { params }).every(Number.isFinite);
    return redistance(isEndless ? intersect([field, frame]) : field, {
      tolerance: (right - left) / 40_000,
      params,
    });
  };
  if (!isGroup(one)) {
    // Paint that has come to follow a parameter or the place counts as ink.
    const field = footprint(one);
    const isChanging =
      one.params.size > field.params.size ||
      varies([one.opacity, one.fill, ...Object.values(one.fill ?? {})]);
    const { fill, opacity, blendMode } = isChanging ? ({} as Partial<Layer>) : one;
    return layer(trace(field), { fill, opacity, blendMode });
  }
  const { clip, mask, ...options } = one.options;
  const fix = (value: unknown): unknown =>
    varies(value)
      ? undefined
      : Array.isArray(value)
        ? value.map(fix)
        : typeof value === 'object'
          ? currentValue(value as Scalar, { time })
          : value;
  const inner = extentOf(scene([group(one.children, { clip })]), [time], 0.1) ?? within;
  return group(
    one.children.map((child) => settle(child, inner, time)),
    {
      ...Object.fromEntries(Object.entries(options).map(([name, value]) => [name, fix(value)])),
      clip: clip && trace(clip),
      mask: mask && settle(mask, inner, time),
    },
  );
}

/** The drawing's own layers as they are, and what came from SVG files as its ink. */
export function shapeOf({ graph, picture, bounds, params }: Job): Scene {
  if (!allNodes(graph).some(({ isArtwork }) => isArtwork)) return picture;
  const time = Number(params.time ?? 0);
  // An id finds artwork again within groups and components.
  const id = newKey();
  const marked = mapNodes(graph, (node) =>
    node.isArtwork ? { ...node, values: { ...node.values, id } } : node,
  );

  function inked(layers: readonly Layer[]): (Layer | Field)[] {
    const artwork = layers.filter((one) => one.id === id);
    const own = layers
      .filter((one) => one.id !== id)
      .map((one) => (isGroup(one) ? group(inked(one.children), one.options) : one));
    if (artwork.length === 0) return own;
    const viewBox = extentOf(scene(artwork), [time], 0.1) ?? bounds;
    return [inkOf({ scene: scene(artwork.map((one) => settle(one, viewBox, time))), viewBox }).field, ...own];
  }
  return scene(inked(parseScene(toText(marked)).layers));
}

/** The bounds to cut a shape off at, if it has no end. */
export function cutOff(shape: Scene, { bounds, params }: Job): { bounds?: Bounds } {
  const field = footprint(shape);
  return boundsOf(field, { params: timeFor(field, Number(params.time)) }).every(Number.isFinite)
    ? {}
    : { bounds };
}
