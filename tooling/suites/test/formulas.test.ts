// Formulas in the renderers: their edges, their pruning, and their limits. Each structure has shaders of its own.
import { compileKernel } from '@isofield/compiler';
import { exportShader } from '@isofield/engines';
import { circle, instances, param, translate, union } from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { defineShape } from '@isofield/field/custom';
import { displace, fieldValue, formula, gradientNoise, position, warp } from '@isofield/field/spatial';
import { sharedDevice } from '@isofield/harness';
import { seededRandom } from '@isofield/harness/random';
import { rasterize } from '@isofield/raster';
import { layer, scene } from '@isofield/scene';
import { afterEach, expect, test, vi } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { differences } from './exports/pictures.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture, expectValues } from './trees/compare.ts';

const { abs, add, divide, length, max, min, mix, multiply, negate, sin, subtract, xOf, yOf } = animate;
const [x, y] = [xOf(position), yOf(position)];

const device = await sharedDevice();
const { usual, gpus, unpruned } = createBackends();
const { gpu } = usual;
const square = (side) => ({ width: side, height: side, bounds: [0, 0, side, side] });
const alphasOf = ({ data }) => [...data.filter((_, at) => at % 4 === 3)];

afterEach(() => vi.restoreAllMocks());

function squaredDistance([centerX, centerY]) {
  const [across, down] = [subtract(x, centerX), subtract(y, centerY)];
  return add(multiply(across, across), multiply(down, down));
}

/** A disc, with no bound on its slope. */
const disc = (center, radius, factor = 1) => multiply(subtract(squaredDistance(center), radius ** 2), factor);

/** Points in rows and columns, `spacing` apart. */
const lattice = (count, spacing) =>
  Array.from({ length: count ** 2 }, (_, at) =>
    [at % count, Math.floor(at / count)].map((place) => (place + 0.5) * spacing),
  );

test('an edge is antialiased however steep or shallow, and new constants compile nothing', async () => {
  const [center, radius] = [[16.3, 15.6], 13];
  const expected = rasterize(circle({ center, radius }), square(32));
  await gpu.toImage(formula(disc([3, 4], 5, 6)), square(32));
  const compile = vi.spyOn(device, 'createShaderModule');
  // A tangent to the square of a distance misses the edge by up to 0.5² / (2 · 13) of a pixel.
  for (const factor of [1e-6, 0.04, 1e6])
    expectSamePicture(await gpu.toImage(formula(disc(center, radius, factor)), square(32)), expected, 3);
  expect(compile).not.toHaveBeenCalled();
});

test('a pole leaves no hole, and a gap thinner than a pixel keeps its share, on every back end', async () => {
  const ball = subtract(1, divide(25, squaredDistance([8.3, 8.6])));
  const slit = max(subtract(16, y), subtract(0.1, abs(subtract(x, 8.7))));
  const drawing = scene([formula(ball), formula(slit)]);
  const image = await unpruned.toImage(drawing, square(32));
  const alphaAt = (column, row) => alphasOf(image)[32 * row + column];
  expect(lattice(4, 1).map((point) => alphaAt(point[0] + 5.5, point[1] + 5.5))).toEqual(Array(16).fill(255));
  expect([7, 8, 9].map((column) => alphaAt(column, 24))).toEqual([255, 204, 255]);
  for (const [name, backend] of Object.entries(usual))
    expectSamePicture(await backend.toImage(drawing, square(32)), image, 1, name);
  const { files } = exportShader(drawing, { target: 'wgsl', bounds: square(32).bounds });
  const [pixels] = await drawOnDawn(Object.values(files)[0], square(32), [[0]]);
  expect(differences(pixels, image)[0]).toBeLessThanOrEqual(2);
});

test('a pole across which the sign changes is the same edge on every back end', async () => {
  const field = formula(divide(30, add(x, multiply(y, 0.3), -12.13)));
  const image = rasterize(field, square(16));
  expect(new Set(alphasOf(image)).size).toBeGreaterThan(4);
  for (const [name, backend] of Object.entries(usual))
    expectSamePicture(await backend.toImage(field, square(16)), image, 1, name);
  const { files } = exportShader(field, { target: 'wgsl', bounds: square(16).bounds });
  const [pixels] = await drawOnDawn(Object.values(files)[0], square(16), [[0]]);
  expect(differences(pixels, image)[0]).toBeLessThanOrEqual(2);
});

/** Draws a scene, and reads the length of each 8 × 8 tile's list out of the renderer's own buffer. */
async function listLengths(drawing, side) {
  const create = device.createBuffer.bind(device);
  let tiles: GPUBuffer;
  vi.spyOn(device, 'createBuffer').mockImplementation((descriptor) => {
    if (descriptor.label !== 'isofield tiles') return create(descriptor);
    tiles = create({ ...descriptor, usage: descriptor.usage | GPUBufferUsage.COPY_SRC });
    vi.spyOn(tiles, 'destroy').mockReturnValue();
    return tiles;
  });
  const image = await gpu.toImage(drawing, square(side));
  const size = 8 * (side / 8) ** 2;
  const copy = create({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(tiles, 0, copy, 0, size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(GPUMapMode.READ);
  const words = new Uint32Array(copy.getMappedRange());
  const lengths = Array.from({ length: size / 8 }, (_, at) => words[2 * at + 1] - words[2 * at]);
  vi.restoreAllMocks();
  for (const buffer of [tiles, copy]) buffer.destroy();
  return { image, lengths };
}

const centers = lattice(6, 32).map(([left, top]) => [left + 4, top + 4]);
const undeclared = defineShape(compileKernel('(x, y, r) => x * x + y * y - r * r'));

test.each([
  ['a formula', formula(min(...centers.map((center) => disc(center, 2))))],
  ['layers of formulas', scene(centers.map((center) => formula(disc(center, 2))))],
  ["users' shapes", union([instances(undeclared, { center: Float32Array.from(centers.flat()), r: 2 })])],
])('with nothing declared, each tile of %s keeps only what is near', async (_, drawing) => {
  const { image, lengths } = await listLengths(drawing, 192);
  // Each disc lies in the middle of one tile, and the tiles beside that one reach to within 2.4 of its centre.
  expect(lengths.filter((entries) => entries > 0)).toEqual(Array(36).fill(1));
  expectSamePicture(image, rasterize(drawing, square(192)));
});

test('a long list is drawn the same under a warp, or beside paint, that reads a field', async () => {
  const dots = union([instances(circle, { center: Float32Array.from(lattice(7, 6).flat()), radius: 2 })]);
  const ripple = sin(divide(fieldValue(circle({ center: [24, 24], radius: 5 })), 3));
  const drawing = scene([
    layer(translate(dots, [3, 3]), { fill: mix('teal', 'gold', ripple) }),
    warp(dots, add(position, [multiply(ripple, 9), 0])),
  ]);
  const whole = await unpruned.toImage(drawing, square(64));
  expectSamePicture(rasterize(drawing, square(64)), whole, 2);
  for (const [name, backend] of Object.entries(gpus))
    expectSamePicture(await backend.toImage(drawing, square(64)), whole, 1, name);
});

test('a formula of 20,000 parts is drawn, with `min` and `max` 1,000 deep', async () => {
  const random = seededRandom(1);
  const wave = () => multiply(sin(add(multiply(x, random()), multiply(y, random()), random())), 0.2);
  let value = subtract(x, 8);
  for (let depth = 0; depth < 1000; depth++) {
    const dot = add(subtract(length(subtract(position, [16 * random(), 16 * random()])), 2), wave(), wave());
    const part = add(multiply(dot, 1 + random()), multiply(x, 0.01 * random()), multiply(y, 0.01 * random()));
    value = depth % 2 ? min(value, part) : max(value, negate(part));
  }
  const field = formula(value);
  expectValues(await gpu.sample(field, square(16)), field, square(16));
});

/** Small figures, each of another structure, which use operators, kernels, a parameter and a field. */
function unlikeFigures(count, side) {
  const random = seededRandom(count);
  const bumps = [
    (value) => sin(multiply(value, 1 + random())),
    (value) => abs(subtract(value, random())),
    (value) => sin(multiply(value, value)),
    (value) => sin(add(value, x)),
    (value) => mix(value, sin(y), param('share', 0.5)),
    (value) => multiply(value, gradientNoise({ size: 5 })),
    (value) => sin(add(value, fieldValue(circle({ radius: 3 })))),
  ];
  const figures = Array.from({ length: count }, (_, index) => {
    const digits = [...(index + 7 ** 4).toString(7)].slice(1);
    const bump = digits.reduce((value, digit) => bumps[digit](value), sin(multiply(y, 0.7)));
    const radius = length(subtract(position, [side * random(), side * random()]));
    return add(subtract(radius, (0.3 * side) / Math.sqrt(count)), multiply(bump, 0.4));
  });
  return formula(min(...figures));
}

test('formulas of many structures are interpreted, and draw as on the CPU', async () => {
  const viewport = { ...square(48), params: { share: 0.2 } };
  const field = unlikeFigures(60, 48);
  const whole = await unpruned.toImage(field, viewport);
  expectSamePicture(whole, rasterize(field, viewport), 2);
  for (const [name, tuned] of Object.entries(gpus))
    expectSamePicture(await tuned.toImage(field, viewport), whole, 1, name);
  expectValues(await gpu.sample(field, viewport), field, viewport);

  // More structures than a shader could hold, and none needs a new one.
  const compile = vi.spyOn(device, 'createComputePipelineAsync');
  const many = unlikeFigures(1500, 48);
  expectValues(await gpu.sample(many, { ...viewport, ...square(8) }), many, { ...viewport, ...square(8) });
  expect(compile).not.toHaveBeenCalled();
});

test('a sum of thousands of terms is interpreted', async () => {
  const random = seededRandom(2);
  const pull = () => divide(0.01, add(squaredDistance([16 * random(), 16 * random()]), 1));
  const field = formula(subtract(0.5, add(...Array.from({ length: 2000 }, pull))));
  expectValues(await gpu.sample(field, square(8)), field, square(8));
});

test('fields that read fields nest deeply, and past the limit on warps the error says so', async () => {
  const nested = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, circle({ radius: 9 }));
  const field = nested(300, (inner) => displace(circle({ radius: 5 }), multiply(fieldValue(inner), 0.5)));
  expectValues(await gpu.sample(field, square(8)), field, square(8));
  const push = add(position, [fieldValue(circle({ radius: 5 })), 0]);
  const warped = nested(30, (inner) => warp(inner, push));
  expect(() => rasterize(warped, square(8))).toThrow(
    /warps that read fields are nested past the limit of 22/,
  );
});
