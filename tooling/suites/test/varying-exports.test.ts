// Exported shaders with values that vary across the picture are run, and compared with `rasterize`.
import { exportShader } from '@isofield/engines';
import { box, circle, param, repeat, repeatPolar, scale, twist } from '@isofield/field';
import { add, length, mix, multiply, oscillate, smoothstep, time, xOf } from '@isofield/field/animate';
import {
  cell,
  checkers,
  crispMask,
  displace,
  fractalNoise,
  position,
  random,
  stripes,
  warp,
} from '@isofield/field/spatial';
import { component, layer, scene } from '@isofield/scene';
import { afterAll, expect, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectPicture, uniformValues } from './exports/pictures.ts';
import { openWebGL } from './exports/webgl.ts';
import { randomVaryingScene } from './trees/random-scene.ts';
import { USES } from './trees/random-values.ts';

const webgl = await openWebGL();
afterAll(() => webgl.close());

const VIEW = { width: 96, height: 72, bounds: [-80, -60, 80, 60] };
const mainFile = ({ files }) => Object.values(files)[0];

async function expectExport(drawing, viewport, target = 'glsl') {
  const exported = exportShader(drawing, { target, bounds: viewport.bounds });
  const uniforms = uniformValues(exported, viewport.params);
  const [pixels] =
    target === 'glsl'
      ? await webgl.draw(mainFile(exported), viewport, [{ ...uniforms, uOutput: [0] }])
      : await drawOnDawn(mainFile(exported), viewport, [[...Object.values(uniforms).flat(), 0]]);
  expectPicture(pixels, drawing, viewport);
  return mainFile(exported);
}

test.each(USES.map((use, seed) => [use, seed]))('a random tree with a varying %s', async (_, seed) => {
  const { drawing, viewport } = randomVaryingScene(seed, { leaves: 3, width: 64 });
  await expectExport(drawing, viewport, seed % 2 ? 'glsl' : 'wgsl');
});

test("a pattern in a shape's colour is antialiased through transforms and warps", async () => {
  const tile = (color) => box({ size: 50, color: mix('navy', 'gold', color) });
  const drawing = scene([
    scale(tile(stripes({ spacing: 9, angle: 0.5 })), [3, 0.6]),
    twist(tile(checkers({ size: 7 })), { angle: 1, radius: 40 }),
    warp(tile(crispMask(circle({ radius: 15 }))), add(multiply(position, 1.5), [70, 50])),
  ]);
  await expectExport(drawing, VIEW);
});

test('a grid whose copies follow the time and a parameter keeps all of each copy', async () => {
  const most = param('most', 5, { min: 2, max: 22 });
  const radius = mix(2, most, smoothstep(-1, 1, oscillate(add(time, random(cell)), 1)));
  const dot = circle({ radius, color: mix('teal', 'tomato', random(cell)) });
  for (const params of [{}, { most: 22, time: 0.3 }])
    await expectExport(repeat(dot, { spacing: 24 }), { ...VIEW, params });
});

test('a component has a function for each distinct value that varies', async () => {
  const rough = component('rough', { amount: 0, size: 20 }, ({ amount, size }) =>
    displace(circle({ radius: size }), amount),
  );
  const noise = multiply(fractalNoise({ size: 12 }), 9);
  const code = await expectExport(
    scene([
      layer(rough({ amount: noise, center: [-50, 0] }), { fill: 'teal' }),
      layer(rough({ amount: noise, size: 28 }), { fill: 'gold' }),
      layer(rough({ amount: multiply(length(position), 0.3), center: [50, 0] }), { fill: 'navy' }),
      repeatPolar(rough({ amount: xOf(cell), size: 8, center: [0, -45] }), { count: 5 }),
    ]),
    VIEW,
  );
  expect(code.match(/^float fieldRough\d*\(/gm)).toHaveLength(2);
});

test('a repeated formula that grows without limit is refused', () => {
  const grid = repeat(circle({ radius: mix(2, param('most', 5), random(cell)) }), { spacing: 24 });
  expect(() => exportShader(grid, { target: 'glsl', bounds: VIEW.bounds })).toThrow(
    /without limit as "most" changes/,
  );
});
