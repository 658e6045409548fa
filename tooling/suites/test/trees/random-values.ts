import * as field from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { cell, displace, fieldNormal, fieldValue, formula, position, warp } from '@isofield/field/spatial';
import { OPERATORS, SHAPES, treeMaker } from './random-tree.ts';

const { abs, add, cos, divide, exp, length, max, min, mix, multiply, sin, smoothstep, subtract, xOf, yOf } =
  animate;

const COLORS = ['tomato', 'teal', 'gold', 'navy', '#8e4ec680'];

const named = (list, names) => list.filter(({ name }) => names.includes(name));

/** A software GPU runs every kernel of a shader at every pixel, so the ordinary parts are of few kinds. */
const PLAIN = {
  shapes: named(SHAPES, ['circle', 'box']),
  operators: named(OPERATORS, [
    'union',
    'intersect',
    'subtract',
    'smoothUnion',
    'translate',
    'rotate',
    'scale',
  ]),
  kind: 'quadratic',
};

/** Every way in which `valueMaker` brings a varying value into a tree. */
export const USES = [
  'formula',
  'displace',
  'warp',
  'shape',
  'polygon',
  'ring',
  'repeat',
  'repeatPolar',
  'list',
  'scale',
];

/** Builds random trees with values that vary across the picture, about `spread` units across. */
export function valueMaker(random: () => number, spread = 100) {
  const between = (low, high) => low + (high - low) * random();
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const { tree: plainTree, params } = treeMaker(random, { spread, ...PLAIN });
  const [x, y] = [xOf(position), yOf(position)];
  const somewhere = (share = 0.4) => [0, 1].map(() => between(-share, share) * spread);

  function constant(low, high) {
    if (random() > 0.15) return between(low, high);
    const name = `p${Object.keys(params).length}`;
    params[name] = between(low, high);
    return field.param(name, between(low, high));
  }

  /** The distance along some direction. */
  function along() {
    const angle = between(0, 7);
    return add(multiply(x, Math.cos(angle)), multiply(y, Math.sin(angle)), constant(-20, 20));
  }

  /** A number from 0 to 1. `depth` is how many more levels of fields it may read. */
  function share({ depth, hasCell }) {
    const wave = (phase) => add(multiply(sin(phase), 0.5), 0.5);
    const other = () => (depth > 1 && random() < 0.4 ? tree(2, { depth: depth - 2, hasCell }) : plainTree(2));
    if (hasCell && random() < 0.6)
      return wave(add(multiply(xOf(cell), 1.7), multiply(yOf(cell), 2.9), constant(0, 7)));
    return oneOf([
      () => wave(divide(along(), constant(4, 15))),
      () => smoothstep(0, between(20, 60), length(subtract(position, somewhere()))),
      () => abs(multiply(cos(divide(x, between(5, 20))), cos(divide(y, between(5, 20))))),
      () => smoothstep(-8, constant(10, 30), fieldValue(other())),
      () => wave(divide(fieldValue(other()), between(3, 9))),
      () => wave(xOf(fieldNormal(field.circle({ center: [spread, between(-spread, spread)], radius: 60 })))),
    ])();
  }

  const ranging = (low, high, context) => mix(low, high, share(context));
  const color = (context) =>
    random() < 0.5 ? mix(oneOf(COLORS), oneOf(COLORS), share(context)) : oneOf(COLORS);

  /** A value that is negative in a part of the picture. It is no distance, and may be far steeper or shallower than one. */
  function level(size, context) {
    const radius = () => length(subtract(position, somewhere()));
    const squared = (value) => multiply(value, value);
    const value = oneOf([
      () => subtract(radius(), ranging(0.5 * size, size, context)),
      () => divide(subtract(squared(radius()), size ** 2), size),
      () => subtract(exp(divide(radius(), 3 * spread)), Math.exp(size / (3 * spread))),
      () => max(subtract(abs(along()), size / 3), subtract(radius(), 2 * size)),
      () => min(subtract(radius(), size), max(along(), subtract(radius(), size))),
      () => multiply(subtract(share(context), 0.3), size),
    ])();
    return random() < 0.3 ? multiply(value, oneOf([0.02, 30])) : value;
  }

  /** A tree of about `leaves` shapes, whose root is one of `USES`. */
  function tree(leaves, context = { depth: 2, hasCell: false }, use = undefined) {
    const size = spread / (2.5 + Math.sqrt(leaves));
    const inner = { ...context, depth: context.depth - 1 };
    const operand = () => (leaves > 8 || inner.depth < 1 ? plainTree(leaves) : tree(leaves, inner));
    const shift = (reach) => [0, 1].map(() => ranging(-reach, reach, context));
    /** Small enough that few copies overlap. */
    const copied = (center) => {
      const inCell = { depth: 0, hasCell: true };
      const shape = field.box({ center, size: [ranging(6, 20, inCell), 12], color: color(inCell) });
      return oneOf([shape, field.scale(shape, 0.8), warp(shape, add(position, [ranging(-3, 3, inCell), 0]))]);
    };
    return {
      formula: () => formula(level(size, context), { color: color(context) }),
      displace: () => displace(operand(), ranging(-size / 3, size / 4, context)),
      warp: () => warp(operand(), add(position, shift(size / 3))),
      shape: () =>
        random() < 0.5
          ? field.circle({
              center: somewhere(),
              radius: ranging(size / 2, size, context),
              color: color(context),
            })
          : field.box({
              center: somewhere(),
              size: 2 * size,
              rotation: ranging(0, 0.6, context),
              color: color(context),
            }),
      polygon: () =>
        field.polygon({
          points: [somewhere(), somewhere(), somewhere()],
          center: shift(size / 3),
          color: oneOf(COLORS),
        }),
      ring: () => oneOf([field.ring, field.round])(operand(), ranging(size / 8, size / 3, context)),
      repeat: () =>
        field.repeat(copied([0, 0]), { spacing: between(22, 30), count: oneOf([3, [4, 2], Infinity]) }),
      repeatPolar: () => field.repeatPolar(copied([between(15, 35), 0]), { count: oneOf([3, 5, 12]) }),
      list() {
        const items = [tree(2, inner), plainTree(leaves), tree(2, inner)];
        return oneOf([
          () => field.union(items),
          () => field.smoothUnion(items, size / 4),
          () => field.subtract(field.union(items.slice(0, 2)), items[2]),
          () => field.exclude(field.union(items.slice(0, 2)), items[2]),
        ])();
      },
      scale: () => field.rotate(field.scale(tree(leaves, inner), [between(0.5, 1.5), between(0.5, 1.5)]), 1),
    }[use ?? oneOf(context.depth > 0 ? USES : ['formula', 'shape'])]();
  }

  return { tree, share, color, params };
}
