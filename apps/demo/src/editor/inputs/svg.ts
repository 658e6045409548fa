import { bounds, type Contour, type Field, intersect, outline, transform } from '@isofield/field';
import { fromSVG, inkOf, type SVGResult } from '@isofield/path';
import { type Fill, footprint, type Layer, layer, scene, stringifyScene } from '@isofield/scene';
import { readGraph } from '../files/read.ts';
import type { Graph, GraphNode, Value, Values } from '../graph/graph.ts';
import { centring, type Placing, placeContours, placePoint } from './contours.ts';

export interface ReadSvg {
  readonly warnings: readonly string[];
  /** Its ink, as the values of an outline. It has a colour if all of it has the same. */
  values(): Values;
  /** A node for each part, if it has more than one paint. */
  readonly graph?: Graph;
}

function placeField(field: Field, placing: Placing): Field {
  const { contours, center, rotation, fillRule } = field.options;
  const { factor, offset } = placing;
  if (!contours || center || rotation) return transform(field, [factor, 0, 0, factor, ...offset]);
  return outline({
    contours: placeContours(contours as Contour[], placing),
    fillRule: fillRule === 'evenodd' ? fillRule : undefined,
  });
}

function placeFill(fill: Fill | undefined, placing: Placing): Fill | undefined {
  if (typeof fill !== 'object' || !('colors' in fill)) return fill;
  const placed = Object.entries({ ...(fill.type !== 'linear' && { center: [0, 0] }), ...fill }).map(
    ([name, value]) => {
      if (['from', 'to', 'center', 'focus'].includes(name))
        return [name, placePoint(value as number[], placing)];
      const scaled = (length: unknown) => Number(length) * placing.factor;
      return [name, name !== 'radius' ? value : Array.isArray(value) ? value.map(scaled) : scaled(value)];
    },
  );
  return Object.fromEntries(placed);
}

function placeLayer({ field, id, fill, opacity, blendMode, clip }: Layer, placing: Placing): Layer {
  const paint = {
    id,
    fill: placeFill(fill, placing),
    opacity,
    blendMode,
    clip: clip && placeField(clip, placing),
  };
  return layer(placeField(field, placing), paint);
}

/** The layers as a browser shows them: those that reach off the page are clipped to it, or left out. */
function layersOnPage({ scene: { layers }, viewport }: SVGResult): Layer[] {
  const [left, top, right, bottom] = viewport;
  const margin = 1e-6 * (right - left);
  const page = outline({
    contours: [
      {
        points: [
          [left, top],
          [right, top],
          [right, bottom],
          [left, bottom],
        ],
        closed: true,
      },
    ],
  });
  return layers.flatMap((own) => {
    const [minX, minY, maxX, maxY] = bounds(footprint(own));
    if (Math.min(right - minX, bottom - minY, maxX - left, maxY - top) <= 0) return [];
    if (Math.max(left - minX, top - minY, maxX - right, maxY - bottom) <= margin) return own;
    const { field, id, fill, opacity, blendMode, clip } = own;
    return layer(field, { id, fill, opacity, blendMode, clip: clip ? intersect([clip, page]) : page });
  });
}

function asArtwork(graph: Graph): Graph {
  const mark = (node: GraphNode) => (node.kind === 'layer' ? { ...node, isArtwork: true } : node);
  return { ...graph, nodes: new Map(Array.from(graph.nodes, ([id, node]) => [id, mark(node)])) };
}

/** Reads an SVG file, centred on the origin at a size. */
export async function readSvg(text: string, size: number): Promise<ReadSvg> {
  const picture = await fromSVG(text, { currentColor: '#1c2333' });
  const { warnings } = picture;
  const layers = layersOnPage(picture);
  const box = bounds(footprint(scene(layers)));
  const blank = new Error(['It has no shapes that can be seen.', ...warnings.slice(0, 3)].join('\n'));
  if (!box.every(Number.isFinite)) throw blank;
  const [{ fill }] = layers;
  const isPlain = layers.every(
    (own) =>
      JSON.stringify(own.fill) === JSON.stringify(fill) &&
      !(typeof fill === 'object' && 'type' in fill) &&
      own.opacity === undefined,
  );
  return {
    warnings,
    values() {
      const { field } = inkOf(picture);
      const extent = bounds(field);
      if (!extent.every(Number.isFinite)) throw blank;
      return {
        contours: placeContours(field.options.contours as Contour[], centring(extent, size)),
        ...(isPlain && fill && { color: fill as Value }),
      };
    },
    get graph() {
      if (isPlain) return undefined;
      const placing = centring(box, size);
      return asArtwork(readGraph(stringifyScene(scene(layers.map((own) => placeLayer(own, placing))))));
    },
  };
}
