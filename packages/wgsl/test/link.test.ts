import { expect, test } from 'vitest';
import { link, sdBox, sdBoxWithCorners, sdRoundedBox } from '../src/index.ts';

const defined = (code: string) => [...code.matchAll(/\bfn (\w+)/g)].map((match) => match[1]);

test('pulls in what a chunk calls, once', () => {
  expect(defined(link([sdBoxWithCorners, sdBox, sdRoundedBox, sdBox]))).toEqual([
    'sdBox',
    'sdRoundedBox',
    'sdBoxWithCorners',
  ]);
  expect(link([link([sdBoxWithCorners]), sdBox])).toBe(link([sdBoxWithCorners]));
  expect(link([])).toBe('');
});

test('keeps hand-written WGSL whole, whatever its comments hold', () => {
  const own = [
    'struct Ray { origin: vec2f }',
    '/* } /* fn sdBox( */ ; */\n@compute @workgroup_size(1) fn main() {\n  // } /*\n  if (true) { _ = 1; }\n}',
    'const SIZE = 4;',
  ];
  expect(link([own.join('\n'), sdBox, own[2]])).toBe(`${own.join('\n\n')}\n\n${sdBox}`);
});

test('prefixes functions and their calls, and nothing else', () => {
  const own =
    '// size(1)\nfn size(size2: f32) -> f32 { return abs(size2); }\nstruct S { @size(16) size: f32 }\nfn two() { _ = size (2); }';
  expect(link([own], { prefix: 'my_' }).replaceAll('\n\n', '\n').trim()).toBe(
    own.replace('fn size', 'fn my_size').replace('fn two', 'fn my_two').replace('size (2)', 'my_size (2)'),
  );
});

test('refuses rivals and nonsense', () => {
  expect(() => link([sdBox, 'fn sdBox() {}'])).toThrow('define sdBox differently');
  expect(() => link(sdBox as never)).toThrow('list of strings');
  expect(() => link([undefined])).toThrow('list of strings');
  for (const prefix of ['1x', '__', 'a b']) expect(() => link([sdBox], { prefix })).toThrow('prefix');
});
