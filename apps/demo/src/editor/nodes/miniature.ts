import { type Bounds, box, type Color, ring, round } from '@isofield/field';
import { mix } from '@isofield/field/animate';
import { stripes } from '@isofield/field/spatial';
import { isGroup, type Layer, layer, type Scene, scene, silhouette, type Texture } from '@isofield/scene';
import { extentOf, toAspect } from '../canvas/extent.ts';
import { CARD } from '../graph/layout.ts';
import { type Output, sceneOf, timeFor, typeOf } from '../graph/outputs.ts';
import { swatchOf } from './swatch.ts';

const ENDLESS: Bounds = [-150, -100, 150, 100];
const GREY: Color = [0.52, 0.56, 0.64, 1];

/** The size of the thumbnail on a card, within its border. */
export const ON_CARD = { width: CARD.width - 2, height: CARD.picture };

/** A field gets a faint line around it, which keeps black and white shapes in sight on any theme. */
function dressed(plain: Scene, { hasColor }: Output, pixel: number): Scene {
  const field = silhouette(plain);
  return scene([
    layer(ring(round(field, 3 * pixel), 0.6 * pixel), { fill: GREY, opacity: 0.4 }),
    layer(field, hasColor ? {} : { fill: GREY }),
  ]);
}

const startsWithGlass = ([first]: readonly Layer[]): boolean =>
  isGroup(first) ? startsWithGlass(first.children) : first?.backdrop !== undefined;

/** Glass shows only what is below it, so it gets stripes to bend. */
function overStripes({ layers }: Scene, [left, top, right, bottom]: Bounds): Scene {
  const sheet = box({ size: [right - left, bottom - top], center: [(left + right) / 2, (top + bottom) / 2] });
  const fill = mix('#dfe5f1', '#3b6ff0', stripes({ spacing: (bottom - top) / 4, angle: Math.PI / 4 }));
  return scene([layer(sheet, { fill }), ...layers]);
}

function pictureIn(image: Texture, width: number, height: number) {
  const [across, down] = [image.value.width, image.value.height];
  const bounds = toAspect([-across / 2, -down / 2, across / 2, down / 2], width, height);
  const picture = scene([layer(box({ size: [across, down] }), { fill: { type: 'image', image } })]);
  return { picture, viewport: { width, height, bounds } };
}

/** What a node's thumbnail shows at a time. */
export function miniatureOf(output: Output, time: number, width: number, height: number) {
  if (output.type === 'texture') return pictureIn(output.value as Texture, width, height);
  if (output.varies || ['number', 'point'].includes(typeOf(output) ?? ''))
    return swatchOf(output, time, width, height);
  const plain = sceneOf(output) ?? scene([], { background: output.value as Color });
  const bounds = toAspect(extentOf(plain, [time], 0.15) ?? ENDLESS, width, height);
  const isBare = output.type === 'field' || output.type === 'instances' || output.kind.id === 'output:field';
  const isGlass = output.kind.family !== 'scene' && startsWithGlass(plain.layers);
  const painted = isGlass ? overStripes(plain, bounds) : plain;
  return {
    picture: isBare ? dressed(plain, output, (bounds[3] - bounds[1]) / CARD.picture) : painted,
    viewport: { width, height, bounds, params: timeFor(plain, time) },
  };
}
