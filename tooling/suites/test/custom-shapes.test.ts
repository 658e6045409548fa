// Users' own shapes on every back end, against the same source run as JavaScript.
import { readFileSync } from 'node:fs';
import { compileKernel } from '@isofield/compiler';
import { circle, evaluate, instances, param, scale, smoothUnion, union } from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { sharedDevice } from '@isofield/harness';
import { rasterize, rasterizeAsync, sample, samplePoints } from '@isofield/raster';
import { createTunedRenderer, PipelineCache } from '@isofield/renderer/internal';
import { parseScene, scene, stringifyScene } from '@isofield/scene';
import { toWGSL } from '@isofield/wgsl';
import { describe, expect, test } from 'vitest';
import { shapeKernel } from './custom/awkward.ts';
import { flower } from './custom/flower.ts';
import { prepareCompute } from './kernels/compute.ts';
import { largestDifference } from './trees/compare.ts';
import { cpuBackends } from './trees/cpu-backends.ts';

const compileFile = (name) =>
  compileKernel(readFileSync(new URL(`custom/${name}.ts`, import.meta.url), 'utf8'));
const define = (source, declaration = {}) =>
  defineShape(compileKernel(source), { name: 'circle', ...declaration });

const flowers = defineShape(compileFile('flower'), { options: { depth: 5, petals: 5 } });
const awkward = defineShape(compileFile('awkward'), { options: { size: [5, 9] }, lipschitz: 1 });
// All four are named after a built-in shape, and their functions have one name too.
const steep = define('(x, y, r) => 40 * (hypot(x, y) - r)', { lipschitz: 40, boundingRadius: 'r' });
const undeclared = define('(x, y, r) => x * x + y * y - r * r');
const singular = define('(x, y, r) => (x * x + y * y) / hypot(x, y) - r', { exact: true });
const nowhere = define('(x, y) => Math.sqrt(-1 - x * x - y * y)');

const centers = [-20, 20, 20, 21];
const field = union([
  nowhere(),
  flowers({ radius: param('radius', 10), center: [-14, -12], rotation: 0.5 }),
  scale(awkward({ center: [30, -40] }), 0.5),
  instances(steep, { center: Float32Array.from(centers), r: 3 }),
  undeclared({ r: 2.5, center: [3, 25] }),
  singular({ r: 4, center: [0.5, 4.5] }),
]);
const params = { radius: 8 };

function expected(x, y) {
  const [cos, sin, dx, dy] = [Math.cos(0.5), Math.sin(0.5), x + 14, y + 12];
  const dots = [0, 2].map((at) => Math.hypot(x - centers[at], y - centers[at + 1]) - 3);
  return Math.min(
    flower(dx * cos + dy * sin, dy * cos - dx * sin, 8, 5, 5),
    shapeKernel(2 * x - 30, 2 * y + 40, 5, 9) / 2,
    ...dots.map((distance) => Math.max(40 * distance, distance)),
    (x - 3) ** 2 + (y - 25) ** 2 - 2.5 ** 2,
    Math.hypot(x - 0.5, y - 4.5) - 4,
  );
}

const viewport = { width: 64, height: 64, bounds: [-32, -32, 32, 32], params };
const points = Array.from({ length: 64 * 64 }, (_, at) => [(at % 64) - 31.5, (at >> 6) - 31.5]);
const largestError = (values) =>
  Math.max(...points.map(([x, y], at) => Math.abs(values[at] - expected(x, y))));

const device = await sharedDevice();
const gpu = createTunedRenderer(device, { tileSizes: [32, 8], unbinnedLeaves: 0 });

test('evaluate gives the values of the source, also after saving and opening', () => {
  for (const each of [field, parseScene(stringifyScene(field)).layers[0].field]) {
    // The one point where `singular` is 0/0 is evaluated a little aside.
    expect(largestError(points.map(([x, y]) => evaluate(each, x, y, params)))).toBeLessThan(1e-8);
  }
});

describe.each(Object.entries({ gpu, ...cpuBackends }))('%s', (_, backend) => {
  test('samples the values of the source', async () => {
    expect(largestError((await backend.sample(field, viewport)).data)).toBeLessThan(1e-3);
  });

  test('covers edges as it does those of a built-in shape, however steep the kernel', async () => {
    const view = { ...viewport, params: {} };
    // The last centre, where that shape is 0/0, is the centre of a tile too.
    const places = [
      [-20, 20],
      [3.3, 25],
      [16, -16],
    ];
    const shapes = [
      define('(x, y, r) => 40 * (hypot(x, y) - r)', { lipschitz: 40 }),
      define('(x, y, r) => 900 * (hypot(x, y) - r)'),
      singular,
    ];
    const layers = shapes.map((shape, at) => union([nowhere(), shape({ center: places[at], r: 6 })]));
    const image = await backend.toImage(scene(layers), view);
    const plain = rasterize(union(places.map((center) => circle({ center, radius: 6 }))), view);
    expect(largestDifference(image, plain).difference).toBeLessThanOrEqual(1);
  });
});

test('workers draw what one thread does', async () => {
  const large = { ...viewport, width: 520, height: 64 };
  const blended = smoothUnion([field, circle({ radius: 3, color: 'red' })], 4);
  const image = await rasterizeAsync(blended, large, { workers: 2 });
  expect(largestDifference(image, rasterize(blended, large)).difference).toBe(0);
});

test('on the CPU, the gradient on a crease is that of one side', () => {
  const line = define('(x, y) => Math.abs(x - y)', { lipschitz: 1.5 });
  const { gradients } = samplePoints(line(), Float32Array.of(3, 3), { gradients: true });
  expect(gradients[0]).toBeCloseTo(1, 4);
  expect(gradients[1]).toBeCloseTo(-1, 4);
});

test('toWGSL gives the values of the source, and two results share a module', async () => {
  const [first, second] = [toWGSL(field, { name: 'shape' }), toWGSL(steep({ r: 1 }), { name: 'other' })];
  const run = await prepareCompute(
    first.code + second.code,
    'result.x = shape(vec2f(input(0), input(1))); result.y = other(vec2f(3.0, 4.0));',
    first.bindings.map((entry) => ({ ...entry, visibility: 4 })),
  );
  const results = await run(points, first.pack(params));
  // WGSL lets `cos` be off by 2⁻¹¹, which the flower's depth of 5 multiplies.
  expect(largestError(results.map(([value]) => value))).toBeLessThan(5 * 2 ** -11 + 1e-3);
  expect(results[0][1]).toBeCloseTo(160, 3);
});

test('editing a kernel again and again leaves the shaders the same size', async () => {
  const sizes = [];
  const counting = {
    createShaderModule: ({ code }) => sizes.push(code.length),
    pushErrorScope() {},
    popErrorScope: async () => null,
    createBindGroupLayout() {},
    createPipelineLayout() {},
    async createComputePipelineAsync() {},
  };
  const cache = new PipelineCache(counting);
  const compile = async (drawing) =>
    (await cache.start(drawing, 'rgba8unorm', { isBinned: true, isDeep: true })).ready;
  const edit = (radius) => scene([define(`(x, y) => hypot(x, y) - ${radius}`)()]);
  const scenes = Array.from({ length: 30 }, (_, index) => edit(10 + index));
  await compile(scenes[0]);
  const largest = Math.max(...sizes);
  for (const each of scenes) expect((await compile(each)).kernels).toHaveLength(1);
  expect(Math.max(...sizes)).toBe(largest);

  // Neither a recent scene nor the latest kernel defined anew compiles anything.
  const compiled = sizes.length;
  for (const each of [scenes[27], edit(39)]) await compile(each);
  expect(sizes).toHaveLength(compiled);

  const tooMany = scene([
    union(Array.from({ length: 1023 }, () => defineShape(nowhere.definition.declaration.kernel)())),
  ]);
  await expect(compile(tooMany)).rejects.toThrow("past the renderer's limit of 1023");
});

describe('compiled for the CPU', () => {
  const view = { width: 21, height: 21, bounds: [-10.5, -10.5, 10.5, 10.5] };

  test("an exponential smooth minimum keeps its values past an f32's range", () => {
    const source =
      '(x, y) => -Math.log(Math.exp(-32 * (hypot(x - 2, y) - 5)) + Math.exp(-32 * (hypot(x + 2, y) - 5))) / 32';
    const field = defineShape(compileKernel(source))();
    const { data } = sample(field, view);
    for (const [x, y] of [
      [-10, -10],
      [2, 0],
      [7, 0],
    ])
      expect(data[21 * (y + 10) + x + 10]).toBeCloseTo(evaluate(field, x, y), 3);
  });

  test('a pixel right on a kink has the slope of one side', () => {
    const source = `(x, y) => {
      const u = Math.abs(x) - 4, v = Math.abs(y) - 3;
      return hypot(Math.max(u, 0), Math.max(v, 0)) + Math.min(Math.max(u, v), 0) - 0.3;
    }`;
    const { data } = rasterize(defineShape(compileKernel(source))(), view);
    expect(data[4 * (21 * 10 + 14) + 3]).toBe(Math.round(0.8 * 255));
  });
});
