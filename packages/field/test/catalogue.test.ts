import { expect, test } from 'vitest';
import * as animate from '../src/animate/index.ts';
import { defineShape } from '../src/custom.ts';
import * as field from '../src/index.ts';
import { fieldKinds, functionKinds, kindOfShape } from '../src/kinds.ts';
import * as spatial from '../src/spatial/index.ts';

const dot = field.circle({ radius: 20 });
const OPERANDS = { none: [], one: [dot], chain: [dot, dot], list: [[dot, dot]] };

test.each(fieldKinds())('$name can be called from its entry alone', (kind) => {
  const { name, takes, argument, options } = kind;
  const given = Object.fromEntries(
    Object.entries(options).flatMap(([key, option]) => ('default' in option ? [[key, option.default]] : [])),
  );
  const { [argument]: own, ...others } = given;
  const made = { ...field, ...spatial }[name](...OPERANDS[takes], ...(argument ? [own] : []), others);
  expect(made.definition.name).toBe(name);
  expect(made.options).toEqual(given);
  expect(JSON.parse(JSON.stringify(kind))).toStrictEqual(kind);
});

test('changing an entry changes nothing else', () => {
  const sizeOfBox = () => fieldKinds().find(({ name }) => name === 'box').options.size;
  const [width] = sizeOfBox().default;
  sizeOfBox().default[0] = -1;
  expect(sizeOfBox()).toMatchObject({
    holds: 'numbers',
    uniform: true,
    optional: false,
    default: { 0: width },
  });
});

test('each function gives what its entry says', () => {
  for (const { name, operands, gives, named } of functionKinds()) {
    const required = operands.filter(({ optional }) => !optional);
    const given = required.map(({ accepts, isKey }) =>
      isKey ? [0, 1] : ({ point: [1, 2], field: dot, color: 'red' }[accepts[0]] ?? 1),
    );
    if (named)
      given.push(Object.fromEntries(operands.slice(required.length).map((one) => [one.name, one.default])));
    const entry = { ...animate, ...spatial }[name];
    expect((operands.length > 0 ? entry(...given) : entry).kind).toBe(gives ?? 'number');
  }
});

test('your own shape is described like the others', () => {
  const body = [['return', ['subtract', ['hypot', 'x', 'y'], 'r']]];
  const shape = defineShape({ functions: [{ name: 'dot', parameters: ['x', 'y', 'r'], body }] });
  const { name, group, options } = kindOfShape(shape);
  expect([name, group, Object.keys(options)]).toEqual([
    'dot',
    'shape',
    ['r', 'center', 'rotation', 'color', 'id'],
  ]);
});

test('currentValue works out numbers and points', () => {
  const { currentValue, mix, time } = animate;
  const reach = field.param('reach', 5, { max: 8 });
  expect(currentValue(mix(10, 20, time), { time: 0.5, other: 1 })).toBe(15);
  expect(currentValue([reach, 2], { reach: 100 })).toEqual([8, 2]);
  expect(currentValue(animate.polar(reach, 0))).toEqual([5, 0]);
  expect(() => currentValue(mix('red', 'blue', time))).toThrow(/must be a number/);
});
