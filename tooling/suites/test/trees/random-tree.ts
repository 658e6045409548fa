import * as field from '@isofield/field';
import { definitions, readArguments, toArguments } from '@isofield/field/internal';

const COLORS = ['tomato', 'teal', 'gold', 'navy', '#8e4ec680', undefined];

const shapes = definitions.filter(({ type }) => type === 'shape');
const operators = definitions.filter(({ type }) => type !== 'shape');

function isEndless({ name, options }) {
  const defaults = Object.entries(options).map(([key, option]) => [key, option.default]);
  return !field.bounds(field[name](Object.fromEntries(defaults))).every(Number.isFinite);
}

/** Builds random trees from every shape and operator there is, about `spread` units across. */
export function treeMaker(random: () => number, spread = 100) {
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
      length: () => (random() < 0.03 ? 0 : between(min === 0 ? 0.1 * size : -size, size)),
      angle: () => between(-7, 7),
      count: () => Math.round(between(2, 9)),
      ratio: () => between(0.2, 1.5) * (min < 0 ? oneOf([1, -1]) : 1),
    }[option.unit]();
    return Math.min(Math.max(value, min), max);
  }

  function options(definition, size) {
    const entries = Object.entries(definition.options).map(([name, option]) => {
      if (option.choices) return [name, oneOf(option.choices)];
      const draw = () => scalar(() => number(option, size));
      if (option.uniform && random() < 0.3) return [name, draw()];
      return [name, Array.isArray(option.default) ? option.default.map(draw) : draw()];
    });
    const drawn = Object.fromEntries(entries);
    const numbers = readArguments(toArguments(definition.name, definition.options, drawn), params);
    return definition.fault?.(...numbers) ? options(definition, size) : drawn;
  }

  const position = () => between(-spread / 2, spread / 2);

  function shape(size) {
    // A shape with no end hides the rest of a tree, so it is drawn less often.
    let definition = oneOf(shapes);
    if (isEndless(definition) && random() < 0.8) definition = field.circle.definition;
    return field[definition.name]({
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
    const length = () => between(0.2 * size, size);
    return random() < 0.5
      ? field.instances(field.circle, { center, color, radius: packed(1, length) })
      : field.instances(field.box, {
          center,
          color,
          size: packed(2, length),
          rotation: packed(1, () => between(-9, 9)),
        });
  }

  function transformed(name, operand) {
    const near = () => between(-0.3, 0.3) * spread;
    const factor = () => between(0.4, 1.6) * oneOf([1, 1, 1, -1]);
    const argument = {
      translate: () => [scalar(near), near()],
      rotate: () => scalar(() => between(-7, 7)),
      scale: () => (random() < 0.5 ? scalar(factor) : [factor(), scalar(factor)]),
      transform: () => [
        factor(),
        between(-0.3, 0.3),
        scalar(() => between(-0.3, 0.3)),
        factor(),
        near(),
        near(),
      ],
    }[name]();
    return field[name](operand, argument);
  }

  /** A tree of about `leaves` shapes. */
  function tree(leaves, size = spread / (1.5 + Math.sqrt(leaves) / 2)) {
    if (leaves <= 1 && random() < 0.7) return shape(size);
    const definition =
      random() < 0.3 ? oneOf(operators.filter(({ family }) => family === 'union')) : oneOf(operators);
    const { name, type, family } = definition;
    if (type === 'transform') return transformed(name, tree(leaves, size));
    const args = Object.values(options(definition, size / 3));
    if (type === 'modifier') return field[name](tree(leaves, size), ...args);
    if (family === 'subtract' || family === 'exclude') {
      const left = Math.ceil(random() * leaves);
      return field[name](tree(left, size), tree(leaves - left, size), ...args);
    }
    const list = [];
    for (let rest = Math.max(leaves, 2); rest > 0; ) {
      const share = Math.ceil(random() ** 2 * (rest - (list.length === 0 ? 1 : 0)));
      const operandSize = family === 'intersect' ? Math.min(2 * size, spread) : size;
      list.push(share > 3 && random() < 0.2 ? crowd(share, operandSize) : tree(share, operandSize));
      rest -= share;
    }
    if (random() < 0.1 && list[0].type === 'field') list.push(field.rotate(list[0], 2));
    if (random() < 0.05) list.push(field[name]([], ...args));
    return field[name](list, ...args);
  }

  return { tree, params };
}
