// How the output reads and what it costs. The suites run it on a GPU.
import { expect, test } from 'vitest';
import { parseKernels } from '../src/internal/parser.ts';
import { differentiate } from '../src/internal/passes.ts';
import { emitWGSL, glsl, godot, hlsl, ShaderPrinter } from '../src/internal/shaders.ts';

const parse = (text: string) => parseKernels([{ path: 'f.ts', text }]);
const STANDARD = `
  function clamp(v: number, low: number, high: number) { return Math.min(Math.max(v, low), high); }
  function smoothstep(low: number, high: number, v: number) {
    const t = clamp((v - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
  }
  /** @vector q u v */
  function other(u: number, v: number) { return u * v; }`;
const withBody = (body: string) =>
  parse(`${STANDARD}
    /** @kernel
     * @vector p x y
     * @vector size width height */
    export function f(x: number, y: number, width: number, height: number, r: number) { ${body} }`);

test.each([
  ['Math.hypot(x, y) - r', 'length(p) - r'],
  ['other(y, x)', 'other(p.yx)'],
  ['other(Math.abs(x) - width / 2, Math.abs(y) - height / 2)', 'other(abs(p) - size / 2.0)'],
  ['Math.hypot(Math.max(x, 0), Math.max(y, 0))', 'length(max(p, vec2f(0.0)))'],
  ['x * width + y * height', 'dot(p, size)'],
  ['((x + (y * r)) - (r - 1))', 'p.x + p.y * r - (r - 1.0)'],
  ['r ** 2', 'r * r'],
  ['clamp(r, 0, 1)', 'clamp(r, 0.0, 1.0)'],
  ['clamp(r, 1, 0)', 'min(max(r, 1.0), 0.0)'],
  ['smoothstep(0, 1, r)', 'smoothstep(0.0, 1.0, r)'],
  ['smoothstep(1, 0, r)', 'smoothstepF32(1.0, 0.0, r)'],
])('%s reads as %s', (source, wgsl) => {
  expect(emitWGSL(withBody(`return ${source};`)).get('f').code).toContain(`return ${wgsl};`);
});

test.each([
  ['r < 0 ? x : y', 'r < 0.0 ? p.x : p.y', 'r < 0.0 ? p.x : p.y', 'r_ < 0.0 ? p_.x : p_.y'],
  ['Math.sign(r) / 2', 'sign(r) / 2.0', 'float(sign(r)) / 2.0', 'sign(r_) / 2.0'],
  [
    'Math.hypot(Math.max(x, r), Math.max(y, r))',
    'length(max(p, vec2(r)))',
    'length(max(p, (float2)(r)))',
    'length(max(p_, vec2(r_)))',
  ],
])('%s reads as GLSL, HLSL and Godot are written', (source, ...expected) => {
  for (const [at, dialect] of [glsl, hlsl, godot].entries())
    expect(new ShaderPrinter(dialect, withBody(`return ${source};`)).link(['f'])).toContain(
      `return ${expected[at]};`,
    );
});

test("no local is named like an engine's macro, and no comment swallows the next line", () => {
  const code = new ShaderPrinter(hlsl, withBody('// a \\\nconst half = Math.PI * r; return half;')).link([
    'f',
  ]);
  expect(code).toMatch(/const float kPi = 3\.14\d+;\n {2}\/\/ a \\\.\n {2}float half_ = kPi \* r;/);
});

test('keeps names and comments, and turns `out` and scratch into values', () => {
  const kernels = parse(`
    const swapped: Vec2 = [0, 0];
    class Ignored {}
    function swap(x: number, y: number, out: Vec2) { out[0] = y; out[1] = x; }
    /**
     * Uses {@link swap}.
     * @param distance - how far
     * @kernel
     */
    export function f(distance: number) {
      // Why.
      swap(distance, 1, swapped);
      return swapped[0];
    }`);
  const { code } = emitWGSL(kernels).get('f');
  expect(code).toContain('fn swap(x: f32, y: f32) -> vec2f {\n  return vec2f(y, x);');
  expect(code).toContain('// Uses swap.\n// distance: how far\nfn f(distance: f32) -> f32 {');
  expect(code).toContain('  // Why.\n  let swapped = swap(distance, 1.0);');
});

test('follows re-exports, and imports from a package whose source is given', () => {
  const kernels = parseKernels([
    {
      path: 'mine.ts',
      text: "import { g } from 'lib';\n/** @kernel */ export function f(a: number) { return g(a); }",
    },
    { path: 'lib', text: "export * from './deep/index.js'; export * from 'lib';" },
    { path: 'deep/index.ts', text: "export { h as g } from '../h';" },
    { path: 'h.ts', text: 'function h(a: number) { return a; } export { h };' },
  ]);
  expect(kernels.map(({ name, exported }) => [name, exported])).toEqual([
    ['h', false],
    ['f', true],
  ]);
});

test('a derivative spends nothing on what does not move', () => {
  const kernels = withBody('const fixed = other(Math.sin(r), width); return x * fixed + Math.floor(y);');
  const derivative = differentiate(kernels, 'f');
  expect(derivative.kernels).toHaveLength(kernels.length + 1);
  const { code } = emitWGSL(derivative.kernels).get(derivative.name);
  expect(code).toContain('return vec3f(p.x * fixed + floor(p.y), fixed, 0.0);');
  expect(code).not.toContain('cos');
});
