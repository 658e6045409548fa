// Random nests of branches and loops, where masks go wrong. All numbers are small and whole, so results are exact.
import { parseKernels } from '@isofield/compiler/internal/parser';
import { expect, test } from 'vitest';
import { batchRunner, compileJavaScript, compileSIMD } from './kernels/batches.ts';
import { interpret } from './kernels/interpreter.ts';
import { seeded } from './kernels/random.ts';

const random = seeded(5);
const whole = (limit: number) => Math.round(random(-limit, limit));
const KERNELS = 60;

/** The source of a kernel of a, b and c. It may call `callee`. */
function randomKernel(name: string, callee?: string): string {
  const number = (names: string[], depth = 2): string => {
    if (depth === 0) return random.pick([...names, `(${whole(4)})`]);
    const [x, y] = [number(names, depth - 1), number(names, depth - 1)];
    const call = callee && depth === 2 && random() < 0.3 ? [`${callee}(${x}, ${y}, c)`] : [];
    return random.pick([
      x,
      `(${x} - ${y})`,
      `((${x} * ${y} + 1) % 7)`,
      `(${x} < ${y} ? ${y} % 3 : ${x})`,
      ...call,
    ]);
  };
  const condition = (names: string[]) =>
    `${number(names, 1)} ${random.pick(['<', '>=', '!=='])} ${number(names, 1)}`;

  function block(names: string[], depth: number, isInLoop: boolean): string {
    const statements = Array.from({ length: 2 + whole(1) }, () => {
      const kind = depth === 0 ? 'assign' : random.pick(['assign', 'if', 'if', 'loop', 'leave']);
      const inner = () => block(names, depth - 1, isInLoop);
      if (kind === 'assign') return `${random.pick(['a', 'b', 'c'])} = ${number(names)} % 11;`;
      if (kind === 'if') return `if (${condition(names)}) { ${inner()} } else { ${inner()} }`;
      if (kind === 'leave') {
        const exit = random.pick([`return ${number(names)}`, ...(isInLoop ? ['break', 'continue'] : [])]);
        return `if (${condition(names)}) { ${inner()} ${exit}; }`;
      }
      const i = `i${depth}`;
      const range = random.pick([`${i} = 0; ${i} < 3; ${i}++`, `${i} = 4; ${i} > 0; ${i} -= 2`]);
      return `for (let ${range}) { ${block([...names, i], depth - 1, true)} }`;
    });
    return statements.join('\n');
  }

  const body = block(['a', 'b', 'c'], callee ? 3 : 2, false);
  return `/** @kernel */ export function ${name}(a: number, b: number, c: number) { ${body} return a + 11 * b + 121 * c; }`;
}

const text = Array.from({ length: KERNELS }, (_, at) =>
  randomKernel(`f${at}`, at % 2 ? `f${at - 1}` : undefined),
);
const kernels = parseKernels([{ path: 'flow.ts', text: text.join('\n') }]);
const rows = Array.from({ length: 41 }, () => [whole(6), whole(6), whole(6)]);
const jobs = kernels.map((kernel) => ({ kernel, rows }));
// Adding zero, because the sign of a zero remainder is not kept.
const unsigned = (results: number[][]) => results.map(([value]) => value + 0);
const expected = kernels.map(({ name }) => unsigned(rows.map((row) => interpret(kernels, name, row))));

test.each([
  ['JavaScript', batchRunner(compileJavaScript)],
  ['SIMD', batchRunner(compileSIMD)],
  ['SIMD with uniforms', batchRunner(compileSIMD, 1)],
])('%s follows random control flow', async (_, runner) => {
  expect(new Set(expected.flat()).size).toBeGreaterThan(200);
  expect((await runner(kernels, jobs)).map(unsigned)).toEqual(expected);
});
