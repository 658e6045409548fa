import { circle, evaluate, param } from '@isofield/field';
import { add, currentValue, divide, sin, xOf } from '@isofield/field/animate';
import { formula, position, stripes } from '@isofield/field/spatial';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ExpressionSourceError, expression, freeNames } from '../src/index.ts';

const valueAt = (line, x, y, bindings = {}, params = undefined) =>
  evaluate(formula(expression(line, bindings)), x, y, params);

function faultOf(line, bindings = {}) {
  try {
    expression(line, bindings);
  } catch (error) {
    expect(error).toBeInstanceOf(ExpressionSourceError);
    return `${error.column}: ${error.reason}`;
  }
}

test('a line gives the calls that it stands for', () => {
  const k = param('k', 2);
  const shapeOf = (part) => (part?.operands ? [part.definition.name, part.operands.map(shapeOf)] : part);
  expect(shapeOf(expression('sin(x / 9) + k', { k }))).toEqual(
    shapeOf(add(sin(divide(xOf(position), 9)), k)),
  );
  expect(shapeOf(expression('stripes({ spacing: 8, angle })', { angle: 2 }))).toEqual(
    shapeOf(stripes({ spacing: 8, angle: 2 })),
  );
});

const { line } = fc.letrec((tie) => ({
  line: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('x', 'y', '0', '1', '2.5', '3', 'Math.PI'),
    fc
      .tuple(tie('line'), fc.constantFrom('+', '-', '*', '+', '-'), tie('line'))
      .map((parts) => parts.join(' ')),
    fc
      .tuple(tie('line'), fc.constantFrom('<', '<=', '>', '>=', '==', '!='), tie('line'))
      .map((parts) => `(${parts.join(' ')})`),
    fc
      .tuple(tie('line'), fc.constantFrom('&&', '||'), tie('line'))
      .map(([a, join, b]) => `(!!(${a}) ${join} !(${b}))`),
    fc.tuple(tie('line'), tie('line'), tie('line')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
    fc
      .tuple(fc.constantFrom('-', 'Math.abs', 'Math.trunc', 'Math.floor'), tie('line'))
      .map(([f, a]) => `${f}(${a})`),
    fc
      .tuple(fc.constantFrom('min', 'max'), tie('line'), tie('line'))
      .map(([f, a, b]) => `Math.${f}(${a}, ${b})`),
    tie('line').map((a) => `(${a}) / 4`),
  ),
}));

test('random lines mean what they do in JavaScript', () => {
  const whole = fc.integer({ min: -3, max: 3 });
  fc.assert(
    fc.property(line, whole, whole, (text, x, y) => {
      expect(valueAt(text, x, y)).toBeCloseTo(Number(new Function('x', 'y', `return ${text}`)(x, y)), 9);
    }),
    { seed: 3, numRuns: 400 },
  );
});

test.each(['asin', 'acos', 'atan', 'cbrt', 'log', 'log2', 'exp', 'tan'])('%s is that of Math', (name) => {
  for (const x of name.startsWith('log') ? [0.3, 7] : [-1, -0.4, 0, 0.7])
    expect(valueAt(`${name}(x)`, x, 0)).toBeCloseTo(Math[name](x), 12);
});

test.each([
  ['x % 5', 2],
  ['2 ** y ** 0.5', 4],
  ['hypot(x, y) + length(position)', 10],
  ['([x, y] * 2 + p).y + p.x', 19],
  ['time * k', 12],
  ['disc + length', 4],
  ['fieldNormal(disc).y * hardMask(displace(disc, -4))', 0.8],
])('%s is %d', (text, expected) => {
  const bindings = { p: [1, 10], k: param('k', 1), disc: circle({ radius: 2 }), length: 1 };
  const params = text.includes('time') ? { time: 3, k: 4 } : undefined;
  expect(valueAt(text, -3, 4, bindings, params)).toBeCloseTo(expected, 5);
});

test('a line may give any kind, and need not vary', () => {
  const kinds = ['3', '[1, x]', '"red"', '[1, 0, time, 1]', 'x < 0 ? "red" : "blue"'].map(
    (text) => expression(text).kind,
  );
  expect(kinds).toEqual(['number', 'point', 'color', 'color', 'color']);
  expect(currentValue(expression('x * 2', { x: 4 }))).toBe(8);
});

test.each([
  ['1 + x ^ 2', '7: `^` is not a power. Write `**`'],
  ['2x', '2: Put `*` between'],
  ['2(x + 1)', '1: Only a function can be called'],
  ['-x ** 2', '2: Write `-(a ** b)`'],
  ['sin(x', '6: The line ends too soon'],
  ['x y', '3: An operator is missing'],
  [' ', '2: The line is empty'],
  ['1 + sine(x)', '5: There is no function `sine`. Did you mean `sin`?'],
  ['lerp(0, 1, x)', 'Did you mean `mix`?'],
  ['noise(x)', 'Noise`?'],
  ['x + raduis', '5: `raduis` has no value. Did you mean `radius`?'],
  ['mix(red, "blue", x)', '5: `red` has no value. Bind it, or put a colour in quotes'],
  ['constructor', '`constructor` has no value'],
  ['toString(1)', 'There is no function'],
  ['stripes', '`stripes` is a function'],
  ['missing', '`missing` must be a number, a point, a colour or a field, but is undefined'],
  ['1 + sin(x, y)', '5: sin takes 1 operand (angle), but is given 2'],
  ['atan(y, x)', 'atan takes 1 operand'],
  ['stripes({ size: 3 })', 'stripes: unknown option "size"'],
  ['stripes(8)', 'stripes: options must be an object'],
  ['0 < x < 1', "Comparisons don't chain"],
  ['position < 1', '1: This must be a number'],
  ['position.z', '10: A point has only'],
  ['(x, y)', 'square brackets'],
  ['x = 1', 'assigns nothing'],
  ['[1, 2, 3]', 'A list must be a point'],
  ['#ff0000', 'Put a colour in quotes'],
  ['mix(#00f, x, y)', 'Put a colour in quotes'],
  ['[0, 0, -1, 2]', 'The line must be a CSS colour'],
  ['1e99', 'within ±1e18'],
  ['x in y', '3: A line has no operator `in`'],
  ['() => 1', "An arrow function expression can't stand here"],
])('%s is refused', (text, fault) => {
  expect(faultOf(text, { radius: 1, missing: undefined })).toContain(fault);
});

test('a long run adds no depth, and what is too long or deep is refused', () => {
  expect(valueAt(`x${' + y - 1'.repeat(500)}`, 1, 3)).toBe(1001);
  expect(faultOf(`${'abs('.repeat(300)}x${')'.repeat(300)}`)).toContain('past the limit of 256 levels');
  expect(faultOf('('.repeat(90_000))).toContain('nested too deeply');
  expect(faultOf('1'.repeat(100_001))).toContain('past the limit of 100000 characters');
});

test('free names come in order, without those of functions, options, axes and what is built in', () => {
  const text =
    'sin(x / size) * Math.PI + (a < time ? stripes({ spacing: b, angle }) : [-c, cell.y].x) + size * step';
  expect(freeNames(text)).toEqual(['size', 'a', 'b', 'angle', 'c', 'step']);
  expect(() => freeNames('a +')).toThrow(ExpressionSourceError);
});
