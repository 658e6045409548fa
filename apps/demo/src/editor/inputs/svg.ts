import { contourArcs } from '@isofield/contour';
import { bounds, type Contour, type Field, outline, transform } from '@isofield/field';
import { fromSVG } from '@isofield/path';
import { type Fill, type Layer, layer, scene, silhouette, stringifyScene } from '@isofield/scene';
import { readGraph } from '../files/read.ts';
import type { Graph, Value, Values } from '../graph/graph.ts';
import { centring, type Placing, placeContours, placePoint } from './contours.ts';

export interface ReadSvg {
  readonly warnings: readonly string[];
  /** Its silhouette, as the values of an outline. It has a colour if all of it has the same. */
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

/** Reads an SVG file, centred on the origin at a size. */
export async function readSvg(text: string, size: number): Promise<ReadSvg> {
  const { scene: picture, warnings } = await fromSVG(text, { currentColor: '#1c2333' });
  const box = bounds(silhouette(picture));
  if (!box.every(Number.isFinite))
    throw new Error(['It has no shapes that can be read.', ...warnings.slice(0, 3)].join('\n'));
  const placing = centring(box, size);
  const [{ fill }] = picture.layers;
  const isPlain = picture.layers.every(
    (own) =>
      JSON.stringify(own.fill) === JSON.stringify(fill) &&
      !(typeof fill === 'object' && 'type' in fill) &&
      own.opacity === undefined,
  );
  return {
    warnings,
    values: () => ({
      contours: placeContours(contourArcs(picture, { tolerance: size / placing.factor / 20_000 }), placing),
      ...(isPlain && fill && { color: fill as Value }),
    }),
    get graph() {
      return isPlain
        ? undefined
        : readGraph(stringifyScene(scene(picture.layers.map((own) => placeLayer(own, placing)))));
    },
  };
}
