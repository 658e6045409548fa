import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { defineShape } from '@isofield/field/custom';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { compileKernel, KernelSourceError } from '../src/index.ts';
import { differentiate } from '../src/internal/passes.ts';
import { emitWGSL } from '../src/internal/shaders.ts';
import { asStandardFunction } from '../src/ir/standard-functions.ts';

const kernelsOf = (data) => defineShape(data).definition.program;

const DOT = {
  functions: [
    {
      name: 'shape',
      parameters: ['x', 'y', 'r'],
      body: [['return', ['subtract', ['hypot', 'x', 'y'], 'r']]],
    },
  ],
};

test.each([
  '(x, y, r) => hypot(x, y) - r',
  'const shape = function (x, y, r) { return Math.hypot(x, y) - r }',
  'function shape(x, y: number, r) { return hypot(x, y) - r; }',
  'export default function (x, y, r) { return hypot(x, y) - r; }',
  'export const shape = (x, y, r) => hypot(x, y) - r; function unused(x, y) { return x + y; }',
  "import { hypot } from '@isofield/field/math';\n/** @kernel */ function shape(x, y, r) { return hypot(x, y) - r; }",
  'function shape(x, y, r) { return hypot(x, y) - r; } function hypot(a, b) { return Math.sqrt(a * a + b * b); }',
])('%s gives the same data', (source) => {
  expect(compileKernel(source)).toStrictEqual(DOT);
});

test('helpers come first wherever they were written, and your own hide the standard ones', () => {
  const { functions } = compileKernel(
    'const K = 2, f = (x, y) => mix(x, y); function mix(a, b) { return K * a; }',
  );
  expect(functions.map(({ name }) => name)).toEqual(['mix', 'f']);
  expect(functions[0].body).toEqual([['return', ['multiply', 2, 'a']]]);
});

test('the standard functions have the usual formulas', () => {
  const kernels = kernelsOf(compileKernel('(x, y) => mix(x, fract(y), smoothstep(0, 1, clamp(x, 0, y)))'));
  const names = ['clamp', 'mix', 'fract', 'smoothstep'];
  expect(names.map((name) => asStandardFunction(kernels, name))).toEqual(names);
});

test.each([
  ['function f(x, y) {\n  return x +;\n}', 2, 13, 'Unexpected token'],
  ['function f(x, y) {\n  while (x) {}\n}', 2, 3, 'A while statement'],
  ['(x, y) =>\n  fetch(x)', 2, 3, '`fetch` is not a local'],
  ['(x, y) => x < y', 1, 11, 'Expected a number'],
  ['function f(x, y) { return f(y, x); }', 1, 27, 'cannot recurse'],
  ['\nfunction f(x) { return x; }', 2, 1, 'must take x, y'],
  ['const a = (x, y) => x;\nconst b = (x, y) => y;', 2, 11, 'Either `a` or `b`'],
  ['', 1, 1, 'Write a function'],
  [`(x, y) => ${'x+'.repeat(40_000)}y`, 1, 1, /call stack|too deeply/],
  [' '.repeat(100_001), 1, 1, 'past the limit'],
])('mistake %# is reported with its line and column', (source, line, column, reason) => {
  const error = (() => {
    try {
      return compileKernel(source);
    } catch (thrown) {
      return thrown;
    }
  })();
  expect(error).toBeInstanceOf(KernelSourceError);
  expect(error).toMatchObject({ line, column });
  expect(error.reason).toMatch(reason);
});

test('a bundle for browsers compiles with none of Node and no eval', async () => {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../src/index.ts', import.meta.url))],
    bundle: true,
    platform: 'browser',
    globalName: 'compiler',
    write: false,
  });
  const script = `${outputFiles[0].text}; JSON.stringify(compiler.compileKernel('(x, y, r) => hypot(x, y) - r'))`;
  expect(JSON.parse(runInNewContext(script, {}, { contextCodeGeneration: { strings: false } }))).toEqual(DOT);
});

test('a search whose result is held still gets no derivative code', () => {
  const kernels = kernelsOf(
    compileKernel(`
      const held = (value) => Math.trunc(value * 1024) / 1024;
      const improve = (t, x) => t - (t * t - x) / (2 * t);
      function f(x, y) {
        let t = 1;
        for (let i = 0; i < 8; i++) t = improve(t, x);
        return y * held(t);
      }`),
  );
  const dual = differentiate(kernels, 'f');
  expect(dual.kernels.map(({ name }) => name)).toEqual([...kernels.map(({ name }) => name), 'fDual']);
  expect(emitWGSL(dual.kernels).get('fDual').code).toContain('return vec3f(y * term, 0.0, term);');
});
