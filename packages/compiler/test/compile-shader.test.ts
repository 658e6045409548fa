import { expect, test } from 'vitest';
import { compileShader, KernelSourceError } from '../src/index.ts';

const SOURCE = `
function half(size: number): number { return size / 2; }
/** @kernel */
export function sdSlab(y: number, width: number): number { return Math.abs(y) - half(width); }
/** @kernel */
export function sdWall(x: number, width: number): number { return sdSlab(x, half(width)); }`;

test.each([
  ['wgsl', /^fn (\w+)\(/gm],
  ['glsl', /^float (\w+)\(/gm],
  ['hlsl', /^float (\w+)\(/gm],
  ['godot', /^float (\w+)\(/gm],
])('%s defines each function once, before its callers', (target, definition) => {
  const names = [...compileShader(SOURCE, { target }).matchAll(definition)].map(([, name]) => name);
  expect(names).toEqual([expect.stringMatching(/^half/), 'sdSlab', 'sdWall']);
});

test('mistakes are named', () => {
  expect(() => compileShader(SOURCE, { target: 'metal' })).toThrow('wgsl, glsl, hlsl, godot, but is "metal"');
  expect(() => compileShader(SOURCE)).toThrow('target must be one of');
  expect(() => compileShader(undefined, { target: 'wgsl' })).toThrow('the source must be a string');
  expect(() => compileShader('function f() {}', { target: 'wgsl' })).toThrow('`@kernel`');
  const importing = `import { half } from './half.ts';${SOURCE.replace(/function half.*/, '')}`;
  expect(() => compileShader(importing, { target: 'wgsl' })).toThrow(KernelSourceError);
});
