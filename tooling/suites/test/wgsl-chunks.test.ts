import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { isFreeWGSLName } from '@isofield/compiler/internal/shaders';
import { primitives } from '@isofield/field/internal/tree';
import * as math from '@isofield/field/math';
import * as wgsl from '@isofield/wgsl';
import { dualKernel, valueKernel } from '@isofield/wgsl/internal';
import { expect, test } from 'vitest';
import { disagreements, trialOf } from './kernels/agreement.ts';
import { compile, prepareCompute } from './kernels/compute.ts';
import { rowsFor } from './kernels/inputs.ts';
import { loadField } from './kernels/library.ts';
import { runWGSL } from './kernels/runners.ts';

const { link, opSmoothSubtract, opSmoothUnion, sdBox, sdRoundedBox } = wgsl;
const chunks = Object.entries(wgsl).filter(([, value]) => typeof value === 'string') as [string, string][];
const fileOf = (name: string) => createRequire(import.meta.url).resolve(`@isofield/wgsl/chunks/${name}.wgsl`);

test.each(chunks)('%s compiles alone, and hides no built-in', async (name, chunk) => {
  await compile(chunk);
  const defined = [...chunk.matchAll(/^fn (\w+)/gm)].map((match) => match[1]);
  expect(defined.at(-1)).toBe(name);
  expect(defined.filter((one) => !isFreeWGSLName(one))).toEqual([]);
});

test('every public kernel is a chunk that gives its values', async () => {
  const field = await loadField();
  const trials = field.kernels
    .filter(({ name }) => name in math)
    .map((kernel) => trialOf(field, { kernel, rows: rowsFor(kernel).slice(0, 30) }));
  expect(chunks.filter(([name]) => !name.startsWith('maskScreen'))).toHaveLength(trials.length);
  const results = await runWGSL(trials, ({ kernel: { name } }) => ({ name, code: wgsl[name] }));
  expect(trials.flatMap((trial, index) => disagreements(trial, results[index]))).toEqual([]);
});

test('the .wgsl files are the same strings', () => {
  expect(readdirSync(dirname(fileOf('sdBox')))).toHaveLength(chunks.length);
  for (const [name, chunk] of chunks) expect(readFileSync(fileOf(name), 'utf8')).toBe(chunk);
});

test("all chunks link together, beside a shader's own constants", async () => {
  const scalar = primitives
    .filter(({ type }) => ['shape', 'blend', 'modifier'].includes(type))
    .flatMap((definition) => [dualKernel(definition).chunk, valueKernel(definition).chunk]);
  await compile(link([...chunks.map(([, chunk]) => chunk), ...scalar, 'const PI = 3; const TINY = 0.1;']));
});

test("a prefix keeps chunks clear of a shader's own functions", async () => {
  const run = await prepareCompute(
    `${link([sdBox, sdRoundedBox, opSmoothSubtract, opSmoothUnion], { prefix: 'iso_' })}
     fn sdBox() -> f32 { return 9.0; }`,
    `result = vec4f(
       iso_sdRoundedBox(vec2f(input(0)), vec2f(50, 10), 9999),
       iso_opSmoothUnion(1, 2, 4),
       iso_opSmoothSubtract(-1, 2, 4),
       sdBox(),
     );`,
  );
  expect(await run([[0]])).toEqual([[-10, 0.4375, -0.4375, 9]]);
});

test('coverage compiles inside a per-pixel branch', async () => {
  await compile(`${wgsl.edgeCoverage}
    @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
      if (at.x > 4.0) { return vec4f(edgeCoverage(at.y, vec2f(0.0, 1.0))); }
      return vec4f();
    }`);
});
