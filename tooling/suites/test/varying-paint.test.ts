// Paint that varies across the picture. Each structure of value is a shader of its own, so the GPU draws few scenes.
import { exportShader } from '@isofield/engines';
import { box, circle, param } from '@isofield/field';
import { abs, add, divide, mix, multiply, progress, step, xOf } from '@isofield/field/animate';
import { fieldNormal, fieldValue } from '@isofield/field/spatial';
import { rasterize, rasterizeAsync } from '@isofield/raster';
import { group, layer, scene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectPicture, uniformValues } from './exports/pictures.ts';
import { alphas, centred, expectPixel } from './paint/images.ts';
import { listOptions, randomVaryingPaint, x } from './paint/varying.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture, largestDifference, premultipliedAt } from './trees/compare.ts';
import { cpuBackends, rasterizeUnpruned } from './trees/cpu-backends.ts';
import { pointOf } from './trees/reference.ts';

const { usual, gpus, unpruned } = createBackends();

/** Its bottom edge is at y = 100. */
const square = box({ size: 200 });
/** From 0 at the left of the square to 1 at its right. */
const across = progress(x, -100, 100);
const blue = (alpha) => [0, 0, alpha, alpha];
const clear = { fill: 'transparent' };

const ROWS = [
  ['a fill', { fill: mix('red', 'blue', across) }, [-50, 0], [191.25, 0, 63.75, 255]],
  ['a channel past its range', { fill: [multiply(x, -1), 0, across, 1] }, [50, 0], [0, 0, 191.25, 255]],
  ['an opacity', { fill: 'blue', opacity: across }, [-60, 0], blue(51)],
  // There it is 16 wide, so its outer side is at y = 108.
  ['a stroke', { ...clear, stroke: { color: 'blue', width: mix(0, 20, across) } }, [60, 108], blue(127.5)],
  [
    'a stroke in pixels',
    { ...clear, stroke: { color: 'blue', width: mix(0, 20, across), units: 'pixels' } },
    [60, 108],
    blue(127.5),
  ],
  [
    'a glow',
    { ...clear, glow: { color: 'blue', radius: mix(0, 80, across), falloff: 1 } },
    [0, 110],
    blue(191.25),
  ],
  [
    'a width with no limit',
    { ...clear, glow: { color: 'blue', radius: multiply(abs(x), 4), falloff: 1 } },
    [100, 200],
    blue(191.25),
  ],
  [
    "the opacity of a shadow, far from the layer's own field",
    { opacity: across, shadow: { color: 'blue', blur: 0, offset: [0, 300] } },
    [-60, 300],
    blue(51),
  ],
  [
    'the shadow of a stroke, which moves with it',
    { stroke: { width: mix(0, 20, across) }, shadow: { color: 'blue', blur: 0, offset: [50, 200] } },
    [110, 308],
    blue(127.5),
  ],
  ['a distance view', { fill: { type: 'distance', edge: [0, 0, across, 1] } }, [0, 100], [0, 0, 127.5, 255]],
  [
    'the value of a field',
    { fill: 'blue', opacity: divide(fieldValue(circle({ radius: 10 })), 100) },
    [30, 40],
    blue(102),
  ],
  [
    'the normal of a field',
    { fill: [0, 0, xOf(fieldNormal(circle({ radius: 10 }))), 1] },
    [30, 40],
    [0, 0, 153, 255],
  ],
].map(([name, options, ...rest]) => [name, layer(square, options), ...rest]);

const faded = (options) => group([layer(square, { fill: 'blue' })], { opacity: across, ...options });
ROWS.push(
  [
    "a group's opacity, in its own coordinates",
    faded({ scale: 2, rotation: Math.PI / 2 }),
    [0, -120],
    blue(51),
  ],
  ['one such group in another', group([faded({ center: [60, 0] })], { opacity: across }), [0, 0], blue(25.5)],
  ['a blurred group', faded({ blur: 5 }), [60, 100], blue(102)],
  [
    "a field's value in a scaled group",
    group([layer(square, { fill: 'blue', opacity: divide(fieldValue(circle({ radius: 10 })), 100) })], {
      scale: 2,
    }),
    [60, 80],
    blue(102),
  ],
);

describe('worked by hand', () => {
  // One scene, with a row of it every 1,000 units.
  const drawing = scene(
    ROWS.flatMap(([name, one], row) =>
      /distance/.test(name) ? [] : group([one], { center: [0, 1000 * row] }),
    ),
  );
  describe.each(Object.entries(usual))('on the %s', (_, backend) => {
    test.each(ROWS.map((own, row) => [...own, row]))('%s', (name, one, [px, py], color, row) =>
      /distance/.test(name)
        ? expectPixel(backend, one, [px, py], color)
        : expectPixel(backend, drawing, [px, py + 1000 * row], color),
    );
  });
});

describe('each option', () => {
  const options = listOptions();
  const viewport = centred(64);
  const typical = ({ holds, default: given, max }) =>
    holds === 'number' ? (max === 1 ? 0.6 : given + 3) : holds === 'numbers' ? 1 : '#c36c';
  /** It is `value` all over the view, and something else far to the right. */
  const disguised = (value) => mix(value, typeof value === 'number' ? 0 : 'lime', step(1000, x));

  test.each(options.filter(({ info }) => info.varies))(
    '$name draws as a fixed one where it is constant',
    ({ info, draw }) => {
      const fixed = rasterize(draw(typical(info)), viewport);
      expectSamePicture(rasterize(draw(disguised(typical(info))), viewport), fixed, 1);
      const other = rasterize(draw(typeof typical(info) === 'number' ? 0 : 'lime'), viewport);
      expect(largestDifference(other, fixed).difference, 'the option shows').toBeGreaterThan(8);
    },
  );

  test('that may vary draws so on the GPU and in an export', async () => {
    const varying = options.filter(({ name, info }) => info.varies && !/distance/.test(name));
    const sheet = (some, change) =>
      scene(
        some.map(({ info, draw }, at) =>
          group([draw(change(typical(info)))], {
            center: [48 * (at % 6) + 24, 48 * Math.floor(at / 6) + 24],
          }),
        ),
      );
    const view = { width: 144, height: 120, bounds: [0, 0, 288, 240] };
    const same = (value) => value;
    const fixed = rasterize(sheet(varying, same), view);
    expectSamePicture(await usual.gpu.toImage(sheet(varying, disguised), view), fixed, 2);
    // An export can't read the layers below.
    const exported = varying.filter(({ name }) => !/backdrop/.test(name));
    expectPicture(await drawExport(sheet(exported, disguised), view), sheet(exported, same), view);
  });

  test.each(options.filter(({ info }) => !info.varies))(
    '$name says that it cannot vary',
    ({ name, draw }) => {
      const last = name.split(/[ .]/).at(-1);
      expect(() => draw(across)).toThrow(new RegExp(`${last}(\\[\\d\\])? can't vary across the picture`));
    },
  );
});

describe('an edge whose width varies steeply', () => {
  // Its bottom edge is at y = 0, and the paint reaches 8 + 3x below that.
  const floor = box({ center: [0, -50], size: 100 });
  const reach = add(8, multiply(x, 3));
  const viewport = { width: 4, height: 12, bounds: [-2, 2.3, 2, 14.3] };
  const PAINTS = {
    stroke: { stroke: { width: reach, align: 'outside' } },
    'stroke in pixels': { stroke: { width: reach, align: 'outside', units: 'pixels' } },
    shadow: { shadow: { color: 'black', blur: 0, spread: reach } },
  };

  /** The share of a pixel that is above that line, by counting. */
  function areaAt(pixel) {
    const [left, top] = [(pixel % 4) - 2, Math.floor(pixel / 4) + 2.3];
    let inside = 0;
    for (let at = 0; at < 10_000; at++)
      inside += Number(top + (Math.floor(at / 100) + 0.5) / 100 < 8 + 3 * (left + ((at % 100) + 0.5) / 100));
    return inside / 10_000;
  }

  test.each(Object.entries(PAINTS))('covers its true area in a %s', (_, paint) => {
    const errors = alphas(rasterize(layer(floor, paint), viewport)).map((alpha, at) =>
      Math.abs(alpha - 255 * areaAt(at)),
    );
    expect(Math.max(...errors)).toBeLessThan(1.5);
  });
});

test('glass shows paint that varies, and fades by it', async () => {
  const below = layer(square, { fill: [across, 0, 0, 1] });
  const pane = (options) => layer(box({ size: 150 }), { fill: 'blue', backdrop: { blur: 2 }, ...options });
  for (const glass of [pane({ opacity: across }), group([pane({})], { opacity: across })])
    for (const backend of [usual.gpu, usual['cpu (WebAssembly)']])
      await expectPixel(backend, scene([below, glass]), [-50, 0], [47.8, 0, 63.75, 255]);
});

test('a parameter moves the reach of a width, on workers too', async () => {
  const radius = multiply(param('reach', 1), across);
  const drawing = layer(square, { ...clear, glow: { color: 'blue', radius, falloff: 1 } });
  for (const reach of [1, 400]) {
    const viewport = { width: 512, height: 512, bounds: [-255.5, -255.5, 256.5, 256.5], params: { reach } };
    const image = await rasterizeAsync(drawing, viewport, { workers: 1 });
    // The point (0, 150).
    expect(premultipliedAt(image, 405 * 512 + 255)).toEqual(blue(reach === 1 ? 0 : 191));
  }
});

async function drawExport(drawing, viewport) {
  const exported = exportShader(drawing, { target: 'wgsl', bounds: viewport.bounds });
  const floats = Object.values(uniformValues(exported, viewport.params)).flat();
  const [pixels] = await drawOnDawn(Object.values(exported.files)[0], viewport, [[...floats, 0]]);
  return pixels;
}

describe('random paint', () => {
  const cases = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? 12) }, (_, seed) =>
    randomVaryingPaint(seed),
  );

  test.each(cases)(
    'seed $seed is the same once pruned, and has at each point the colour of fixed paint',
    async ({ seed, drawing, fixedAt, viewport }) => {
      const whole = rasterizeUnpruned(drawing, viewport);
      for (const [name, backend] of Object.entries(cpuBackends).slice(0, seed % 4 === 0 ? 2 : 1))
        expectSamePicture(await backend.toImage(drawing, viewport), whole, 1, name);
      for (let pixel = 0; pixel < whole.width * whole.height; pixel += 37) {
        const [px, py] = pointOf(viewport, pixel % whole.width, Math.floor(pixel / whole.width));
        // Close up, since an edge whose width varies is antialiased by another slope.
        const dot = { width: 1, height: 1, bounds: [px - 0.001, py - 0.001, px + 0.001, py + 0.001] };
        const actual = rasterize(drawing, { ...dot, params: viewport.params });
        expectSamePicture(actual, rasterize(fixedAt([px, py]), dot), 1, `at (${px}, ${py})`);
      }
    },
  );

  test.each(cases.slice(0, cases.length / 6))(
    'seed $seed is the same on the GPU and in an export',
    async ({ drawing, viewport }) => {
      const whole = await unpruned.toImage(drawing, viewport);
      for (const [name, gpu] of Object.entries(gpus))
        expectSamePicture(await gpu.toImage(drawing, viewport), whole, 1, name);
      expectSamePicture(rasterize(drawing, viewport), whole, 2, 'cpu');
      expectPicture(await drawExport(drawing, viewport), drawing, viewport);
    },
  );
});
