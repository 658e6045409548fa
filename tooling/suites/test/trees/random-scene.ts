import { seededRandom } from '@isofield/harness/random';
import { layer, scene } from '@isofield/scene';
import { randomPaint } from './random-paint.ts';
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
  return { seed, drawing, ...randomView(random, seed, width, ownParams(drawing, params)) };
}

/** A seeded scene of a few layers with any paint, one of which has about `leaves` shapes. */
export function randomPaintedScene(seed, { leaves, width, ...kinds }) {
  const random = seededRandom(seed);
  const { tree, params } = treeMaker(random, kinds);
  const layers = [1, leaves, 3].map((count) =>
    layer(
      tree(count),
      randomPaint(random, 60, params, () => tree(2, 70)),
    ),
  );
  const drawing = scene(layers, seed % 3 ? {} : { background: '#468a' });
  return { seed, drawing, ...randomView(random, seed, width, ownParams(drawing, params)) };
}

function randomView(random, seed, width, params) {
  const half = 20 + 70 * random();
  const [x, y] = [40 * (random() - 0.5), 40 * (random() - 0.5)];
  const bounds = [x - half, y - half * 0.75, x + half, y + half * (seed % 7 ? 0.75 : 1.5)];
  const viewport = { width, height: (width * 3) / 4, bounds, params };
  return { viewport, wide: { ...viewport, bounds: bounds.map((side) => 8 * side) } };
}
