import { expect, test } from 'vitest';
import { defineShape } from '../src/custom.ts';
import {
  bounds,
  circle,
  circleContact,
  closestPoint,
  evaluate,
  instances,
  param,
  pick,
  raycast,
  union,
} from '../src/index.ts';

const fn = (name, body, parameters = ['x', 'y']) => ({ name, parameters, body });
const kernelOf = (body, ...numbers) => ({ functions: [fn('dot', body, ['x', 'y', ...numbers])] });
const returning = (term, ...numbers) => kernelOf([['return', term]], ...numbers);
const DISTANCE = ['subtract', ['hypot', 'x', 'y'], 'radius'];
const DOT = returning(DISTANCE, 'radius');

test('a shape takes what built-in ones take, and answers every query', () => {
  const dot = defineShape(DOT, { exact: true, boundingRadius: 'radius' });
  const field = dot({ radius: param('size', 5), center: [10, 0], rotation: 1, color: 'red', id: 'own' });
  expect([field.exact, field.lipschitz, pick(field, 10, 0)]).toEqual([true, 1, 'own']);
  expect(evaluate(field, 0, 0, { size: 2 })).toBeCloseTo(8, 12);
  expect(bounds(field, { level: 1 })).toEqual([4, -6, 16, 6]);
  expect(closestPoint(field, 0, 0)[0]).toBeCloseTo(5, 6);
  expect(() => dot()).toThrow('dot: radius must be a number');
});

test('a declared Lipschitz constant reaches fields, instances and rays', () => {
  const steep = defineShape(returning(['multiply', 9, DISTANCE], 'radius'), { lipschitz: 9 });
  const many = union([instances(steep, { center: Float32Array.of(50, 0, 90, 0), radius: 1 })]);
  expect([steep({ radius: 1 }).lipschitz, many.lipschitz, many.exact]).toEqual([9, 9, false]);
  expect(raycast(many, { origin: [0, 0], direction: [1, 0] }).distance).toBeCloseTo(49, 5);
});

test('with nothing declared, nothing is claimed, and queries go by intervals', () => {
  const field = defineShape(DOT)({ radius: 1 });
  expect([field.exact, field.lipschitz]).toEqual([false, Infinity]);
  expect(bounds(field)).toEqual([-1, -1, 1, 1].map((side) => expect.closeTo(side, 4)));
  expect(raycast(field, { origin: [5, 0], direction: [-1, 0] }).distance).toBeCloseTo(4, 6);
  expect(closestPoint(field, 5, 0)).toEqual([1, 0].map((one) => expect.closeTo(one, 4)));
  expect(circleContact(field, 1.5, 0, 1).depth).toBeCloseTo(0.5, 6);
});

test('the bounding circle holds for a kernel that rises slowly, so a long union finds it as a short one does', () => {
  const shallow = defineShape(returning(['multiply', 0.01, DISTANCE], 'radius'), {
    boundingRadius: ['add', 'radius', 1],
  });
  const shapes = Array.from({ length: 50 }, (_, at) =>
    shallow({ radius: 1 + (at % 7), center: [20 * at, 0] }),
  );
  const all = union(shapes);
  expect(evaluate(shapes[0], 0, 100)).toBe(98);
  for (let x = 0; x < 1000; x += 13) {
    expect(evaluate(all, x, 30)).toBe(Math.min(...shapes.map((shape) => evaluate(shape, x, 30))));
  }
});

test('options go by name, with defaults, ranges, points and choices', () => {
  const sum = ['add', ['add', 'sizeX', ['multiply', 10, 'sizeY']], ['multiply', 100, 'side']];
  const shape = defineShape(returning(sum, 'sizeX', 'sizeY', 'side'), {
    options: {
      side: { default: 'left', choices: ['left', 'right'] },
      size: { default: [1, 2], min: 0, uniform: true },
    },
  });
  expect([{}, { size: 3, side: 'right' }].map((options) => evaluate(shape(options), 0, 0))).toEqual([
    21, 133,
  ]);
  expect(evaluate(shape({ size: [param('width', 1), 0] }), 0, 0, { width: -5 })).toBe(0);
  expect(() => shape({ size: -1 })).toThrow('dot: size must be a number from 0');
});

test('NaN counts as far outside, and an infinity as far', () => {
  const broken = defineShape(returning(['sqrt', 'x']))();
  expect(evaluate(union([broken, circle({ radius: 1 })]), -3, 0)).toBe(2);
  expect(evaluate(defineShape(returning(['divide', -1, 'x']))(), 0, 0)).toBe(-1e18);
});

test('a vector can be copied, and set from its own members', () => {
  const body = [
    ['let', 'a', ['vector', 'x', 'y']],
    ['let', 'b', 'a'],
    ['set', 'a', ['vector', ['member', 'a', 1], ['member', 'a', 0]]],
    ['return', ['divide', ['member', 'a', 1], ['member', 'b', 1]]],
  ];
  expect(evaluate(defineShape(kernelOf(body))(), 6, 3)).toBe(2);
});

test('changing the data afterwards changes nothing', () => {
  const data = structuredClone(DOT);
  const { definition } = defineShape(data);
  data.functions[0].body.length = 0;
  expect(definition.declaration.kernel).toEqual(DOT);
});

const nest = (levels, wrap, start) => Array.from({ length: levels }).reduce(wrap, start);
const loop = (name, body) => ['for', name, 0, 1000, 1, body];
const chain = (length, term) => ({
  functions: Array.from({ length }, (_, at) =>
    fn(`f${at}`, [['return', at ? term(['call', `f${at - 1}`, 'x', 'y']) : 'x']]),
  ),
});
const endless = ['negate'];
endless.push(endless);

test.each([
  ['source text', '(x, y) => x', 'kernel must be the data that compileKernel gives'],
  [
    'shader text in a name',
    { functions: [fn('f() {} fn g', [['return', 0]])] },
    'name must be an identifier',
  ],
  ['shader text for a number', returning('1.0); discard; (0'), 'body[0][1] must be the name of a parameter'],
  ['shader text for a bound', kernelOf([['for', 'i', 0, '1 || true', 1, []]]), '[3] must be a whole number'],
  ['an inherited operator', returning(['constructor', 'x']), 'must be the name of an operator'],
  ['a wrong type', returning(['add', 'x', true]), 'must give add (float, float)'],
  ['a boolean result', returning(['less', 'x', 'y']), 'must return a float'],
  ['a constant NaN', returning(['sqrt', -1]), 'is NaN'],
  [
    'a member out of range',
    kernelOf([
      ['let', 'v', ['vector', 0, 0]],
      ['return', ['member', 'v', 2]],
    ]),
    'from 0 to 1',
  ],
  [
    'a variable out of scope',
    kernelOf([
      ['if', true, [['let', 'a', 1]]],
      ['return', 'a'],
    ]),
    'in scope',
  ],
  ['no result', kernelOf([['if', true, [['return', 1]]]]), 'may end without returning'],
  ['a stray break', kernelOf([['break']]), 'inside a loop'],
  ['recursion', returning(['call', 'dot', 'x', 'y']), 'an earlier function'],
  ['a loop that stands still', kernelOf([['for', 'i', 0, 1, 0, []]]), 'other than 0'],
  ['a counter that is set back', kernelOf([loop('i', [['set', 'i', 0]])]), 'no counter'],
  ['nested empty loops', kernelOf([loop('i', [loop('j', [])])]), 'past 50000 steps'],
  [
    'a loop that calls a loop',
    {
      functions: [
        fn('f', [loop('i', []), ['return', 0]]),
        fn('g', [loop('i', [['return', ['call', 'f', 0, 0]]])]),
      ],
    },
    'past 50000 steps',
  ],
  ['calls that double', chain(15, (call) => ['add', call, call]), 'past 5000 parts'],
  ['a long chain of calls', chain(20, (call) => call), 'nests calls'],
  ['a list shared 2⁴⁰ ways', returning(nest(40, (term) => ['add', term, term], 'x')), 'past 5000 parts'],
  ['a list that holds itself', returning(endless), 'nested past the limit'],
  ['a reserved option', returning('x', 'center'), 'reserved name "center"'],
  ['an inherited option', returning('x', '__proto__'), 'reserved name "__proto__"'],
])('%s is refused', (_, kernel, message) => {
  expect(() => defineShape(kernel)).toThrow(message);
});

test.each([
  [{ options: { raduis: 1 } }, 'options.raduis is unknown. Here there can be radius'],
  [{ options: { radius: [1, 2] } }, 'needs the kernel to take radiusX, radiusY'],
  [{ options: { radius: { default: -1, min: 0 } } }, 'options.radius.default must be a number within'],
  [{ exact: true, lipschitz: 2 }, 'lipschitz must be 1 for an exact shape'],
  [{ lipschitz: 0 }, 'lipschitz must be a number from 1 to 1000'],
  [{ boundingRadius: 'x' }, 'boundingRadius must be the name of a parameter'],
  [{ name: 'two words' }, 'name must be an identifier'],
])('the declaration %j is refused', (declaration, message) => {
  expect(() => defineShape(DOT, declaration)).toThrow(message);
});
