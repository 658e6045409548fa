import { circle, instances, param, rotate, translate, union } from '@isofield/field';
import { add, clamp, mix, multiply, oscillate, polar, time, xOf } from '@isofield/field/animate';
import { operandsTaken } from '@isofield/field/internal/options';
import { seededRandom } from '@isofield/harness/random';
import { component, group, layer, scene } from '@isofield/scene';
import { OPERATORS, SHAPES, typical } from './random-tree.ts';

const COLORS = ['tomato', 'teal', 'gold', 'navy', '#8e4ec6c0'];

const INPUTS = {
  size: { default: 20, min: 8, max: 36 },
  share: { default: 0.7, min: 0.3, max: 1 },
  at: [4, -3],
  tint: 'orchid',
  icon: circle({ radius: 12 }),
};

/** What a scene draws under these differs from what it draws at its defaults, and is past the ranges of the inputs. */
export const PARAMS = { size: 50, share: 0.1, at: [9, 14], tint: 'lime', time: 1.3 };

const LEAVES = SHAPES.filter(
  ({ name, fault }) => !fault && !['grid', 'plane', 'halfPlane', 'parabola'].includes(name),
);

/** Makes uses of components. */
function using() {
  const made = new Map();
  return function call(definition, given) {
    const { name, body } = definition;
    if (!made.has(definition))
      made.set(
        definition,
        component(name, INPUTS, (inputs) => body(inputs, call)),
      );
    return made.get(definition)(given);
  };
}

/** Calls the same functions on the inputs themselves, and does by hand what a use does besides. */
function writingOut({ gives, body }, { center, rotation, ...given }) {
  const inputs = Object.entries(INPUTS).map(([name, declared]) => {
    const value = given[name] ?? declared.default ?? declared;
    return [
      name,
      declared.min && typeof value === 'object' ? clamp(value, declared.min, declared.max) : value,
    ];
  });
  const result = body(Object.fromEntries(inputs), writingOut);
  if (gives === 'drawing') return group([result].flat(), { center, rotation });
  return gives === 'field' ? translate(rotate(result, rotation ?? 0), center ?? [0, 0]) : result;
}

/** Draws anything from some inputs and some components. What it builds depends on the seed, and never on the inputs. */
function maker(seed, inputs, call, known, operators) {
  const random = seededRandom(seed);
  const between = (low, high) => low + (high - low) * random();
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const some = (options) =>
    Object.fromEntries(
      Object.entries(options).flatMap(([name, make]) => (random() < 0.5 ? [[name, make()]] : [])),
    );

  function use(gives, otherwise) {
    const fitting = known.filter((one) => one.gives === gives);
    if (fitting.length === 0 || random() < 0.6) return otherwise();
    const given = some({ size, share, at: point, tint: color });
    if (gives !== 'field' && gives !== 'drawing') return call(oneOf(fitting), given);
    return call(oneOf(fitting), { ...given, ...some({ icon: shape, center: point, rotation: share }) });
  }

  const size = () => oneOf([between(8, 36), inputs.size, inputs.size, add(8, multiply(inputs.share, 25))]);
  const share = () => use('number', () => oneOf([between(0.3, 1), inputs.share]));
  const point = () =>
    use('point', () =>
      oneOf([[between(-30, 30), between(-30, 30)], inputs.at, [inputs.size, xOf(inputs.at)]]),
    );
  const color = () => use('color', () => oneOf([oneOf(COLORS), inputs.tint]));

  /** A kind's typical lengths, some of them in proportion to an input. */
  function lengthsOf({ options }, scale) {
    const lengths = Object.entries(options).filter(
      ([name, { unit }]) => unit === 'length' && name !== 'contours',
    );
    const factor = oneOf([scale, multiply(inputs.size, scale / 20)]);
    const times = (part) =>
      Array.isArray(part)
        ? part.map(times)
        : typeof factor === 'number'
          ? part * factor
          : multiply(part, factor);
    return Object.fromEntries(lengths.map(([name, option]) => [name, times(option.default)]));
  }

  function shape() {
    const definition = oneOf(LEAVES);
    return typical(definition, [], {
      ...lengthsOf(definition, 0.4),
      ...some({ center: point, rotation: share, color }),
    });
  }

  function field(depth = 2) {
    if (depth === 0 || random() < 0.2) return use('field', () => (random() < 0.3 ? inputs.icon : shape()));
    if (random() < 0.1) {
      const center = Float32Array.of(-20, 0, 0, 10, 25, 5);
      return union([instances(circle, { center, radius: multiply(size(), 0.4), color: color() })]);
    }
    const definition = oneOf(
      random() < 0.5 ? operators.filter(({ name }) => /union/i.test(name)) : operators,
    );
    const operands = Array.from({ length: operandsTaken(definition) === 'one' ? 1 : 2 }, () =>
      field(depth - 1),
    );
    // Endless copies of a large field would be past a limit.
    const count = definition.name === 'repeat' && { count: 3 };
    return typical(definition, operands, { ...lengthsOf(definition, 0.4), ...count });
  }

  const gradient = () => ({ type: 'linear', from: point(), to: [40, 35], colors: [color(), color()] });
  const stroke = () => ({ color: color(), width: multiply(share(), 3) });
  const paint = () =>
    some({
      fill: oneOf([color, gradient]),
      stroke: oneOf([stroke, () => [{ ...stroke(), align: 'outside' }, stroke()]]),
      opacity: share,
      ...(random() < 0.3 && { shadow: () => ({ offset: point(), blur: 3 }), clip: () => field(0) }),
    });

  function drawing(depth = 1) {
    return use('drawing', () => {
      if (depth === 0 || random() < 0.3) return layer(field(1), paint());
      return group([drawing(depth - 1), drawing(depth - 1)], {
        ...some({ center: point, rotation: share, scale: share, opacity: share }),
        ...(random() < 0.3 &&
          some({ clip: () => field(0), mask: () => drawing(0), blendMode: () => 'overlay' })),
      });
    });
  }

  return {
    field,
    drawing: () => (random() < 0.3 ? [drawing(0), drawing(0)] : drawing()),
    number: () => mix(0.3, share(), inputs.share),
    point: () => add(point(), polar(size(), share())),
    color: () => mix(color(), inputs.tint, share()),
    some,
    given: { size, share, at: point, tint: color, icon: shape, center: point, rotation: share },
  };
}

/** A seeded scene of components that use each other, and the same scene with each use written out. */
export function randomComponents(seed, { operators = OPERATORS, uses = 4 } = {}) {
  const definitions = [];
  for (const [at, gives] of ['number', 'color', 'point', 'field', 'field', 'drawing', 'drawing'].entries()) {
    const known = [...definitions];
    const body = (inputs, call) => maker(1000 * seed + at, inputs, call, known, operators)[gives]();
    definitions.push({ name: gives, gives, body });
  }
  const changing = {
    size: param('size', 20),
    share: multiply(param('share', 1), mix(0.6, 1, oscillate(time, 4))),
    at: param('at', [0, 0]),
    tint: param('tint', 'white'),
    icon: circle({ radius: param('size', 20) }),
  };
  const build = (call) =>
    scene(
      Array.from({ length: uses }, (_, at) => {
        const inputs = (seed + at) % 2 ? changing : { ...INPUTS, size: 25, share: 0.5 };
        const { some, given } = maker(1000 * seed + 100 + at, inputs, call, definitions, operators);
        return call(definitions[6 - ((seed + at) % 4)], some(given));
      }),
    );
  return { drawing: build(using()), writtenOut: build(writingOut) };
}
