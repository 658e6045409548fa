import { expect, test } from 'vitest';
import { KernelSourceError } from '../src/index.ts';
import { parseKernels } from '../src/internal/parser.ts';
import { differentiate } from '../src/internal/passes.ts';

const kernel = (body: string, signature = '(a: number, b: number)', tags = '') =>
  `/** @kernel ${tags} */\nexport function f${signature} {\n  ${body}\n}`;
const fromPoint = (body: string) => kernel(body, '(a: number, out: Vec2)');
const tagged = (tags: string) =>
  kernel('return a;', '(a: number, b: number, c: number)', tags).replace(
    'export function',
    'export §function',
  );
const SCRATCH = 'const s: Vec2 = [0, 0];\nfunction fill(a: number, out: Vec2) { out[0] = a; out[1] = a; }\n';

// § marks where the error must point.
test.each([
  [kernel('return a + §;'), 'Unexpected token'],
  [kernel('§while (a > 0) a -= 1; return a;'), 'A while statement is outside'],
  [kernel('return §[a, b];'), 'An array expression is outside'],
  [kernel('return §"a";'), 'A string literal is outside'],
  [kernel('return §Math.random();'), 'Math.random is outside'],
  [kernel('return §Math.constructor(a);'), 'Math.constructor is outside'],
  [kernel('return §Math.TAU;'), 'not a constant'],
  [kernel('return §Math.atan2(a);'), 'takes 2 arguments, not 1'],
  [kernel('return §Math.hypot(a, a, a, a, a);'), 'takes 2 to 4 arguments'],
  [kernel('return §a >> 1;'), 'Use `>>>`'],
  [kernel('return §a ?? b;'), '`??` is outside'],
  [kernel('return §~a;'), '`~` is outside'],
  [kernel('return §Infinity;'), 'large finite number'],
  [kernel('return a + §1e39;'), 'range of a 32-bit float'],
  [kernel('return a + §1e-50;'), 'range of a 32-bit float'],
  [kernel('return a + §Math.sqrt(-1);'), 'This is NaN'],
  [kernel('return a / §0;'), 'divides by zero'],
  [kernel('return §a ? 1 : 0;'), 'Expected a boolean'],
  [kernel('return §a > b;'), 'Expected a number'],
  [kernel('return (§a ^ b) / 2;'), 'may hold this U32 as a negative number'],
  [kernel('return (§(a ^ 1) + b) >>> 0;'), 'adds a U32 and a number'],
  [kernel('return §c;'), '`c` is not a local'],
  [kernel('if (a > 0) { a = §b; const b = 1; } return a;'), 'before it is declared'],
  [kernel('§var c = a; return c;'), '`const` or `let`'],
  [kernel('let §c: number; return a;'), 'starting value'],
  [kernel('const §[c] = a; return c;'), 'Destructuring'],
  [kernel('const §c: Vec2 = [a, b]; return a;'), 'as scratch'],
  [kernel('const c = a; §c = b; return c;'), 'can be assigned to'],
  [kernel('§a + b; return a;'), 'never used'],
  [kernel('return a; §a = b;'), 'never run'],
  [kernel('return §a(b);'), 'can call only'],
  [kernel('return §f(a, b);'), 'cannot recurse'],
  [kernel('if (a > b) return a;').replace('export ', 'export §'), 'without returning'],
  [kernel('for (let i = 0; i < §a; i++) b += 1; return b;'), 'constant whole numbers'],
  [kernel('for (let i = 0; §i < 5000; i++) b += 1; return b;'), 'at most 1024 times'],
  [kernel('for (let i = 0; §i < 4; i--) b += 1; return b;'), 'must be counted'],
  [kernel('for (let i = 1; i < 4; §i *= 2) b += 1; return b;'), 'must be counted'],
  [kernel('§for (;;) b += 1; return b;'), 'must be counted'],
  [kernel('for (let i = 0; i < 4; i++) §i -= 1; return b;'), "not a loop's counter"],
  [kernel('return 1;', '(§a)'), 'Declare `a` as a number'],
  [kernel('return 1;', '(§a = 1)'), 'plain name'],
  [kernel('return 1;', '(§p: Vec2, a: number)'), 'Only the last parameter'],
  [kernel('return 1;', '(a: number)§: Vec2'), 'writes to a last parameter'],
  [tagged('@vector p a c'), 'consecutive'],
  [tagged('@vector p a'), '2 to 4'],
  [tagged('@vector p a b @vector q b c'), 'no other has'],
  ['/** @kernel */ §export const f = (a: number) => a;', 'export function'],
  [`let gain = 2;\n${kernel('return a * §gain;')}`, 'must be a `const`'],
  [`const A = B; const B = §A;\n${kernel('return A;')}`, 'depends on itself'],
  [`import { g } from './gone.ts';\n${kernel('return §g(a);')}`, "comes from './gone.ts'"],
  [fromPoint('out[0] = a; if (a > 0) out[1] = a; §return;'), 'without writing `out[1]`'],
  [fromPoint('§out[0] += a; out[1] = a;'), 'read before'],
  [fromPoint('out[§2] = a;'), 'from 0 to 1'],
  [fromPoint('out[0] = a; out[1] = a; return §a;'), 'returns nothing'],
  [SCRATCH + kernel('if (a > 0) fill(a, s); return §s[0];'), 'read before'],
  [SCRATCH + kernel('for (let i = 0; i < 0; i++) fill(a, s); return §s[0];'), 'read before'],
  [SCRATCH + kernel('return §fill(a, s);'), 'statement of its own'],
  [SCRATCH + kernel('fill(a, §out);', '(a: number, out: Vec3)'), 'Expected a Vec2'],
  [
    `${SCRATCH}function g(a: number) { fill(a, s); return s[0]; }\n${kernel('fill(a, s); return §g(b) + s[0];')}`,
    'g overwrites `s` too',
  ],
])('refusal %#', (marked, reason) => {
  const before = marked.slice(0, marked.indexOf('§')).split('\n');
  const parse = () => parseKernels([{ path: 'src/f.ts', text: marked.replace('§', '') }]);
  expect(parse).toThrow(KernelSourceError);
  expect(parse).toThrow(reason);
  expect(parse).toThrow(`src/f.ts:${before.length}:${before.at(-1).length + 1}: `);
});

test('two kernels cannot share a name', () => {
  const files = ['a.ts', 'b.ts'].map((path) => ({ path, text: kernel('return a;') }));
  expect(() => parseKernels(files)).toThrow('b.ts:2:8: a.ts already has a kernel named f.');
});

test('only a number of two numbers can be differentiated', () => {
  const kernels = parseKernels([{ path: 'f.ts', text: fromPoint('out[0] = a; out[1] = a;') }]);
  expect(() => differentiate(kernels, 'f')).toThrow('must return a number');
  expect(() => differentiate(kernels, 'g')).toThrow('no kernel named "g"');
});
