// Limits hold at the present values of parameters, whichever way a field comes in.
import { bakeSDF } from '@isofield/bake';
import { contour } from '@isofield/contour';
import { exportShader } from '@isofield/engines';
import * as f from '@isofield/field';
import { add, multiply, time } from '@isofield/field/animate';
import { rasterize, sample, samplePoints } from '@isofield/raster';
import { parseScene, scene, stringifyScene } from '@isofield/scene';
import { toWGSL } from '@isofield/wgsl';
import { describe, expect, test } from 'vitest';
import { createBackends } from './trees/backends.ts';

const { usual } = createBackends();
const bounds = [-50, -50, 50, 50];
const view = (params) => ({ width: 8, height: 8, bounds, params });
const nest = (levels, start, step) =>
  Array.from({ length: levels }).reduce((field, _, at) => step(field, at), start);
const dot = f.circle({ center: [9, 0], radius: 1 });

const DRAWN = {
  rasterize: (field, params) => rasterize(field, view(params)),
  sample: (field, params) => sample(field, view(params)),
  'the GPU': (field, params) => usual.gpu.toImage(field, view(params)),
  contour: (field, params) => contour(field, { tolerance: 0.5, bounds, params }),
  bakeSDF: (field, params) => bakeSDF(field, { width: 8, height: 8, bounds, params }),
  exportShader: (field, fixed) => exportShader(field, { target: 'glsl', bounds, fixed }),
};

const ENTRIES = {
  ...DRAWN,
  evaluate: (field, params) => f.evaluate(field, 0, 20, params),
  bounds: (field, params) => f.bounds(field, { params }),
  raycast: (field, params) => f.raycast(field, { origin: [0, 20], direction: [1, 0] }, params),
  samplePoints: (field, params) => samplePoints(field, new Float32Array(2), { params }),
};

describe.each(Object.entries(ENTRIES))('%s', (_, enter) => {
  test('refuses copies that grow with time', async () => {
    const count = add(2, multiply(100, time));
    const field = nest(3, dot, (inner) => f.repeatPolar(inner, { count }));
    await expect(async () => enter(field, { time: 10 })).rejects.toThrow(/past the limit of 2000000/);
    await enter(field, { time: 0 });
  });

  test('refuses a repeat that a parameter has crowded, and drops no copy', async () => {
    const line = f.segment({ from: [0, 0], to: f.param('to', [10, 10]), width: 1 });
    const field = f.repeat(line, { spacing: [5, 0] });
    await expect(async () => enter(field, { to: [200, 200] })).rejects.toThrow(RangeError);
    await enter(field, { to: [30, 30] });
  });
});

test.each(Object.entries(DRAWN))('%s refuses seven nested normalize', async (_, enter) => {
  await expect(async () => enter(nest(7, dot, f.normalize))).rejects.toThrow(
    /normalize is nested past the limit/,
  );
});

test('the values for a WGSL function are held to the limits too', () => {
  const line = f.segment({ from: [0, 0], to: f.param('to', [10, 10]), width: 1 });
  const { pack } = toWGSL(f.union([f.repeat(line, { spacing: [5, 0] })]), { name: 'row' });
  expect(() => pack({ to: [200, 200] })).toThrow(/limit of 16 overlapping copies/);
});

test.each([100, 300, 500, 1000])('%d levels of operators export, or name a limit', (levels) => {
  const steps = [
    (field, at) => [f.union, f.intersect][at % 2]([field, f.translate(dot, [at, 0])]),
    (field, at) =>
      [f.union, f.intersect][at % 2]([f.circle({ radius: at, color: at % 3 ? 'red' : 'blue' }), field]),
    (field, at) => [f.rotate, f.round][at % 2](field, 1),
  ];
  for (const step of steps) {
    let outcome;
    try {
      outcome = Object.keys(DRAWN.exportShader(nest(levels - 1, dot, step)).files).length > 0 && 'a shader';
    } catch (error) {
      outcome = error.message;
    }
    expect(outcome).toMatch(/^a shader$|^exportShader: the scene is past the limit of/);
  }
});

test('a file of many outlines that are each within the limits is refused as a whole', () => {
  const star = (turn) =>
    Array.from({ length: 401 }, (_, at) =>
      [Math.cos, Math.sin].map((part) => 50 * part(turn + (400 * Math.PI * at) / 401)),
    );
  const file = JSON.parse(stringifyScene(scene([f.polygon({ points: star(0), fillRule: 'evenodd' })])));
  file.layers = Array.from({ length: 12 }, (_, at) => ({ ...file.layers[0], points: star(at) }));
  expect(() => parseScene(JSON.stringify(file))).toThrow(/limit of \d+ steps of work/);
});
