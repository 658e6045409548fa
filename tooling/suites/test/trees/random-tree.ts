import * as field from '@isofield/field';
import { abs, add, length, multiply, subtract } from '@isofield/field/animate';
import { readArguments } from '@isofield/field/internal/graph';
import { buildNode, definitions, operandsTaken, toArguments } from '@isofield/field/internal/options';
import { position as place } from '@isofield/field/spatial';

const COLORS = ['tomato', 'teal', 'gold', 'navy', '#8e4ec680', undefined];

export const SHAPES = definitions.filter((definition) => operandsTaken(definition) === 'none');
export const OPERATORS = definitions.filter((definition) => operandsTaken(definition) !== 'none');

/** The operators of most real scenes. They are drawn more often, so that long lists of them arise. */
const COMMON = OPERATORS.filter(({ name }) => /^(smooth)?(union|intersect|subtract)$/i.test(name));

/** A node with every option at its typical value. */
export function typical(definition, operands = [], changes = {}) {
  const defaults = Object.entries(definition.options).map(([name, option]) => [name, option.default]);
  return buildNode(definition, operands, { ...Object.fromEntries(defaults), ...changes });
}

const isEndless = (definition) => !field.bounds(typical(definition)).every(Number.isFinite);

/**
 * Builds random trees of some shapes and operators, by default all that there are, about `spread` units across.
 * Smooth blends are of one `kind`, or else of any.
 */
export function treeMaker(
  random: () => number,
  { spread = 100, shapes = SHAPES, operators = OPERATORS, kind = undefined } = {},
) {
  const between = (low, high) => low + (high - low) * random();
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const params = {};

  /** Now and then a parameter, whose value in `params` differs from its default. */
  function scalar(draw) {
    if (random() > 0.1) return draw();
    const name = `p${Object.keys(params).length}`;
    params[name] = draw();
    return field.param(name, draw());
  }

  function number(option, size) {
    const { min = -Infinity, max = Infinity } = option;
    // A narrow range would otherwise be drawn mostly at its ends.
    if (max - min < 7 && !option.integer) return between(min, max);
    const value = {
      length: () => (random() < 0.03 ? 0 : between(min >= 0 ? 0.1 * size : -size, size)),
      angle: () => between(-7, 7),
      count: () => Math.round(between(2, 9)),
      ratio: () => between(0.2, 1.5) * (min < 0 ? oneOf([1, -1]) : 1),
    }[option.unit]();
    return Math.min(Math.max(value, min), max);
  }

  const contour = ({ points }, size) => ({
    points: points.map(() => [between(-size, size), between(-size, size)]),
    bulges: points.map(() => (random() < 0.4 ? 0 : between(-1.2, 1.2))),
    closed: random() < 0.85,
  });

  /** A rough disc that may be cut by its bounds: distances, or the three channels of an MSDF. */
  function texels(size) {
    const [width, height] = [0, 1].map(() => Math.round(between(2, 12)));
    const bounds = [-1, -1, 1, 1].map((side) => side * size * between(0.6, 1.4));
    const channels = oneOf([1, 3]);
    const data = Float32Array.from({ length: width * height * channels }, (_, at) => {
      const texel = Math.floor(at / channels);
      const [x, y] = [((texel % width) + 0.5) / width, (Math.floor(texel / width) + 0.5) / height];
      return size * (2 * Math.hypot(x - 0.5, y - 0.5) - between(0.65, 0.8));
    });
    return { data, width, height, bounds };
  }

  function options(definition, size) {
    if (definition.name === 'grid') return texels(size);
    const entries = Object.entries(definition.options).map(([name, option]) => {
      if (name === 'kind' && kind) return [name, kind];
      if (option.choices) return [name, oneOf(option.choices)];
      if (name === 'contours') return [name, option.default.map((like) => contour(like, size))];
      const draw = () => scalar(() => number(option, size));
      if (option.uniform && random() < 0.3) return [name, draw()];
      const like = (part) => (Array.isArray(part) ? part.map(like) : draw());
      return [name, like(option.default)];
    });
    const drawn = Object.fromEntries(entries);
    // With plain numbers, these two would have the same value everywhere.
    if (definition.name === 'formula')
      return {
        value: subtract(length(multiply(place, [1, 1.5])), multiply(add(abs(drawn.value), 1), size / 3)),
      };
    if (definition.name === 'warp') return { point: add(place, drawn.point) };
    if (!definition.fault) return drawn;
    const numbers = readArguments(toArguments(definition.name, definition.options, drawn), params);
    return definition.fault(...numbers) ? options(definition, size) : drawn;
  }

  const position = () => between(-spread / 2, spread / 2);

  function shape(size, definition = oneOf(shapes)) {
    return buildNode(definition, [], {
      ...options(definition, size),
      center: [scalar(position), position()],
      rotation: random() < 0.5 ? undefined : scalar(() => between(-7, 7)),
      color: oneOf(COLORS),
    });
  }

  function crowd(count, size) {
    const packed = (width, draw) => Float32Array.from({ length: width * count }, draw);
    params[`p${Object.keys(params).length}`] = packed(2, position);
    const center = field.param(`p${Object.keys(params).length - 1}`, packed(2, position));
    const color = random() < 0.5 ? packed(4, random) : oneOf(COLORS);
    const extent = () => between(0.2 * size, size);
    const rotation = packed(1, () => between(-9, 9));
    return random() < 0.5
      ? field.instances(field.circle, { center, color, radius: packed(1, extent) })
      : field.instances(field.box, { center, color, size: packed(2, extent), rotation });
  }

  /** For operators whose options only suit a picture in some proportion to it, or to each other. */
  function fitted(name, operand) {
    const near = () => between(-0.3, 0.3) * spread;
    const factor = () => between(0.4, 1.6) * oneOf([1, 1, 1, -1]);
    const shear = () => between(-0.3, 0.3);
    const long = () => between(0.2, 0.8) * spread;
    const spacing = (axis) => {
      const box = field.bounds(operand);
      const width = Math.max(2 * Math.max(-box[axis], box[axis + 2]), 0.2 * spread);
      return width < Infinity && random() < 0.8 ? scalar(() => between(0.4, 1.1) * width) : 0;
    };
    return {
      translate: () => ({ offset: [scalar(near), near()] }),
      scale: () => ({ factor: random() < 0.5 ? scalar(factor) : [factor(), scalar(factor)] }),
      transform: () => ({ matrix: [factor(), shear(), scalar(shear), factor(), near(), near()] }),
      twist: () => ({ angle: scalar(factor), radius: long() }),
      bend: () => ({ angle: scalar(() => 2 * shear()), radius: long() }),
      wave: () => ({ wavelength: scalar(long) }),
      noise: () => ({ size: scalar(long) }),
      repeat: () => ({ spacing: [0, 1].map(spacing), ...(random() < 0.5 && { count: undefined }) }),
    }[name]?.();
  }

  /** A tree of about `leaves` shapes. */
  function tree(leaves, size = spread / (1.5 + Math.sqrt(leaves) / 2), definition = undefined) {
    if (!definition && leaves <= 1 && random() < 0.7) {
      // A shape with no end hides the rest of a tree, so it is drawn less often.
      const drawn = oneOf(shapes);
      return shape(size, isEndless(drawn) && random() < 0.8 ? field.circle.definition : drawn);
    }
    definition ??= oneOf(random() < 0.4 ? COMMON : operators);
    const { name } = definition;
    const given = options(definition, size / 3);
    const taken = operandsTaken(definition);
    if (taken === 'one') {
      const copies = { repeat: 6, repeatPolar: 5, normalize: 5, mirror: 2 }[name] ?? 1;
      const operand = tree(Math.floor(leaves / copies), size);
      // Copies of copies multiply, until no reference can keep up.
      if (copies > 1 && operand.size > 200) return operand;
      return buildNode(definition, [operand], { ...given, ...fitted(name, operand) });
    }
    if (taken === 'chain') {
      const left = Math.ceil(random() * leaves);
      return buildNode(definition, [tree(left, size), tree(leaves - left, size)], given);
    }
    const list = [];
    for (let rest = Math.max(leaves, 2); rest > 0; ) {
      const share = Math.ceil(random() ** 2 * (rest - (list.length === 0 ? 1 : 0)));
      const operandSize = /intersect/i.test(name) ? Math.min(2 * size, spread) : size;
      list.push(share > 3 && random() < 0.2 ? crowd(share, operandSize) : tree(share, operandSize));
      rest -= share;
    }
    if (random() < 0.1 && list[0].type === 'field') list.push(field.rotate(list[0], 2));
    if (random() < 0.05) list.push(buildNode(definition, [], given));
    return buildNode(definition, list, given);
  }

  return { tree, shape, params };
}
