import { box, circle, evaluate, instances, intersect, param, smoothSubtract, union } from '@isofield/field';
import { Node } from '@isofield/field/internal/tree';
import { layer, scene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { rasterize, sample } from '../src/index.ts';
import { BACKENDS, blobs, largestGap, packed, view } from './scenes.ts';

function errorOf({ data, width }, field, step) {
  const pixels = Array.from({ length: Math.ceil(data.length / step) }, (_, index) => index * step);
  const exact = pixels.map((pixel) =>
    evaluate(field, (pixel % width) + 0.5, Math.floor(pixel / width) + 0.5),
  );
  return largestGap(
    exact,
    pixels.map((pixel) => data[pixel]),
  );
}

describe.each(BACKENDS)('%s', (backend) => {
  test.each([
    [1, 1],
    [3, 70],
    [17, 16],
    [257, 5],
    [261, 259],
    [1031, 9],
    [6, 4099],
  ])('fills every value of %i × %i', (width, height) => {
    const field = blobs(12, width, height);
    const into = new Float32Array(width * height).fill(Number.NaN);
    const grid = sample(field, view(width, height), { backend, into });
    expect(grid.data).toBe(into);
    expect(errorOf(grid, field, 1)).toBeLessThan(1e-6 * Math.max(width, height));
  });

  const centers = packed(5, 600, 0, 300).sort();
  const lists = {
    'a dense union': blobs(4000, 300),
    'a sorted union': blobs(600, 300, 300, true),
    'a sorted intersection': intersect([instances(circle, { center: centers, radius: 320 })]),
    'a sorted chain of cuts': Array.from(centers.subarray(0, 200)).reduce(
      (rest, x, at) => smoothSubtract(rest, circle({ center: [3 * x, (at * 37) % 300], radius: 9 }), 4),
      box({ center: [150, 150], size: 280 }),
    ),
  };
  test.each(Object.entries(lists))('prunes %s without changing it', (_, field) => {
    expect(errorOf(sample(field, view(300), { backend }), field, 211)).toBeLessThan(3e-4);
  });

  test("writes over all of the caller's pixels, and nothing around them", () => {
    const memory = new Uint8ClampedArray(4 * (2 + 300 * 7)).fill(9);
    const drawing = circle({ center: [150, 3], radius: 20, color: 'tomato' });
    rasterize(drawing, view(300, 7), { backend, into: memory.subarray(4, -4) });
    expect(memory.subarray(4, -4)).toEqual(rasterize(drawing, view(300, 7), { backend }).data);
    expect([...memory.subarray(0, 8), ...memory.subarray(-4)]).toEqual([9, 9, 9, 9, 0, 0, 0, 0, 9, 9, 9, 9]);
  });

  test('an empty scene is its background, and is far from everything', () => {
    const empty = scene([], { background: '#0080ff' });
    expect([...rasterize(empty, view(2, 1), { backend }).data]).toEqual([0, 128, 255, 255, 0, 128, 255, 255]);
    expect(sample(empty, view(1), { backend }).data[0]).toBeGreaterThan(1e17);
  });

  test('a drawing follows its parameters from call to call', () => {
    const centers = new Float32Array([0.5, 10.5]);
    const dots = union([
      instances(circle, { center: param('centers', centers), radius: param('radius', 1) }),
    ]);
    const valueWith = (params) => sample(dots, { ...view(1), params }, { backend }).data[0];
    expect(valueWith(undefined)).toBe(9);
    expect(valueWith({ radius: 4 })).toBe(6);
    const moving = new Float32Array([0.5, 10.5, 5.5, 0.5]);
    expect(valueWith({ centers: moving })).toBe(4);
    moving[2] = 3.5;
    expect(valueWith({ centers: moving })).toBe(2);
    expect(valueWith({})).toBe(9);
  });
});

test('both back ends draw the same picture', () => {
  const drawing = scene([blobs(300, 300), layer(box({ center: [90, 90], size: 150 }), { opacity: 0.5 })], {
    background: 'white',
  });
  const [wasm, javascript] = BACKENDS.map((backend) => rasterize(drawing, view(300), { backend }).data);
  expect(new Set(wasm).size).toBeGreaterThan(200);
  expect(largestGap(wasm, javascript)).toBeLessThanOrEqual(1);
});

const dot = circle({ radius: 1 });

test.each([
  [() => sample(dot, view(2), { into: new Float32Array(5) }), /sample: into must have a length of 4, not 5/],
  [
    () => sample(dot, view(2), { into: new Float64Array(4) }),
    /into must be a Float32Array, but is a Float64Array/,
  ],
  [() => rasterize(dot, view(1), { into: new Uint8ClampedArray(5).subarray(1) }), /multiple of 4 bytes/],
  [() => rasterize(dot, view(1), { backend: 'gpu' }), /backend must be "auto", "wasm" or "javascript"/],
  [() => rasterize(dot, view(1), { out: [] }), /unknown option "out"/],
  [() => rasterize(dot, view(0)), /width must be a whole number/],
  [() => rasterize(dot, { ...view(1), params: { size: 2 } }), /Unknown parameter "size"/],
  [() => sample('circle', view(1)), /a scene, a layer or a field/],
])('bad input names its cause: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('an unknown kind of node is named', () => {
  const definition = { ...dot.definition, name: 'teapot' };
  const teapot = new Node({ ...dot, count: undefined, definition });
  expect(() => sample(teapot, view(1))).toThrow(/shape "teapot"/);
});
