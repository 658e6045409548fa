import { param } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { group, layer, scene } from '@isofield/scene';
import { LAYER } from '@isofield/scene/internal/paint';
import { randomPaint } from '../trees/random-paint.ts';
import { OPERATORS, SHAPES, treeMaker } from '../trees/random-tree.ts';
import { ownParams } from '../trees/reference.ts';

/** These jump where a colour is black, white or grey, so the least rounding below them can show in full. */
const JUMPING = /dodge|burn|hue|saturation/;
const MODES = LAYER.blendMode.choices.filter((mode) => !JUMPING.test(mode));

// A software GPU runs every branch of a shader at every pixel, so the scenes have only a few kinds of kernel.
const KINDS = {
  shapes: SHAPES.filter(({ name }) => name === 'circle'),
  operators: OPERATORS.filter(({ name }) => /^(union|subtract|ring)$/.test(name)),
};

/** A seeded scene of nested groups with any options, and a view of it. */
export function randomGroupedScene(seed, { blurs = true } = {}) {
  const random = seededRandom(seed);
  const { tree, params } = treeMaker(random, KINDS);
  const between = (low, high) => low + (high - low) * random();
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const sometimes = (chance, make) => (random() < chance ? make() : undefined);
  function number(low, high) {
    if (random() < 0.7) return between(low, high);
    const name = `g${Object.keys(params).length}`;
    params[name] = between(low, high);
    return param(name, between(low, high));
  }
  const paint = () => randomPaint(random, 60, params, () => tree(2, 70));
  const listOf = (name) => [paint(), paint(), paint(), paint()].flatMap((options) => options[name] ?? []);
  function randomLayer() {
    if (random() < 0.4) return layer(tree(3), { fill: oneOf(['tomato', 'teal', '#fc08', 'white']) });
    const lists = { glow: listOf('glow'), shadow: listOf('shadow'), innerShadow: listOf('innerShadow') };
    const stroke = listOf('stroke').map((one) => ({ ...one, units: seed % 3 ? 'world' : 'pixels' }));
    return layer(tree(2), { ...paint(), ...lists, stroke, blendMode: sometimes(0.3, () => oneOf(MODES)) });
  }
  function member(depth) {
    if (depth === 0 || random() < 0.2) return randomLayer();
    return group([member(depth - 1), member(depth - 1)], {
      center: sometimes(0.6, () => [number(-15, 15), number(-15, 15)]),
      rotation: sometimes(0.5, () => number(-3, 3)),
      scale: sometimes(0.5, () =>
        random() < 0.5 ? number(0.6, 1.6) : [number(-1.5, -0.6), number(0.6, 1.5)],
      ),
      opacity: sometimes(0.3, () => number(0.3, 1)),
      blendMode: sometimes(0.25, () => oneOf(MODES)),
      clip: sometimes(0.35, () => tree(3, 90)),
      mask: sometimes(0.2, () => member(depth - 1)),
      maskMode: oneOf(['alpha', 'luminance']),
      blur: sometimes(blurs ? 0.15 : 0, () => number(0, 12)),
    });
  }
  const drawing = scene(
    [member(1), member(2 + (seed % 2)), member(1)],
    seed % 3 ? {} : { background: '#468a' },
  );
  const viewport = { width: 48, height: 40, bounds: [-60, -50, 60, 50], params: ownParams(drawing, params) };
  return { seed, drawing, viewport };
}
