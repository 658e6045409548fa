// What needs no GPU. The suites run the code.
import { circle, cubic, instances, param, rotate, smoothUnion, translate, union } from '@isofield/field';
import { expect, test } from 'vitest';
import { toWGSL } from '../src/index.ts';

const name = 'field';
const radius = param('radius', 5, { max: 10 });

test('declares only the buffers that it reads', () => {
  const dots = (size) => union([instances(circle, { center: new Float32Array(4), radius: size })]);
  const bindings = (field) => toWGSL(field, { name, group: 2, binding: 3 }).bindings;
  const entry = (binding, type) => ({ group: 2, binding, buffer: { type } });
  expect(bindings(circle({ radius: 1 }))).toEqual([]);
  expect(bindings(smoothUnion([circle({ radius: 1 })], radius))).toEqual([]);
  expect(bindings(circle({ radius }))).toEqual([entry(3, 'uniform')]);
  expect(bindings(dots(1))).toEqual([entry(3, 'read-only-storage')]);
  expect(bindings(dots(radius))).toEqual([entry(3, 'uniform'), entry(4, 'read-only-storage')]);
});

test('packs clamped uniforms, and unchanging storage once', () => {
  const { pack } = toWGSL(union([instances(circle, { center: new Float32Array([1, 2]), radius })]), { name });
  expect(pack()).toEqual([new Float32Array([5, 0, 0, 0]), new Float32Array([1, 2])]);
  expect(pack({ radius: 99 })[0][0]).toBe(10);
  expect(pack({ radius: 1 })[1]).toBe(pack()[1]);
  expect(() => pack({ radios: 1 })).toThrow('Unknown parameter "radios"');
  expect(() => pack({ radius: Number.NaN })).toThrow('finite');
});

test('refuses options that would break the shader', () => {
  const field = circle({ radius: 1 });
  for (const bad of ['fn', 'length', 'distance', '1up', 'a() {} fn b', '', undefined]) {
    expect(() => toWGSL(field, { name: bad })).toThrow('toWGSL: name');
  }
  expect(() => toWGSL(field, { name, group: -1 })).toThrow('toWGSL: group');
  expect(() => toWGSL(field, { name, binding: 0.5 })).toThrow('toWGSL: binding');
  expect(() => toWGSL(field, { name, bindings: 0 } as never)).toThrow('unknown option');
  expect(() => toWGSL({} as never, { name })).toThrow('must be a field');
});

test('names the limit when a field is too much code', () => {
  let field = circle({ radius: 1 });
  for (let level = 0; level < 18; level++)
    field = union([rotate(field, 1), translate(field, [2 ** level, 0])]);
  expect(() => toWGSL(field, { name })).toThrow(/limit of \d+ lines of code/);
});

test('takes the deepest nesting that a field can have', () => {
  let field = circle({ radius: 1 });
  for (let level = 0; level < 1000; level++) field = rotate(field, 1);
  expect(toWGSL(field, { name }).code.match(/= field_mapPoint/g)).toHaveLength(1000);
});

test('names the limit when an array outgrows the storage buffer', () => {
  const points = param('points', new Float32Array(2));
  const curves = instances(cubic, {
    center: points,
    from: points,
    control1: points,
    control2: points,
    to: points,
  });
  const { pack } = toWGSL(union([curves]), { name });
  expect(() => pack({ points: new Float32Array(3.8e6) })).toThrow(/limit of \d+ stored numbers/);
});
