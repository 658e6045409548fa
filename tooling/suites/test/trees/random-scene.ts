import { seededRandom } from '@isofield/harness/random';
import { layer, scene } from '@isofield/scene';
import { treeMaker } from './random-tree.ts';
import { ownParams } from './reference.ts';

/** A seeded scene whose first layer has about `leaves` shapes under the operator `top`, and a view of it. */
export function randomScene(seed, { leaves, top, width, ...kinds }) {
  const random = seededRandom(seed);
  const { tree, params } = treeMaker(random, kinds);
  const layers = [layer(tree(leaves, undefined, top), seed % 5 === 0 ? { fill: 'orchid' } : {})];
  if (seed % 4 === 0)
    layers.push(layer(tree(3), { fill: 'seagreen', opacity: seed % 8 ? 0.6 : 1 }), layer(tree(leaves >> 1)));
  const drawing = scene(layers, seed % 3 ? {} : { background: '#fffa' });
  const half = 20 + 70 * random();
  const [x, y] = [40 * (random() - 0.5), 40 * (random() - 0.5)];
  const bounds = [x - half, y - half * 0.75, x + half, y + half * (seed % 7 ? 0.75 : 1.5)];
  const viewport = { width, height: (width * 3) / 4, bounds, params: ownParams(drawing, params) };
  return { seed, drawing, viewport, wide: { ...viewport, bounds: bounds.map((side) => 8 * side) } };
}
