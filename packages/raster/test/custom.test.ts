import { compileKernel } from '@isofield/compiler';
import { circle, evaluate } from '@isofield/field';
import { defineShape } from '@isofield/field/custom';
import { layer, scene } from '@isofield/scene';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { rasterize, sample, samplePoints } from '../src/index.ts';
import { machineFor } from '../src/machine/machine.ts';
import { tileCosts } from '../src/tiles/costs.ts';
import { IMAGE, planJob } from '../src/tiles/jobs.ts';
import { serve } from '../src/workers/worker.ts';

const define = (source) => defineShape(compileKernel(source), { name: 'own' });
const disc = () => define('(x, y, radius) => hypot(x, y) - radius');
const viewport = { width: 16, height: 16, bounds: [-8, -8, 8, 8] };

// The built-in modules are loaded first, so that only a user's are counted.
beforeAll(() => machineFor('wasm').node('shape constant'));
afterEach(() => vi.unstubAllGlobals());

/** Gives the sizes of the modules that are compiled from now on. Like a browser's main thread, it refuses those past a limit. */
function watchModules(limit = Infinity) {
  const sizes = [];
  class Module extends WebAssembly.Module {
    constructor(bytes) {
      if (bytes.length > limit) throw new RangeError('WebAssembly.Module is disallowed on the main thread');
      super(bytes);
      sizes.push(bytes.length);
    }
  }
  vi.stubGlobal('WebAssembly', Object.create(WebAssembly, { Module: { value: Module } }));
  return sizes;
}

describe.each(['wasm', 'javascript'])('in %s', (backend) => {
  const at = (source, ...point) => {
    const field = define(source)();
    const { values, gradients } = samplePoints(field, point, { backend, gradients: true });
    expect(samplePoints(field, point, { backend }).values).toEqual(values);
    return [values[0], ...gradients];
  };

  test('the gradient is the derivative', () => {
    const wanted = [3 * Math.sin(2) + 9, Math.sin(2) + 6, 3 * Math.cos(2)];
    for (const [index, found] of at('(x, y) => x * Math.sin(y) + x * x', 3, 2).entries())
      expect(found).toBeCloseTo(wanted[index], 5);
  });

  test('a 0/0 at one point is taken a little aside', () => {
    const [value, slopeX] = at('(x, y) => (x * x + y * y) / hypot(x, y) - 4', 0, 0);
    expect(value).toBeCloseTo(-4, 6);
    expect(slopeX).toBeCloseTo(1 / Math.hypot(1, 0.4), 3);
  });

  test.each([
    'Math.sqrt(x)',
    'Math.min(y, Math.sqrt(x))',
    'Math.max(y, Math.sqrt(x))',
    'Math.asin(x)',
    'Math.acos(x)',
    'Math.atan(Math.sqrt(x))',
    'Math.atan2(Math.sqrt(x), y)',
    'Math.atan2(y, Math.sqrt(x))',
  ])('where %s has no value, there is nothing', (expression) => {
    expect(at(`(x, y) => ${expression}`, -2, 1)).toEqual([Math.fround(1e18), 0, 0]);
  });

  test.each([1, -1])('an infinity of sign %i is held within the limit', (sign) => {
    expect(at('(x, y) => y / (x - x)', 2, sign)).toEqual([Math.fround(sign * 1e18), 0, 0]);
  });
});

test('a shape is compiled once, and its derivative only when that is needed', () => {
  const [shape, modules] = [disc(), watchModules()];
  sample(shape({ radius: 3 }), viewport);
  expect(modules).toHaveLength(1);
  for (const radius of [4, 5]) rasterize(shape({ radius }), viewport);
  expect(modules).toHaveLength(2);
});

test('a worker compiles a shape once for many frames', () => {
  const [shape, modules] = [disc(), watchModules()];
  const handle = serve({ postMessage() {} });
  for (const radius of [3, 4, 5]) {
    const { job } = planJob('test', IMAGE, shape({ radius }), viewport, undefined);
    handle(structuredClone({ job, backend: 'wasm' }));
    handle({ block: { left: 0, top: 0, width: 16, height: 16 }, pixels: new Int32Array(256 * 256) });
    handle(null);
  }
  expect(modules).toHaveLength(2);
});

test('a shape is still drawn if its module is refused', () => {
  const compiled = rasterize(disc()({ radius: 5 }), viewport);
  const modules = watchModules(100);
  const { data } = rasterize(disc()({ radius: 5 }), viewport);
  expect(modules).toEqual([]);
  expect(Math.max(...data.map((byte, at) => Math.abs(byte - compiled.data[at])))).toBeLessThanOrEqual(1);
});

test('a chain of thousands of operations is compiled', () => {
  const line = `d = ${'Math.abs('.repeat(30)}d - 1${')'.repeat(30)};`;
  const field = define(`function chain(x: number, y: number) { let d = x; ${line.repeat(130)} return d; }`)();
  const modules = watchModules();
  expect(samplePoints(field, [200.5, 0]).values[0]).toBe(evaluate(field, 200.5, 0));
  expect(modules).toHaveLength(1);
});

test('a clip that cannot be pruned is still left out where its layer paints nothing', () => {
  const clip = define('(x, y) => Math.sin(x)')();
  const dots = [8, 40].map((x) => layer(circle({ center: [x, 8], radius: 3 }), { clip }));
  const { data } = tileCosts(scene(dots), { width: 64, height: 16, bounds: [0, 0, 64, 16] });
  expect([...data]).toEqual([2, 0, 2, 0]);
});
