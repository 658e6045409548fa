import { evaluate, round } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { layer, scene } from '@isofield/scene';
import { randomPaint } from './random-paint.ts';
import { treeMaker } from './random-tree.ts';
import { USES, valueMaker } from './random-values.ts';
import { ownParams, pointOf } from './reference.ts';

/** A seeded scene whose first layer has about `leaves` shapes under the operator `top`, and a view of it. */
export function randomScene(seed, { leaves, top, width, ...kinds }) {
  const random = seededRandom(seed);
  const { tree, params } = treeMaker(random, kinds);
  const first = tree(leaves, undefined, top);
  const others =
    seed % 4 === 0
      ? [layer(tree(3), { fill: 'seagreen', opacity: seed % 8 ? 0.6 : 1 }), layer(tree(leaves >> 1))]
      : [];
  const views = randomView(random, seed, width, scene([first, ...others]), params);
  const lowest = layer(grownIntoView(first, views.viewport), seed % 5 === 0 ? { fill: 'orchid' } : {});
  return { seed, drawing: scene([lowest, ...others], seed % 3 ? {} : { background: '#fffa' }), ...views };
}

/** A field as it is, or grown if it inks too little of a view to test anything, as most intersections do. */
export function grownIntoView(field, viewport) {
  const lattice = { ...viewport, width: 12, height: 10 };
  const params = ownParams(field, viewport.params);
  const values = Array.from({ length: 120 }, (_, at) =>
    evaluate(field, ...pointOf(lattice, at % 12, Math.floor(at / 12)), params),
  ).sort((a, b) => a - b);
  const pixel = (viewport.bounds[2] - viewport.bounds[0]) / viewport.width;
  return values[10] < -pixel ? field : round(field, values[30] + pixel);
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
  return { seed, drawing, ...randomView(random, seed, width, drawing, params) };
}

/** A seeded scene of values that vary across the picture. Seeds take each of `USES` in turn for the first layer's root. */
export function randomVaryingScene(seed, { leaves, width }) {
  const random = seededRandom(seed);
  const { tree, params } = valueMaker(random);
  const [first, second] = [tree(leaves, undefined, USES[seed % USES.length]), tree(2)];
  const others = seed % 3 === 0 ? [layer(second, seed % 2 ? { fill: 'seagreen', opacity: 0.6 } : {})] : [];
  const views = randomView(random, seed, width, scene([first, ...others]), params);
  return { seed, drawing: scene([grownIntoView(first, views.viewport), ...others]), ...views };
}

const normalizeDepth = ({ definition, operands = [] }) =>
  Number(definition.name === 'normalize') + Math.max(0, ...operands.map(normalizeDepth));

function randomView(random, seed, width, drawing, given) {
  const params = ownParams(drawing, given);
  const half = 20 + 70 * random();
  const [x, y] = [40 * (random() - 0.5), 40 * (random() - 0.5)];
  const bounds = [x - half, y - half * 0.75, x + half, y + half * (seed % 7 ? 0.75 : 1.5)];
  const viewport = { width, height: (width * 3) / 4, bounds, params };
  // Nested, `normalize` takes a difference of differences, which an f32 can't hold far from the edge.
  const zoom = drawing.layers.some(({ field }) => normalizeDepth(field) > 1) ? 1 : 8;
  return { viewport, wide: { ...viewport, bounds: bounds.map((side) => zoom * side) } };
}
