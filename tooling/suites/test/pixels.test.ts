import {
  arc,
  box,
  circle,
  halfPlane,
  param,
  pie,
  polygon,
  rotate,
  scale,
  segment,
  smoothUnion,
  translate,
  union,
} from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { distanceView } from '@isofield/visualizer';
import { describe, expect, test } from 'vitest';
import { alphas, centred, expectTrueInk, sum } from './paint/images.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';

const { usual, unpruned, compileFor } = createBackends();
const kinds = [
  arc({ radius: 1, width: 1, start: 0, sweep: 1 }),
  box({ size: 1 }),
  circle({ radius: 1 }),
  halfPlane({ normal: [1, 0] }),
  pie({ radius: 1, start: 0, sweep: 1 }),
  polygon({
    points: [
      [0, 0],
      [1, 0],
      [0, 1],
    ],
  }),
  segment({ from: [0, 0], to: [1, 0] }),
];
compileFor([union(kinds), smoothUnion(kinds, 1)]);

describe.each(Object.entries(usual))('%s', (_, backend) => {
  /** The coverage of 16 pixels in a row, where an edge should lie 0.3 into the ninth. */
  async function expectCleanEdge(field, edgeX, y, pixel) {
    const left = edgeX - 8.3 * pixel;
    const bounds = [left, y - pixel / 2, left + 16 * pixel, y + pixel / 2];
    const row = alphas(await backend.toImage(field, { width: 16, height: 1, bounds }));
    expect(row.with(8, 0)).toEqual([...Array(8).fill(255), ...Array(8).fill(0)]);
    expect(Math.abs(row[8] - 0.3 * 255)).toBeLessThan(2);
  }

  test.each([1, 2, 3])('an edge is one device pixel wide at a ratio of %i', (ratio) =>
    expectCleanEdge(circle({ radius: 40 }), 40, 0, 1 / ratio),
  );

  test('an edge is one pixel wide where a stretch has flattened the field', () =>
    expectCleanEdge(scale(circle({ radius: 40 }), [10, 1]), 400, 0, 1));

  test.each([
    ['its centre', circle({ center: [1000.1, -1000.1], radius: 1 })],
    ['a transform', translate(rotate(circle({ center: [3, 0], radius: 1 }), Math.PI / 2), [1000.1, -1003.1])],
  ])('an edge stays in place at 10,000×, put 1,000 units out by %s', (_, field) =>
    expectCleanEdge(field, 1001.1, -1000.1, 1e-4),
  );

  test.each([
    [
      'stroke',
      (angle, center) => segment({ from: [-99, 0], to: [99, 0], width: 0.2, rotation: angle, center }),
    ],
    ['fill', (angle, center) => box({ size: [200, 0.2], rotation: angle, center })],
  ])('a %s 0.2 px wide has its true ink and no gaps', (_, line) => expectTrueInk(backend, line));

  test.each([
    ['fixed', (points) => points],
    ['parameters', (points) => points.map((point, at) => param(`point${at}`, point))],
  ])('a polygon whose points are %s and lie far out is drawn as at the origin', async (_, toPoints) => {
    const drawAt = (x, y) => {
      const points = [
        [0.1, 0.2],
        [10.3, 1.1],
        [4.4, 5.1],
        [2.2, 9.7],
      ].map((point) => [x + point[0], y + point[1]]);
      const bounds = [x - 1, y - 1, x + 11, y + 11];
      return backend.toImage(polygon({ points: toPoints(points) }), { width: 64, height: 64, bounds });
    };
    expectSamePicture(await drawAt(500_000, 5_400_000), await drawAt(0, 0));
  });

  test.each([
    [0.2, [0.5, 0.5]],
    [0.2, [0.6, 0.35]],
    [0.1, [0.3, 0.7]],
    [0.45, [0.5, 0.5]],
  ])('a dot of radius %d at %j has the ink of its area', async (radius, center) => {
    const ink = sum(alphas(await backend.toImage(circle({ radius, center }), centred(4)))) / 255;
    expect(Math.abs(ink / (Math.PI * radius ** 2) - 1)).toBeLessThan(0.1);
  });

  test('a shape of no area paints nothing', async () => {
    for (const offset of [0, 0.25, 0.5]) {
      const hair = segment({ from: [-20, offset], to: [20, offset] });
      expect(sum(alphas(await backend.toImage(hair, centred(8))))).toBe(0);
    }
  });

  test('a shape of no area leaves no hairline, and no speck at its ends', async () => {
    const nothings = (center, start) => [
      pie({ center, radius: 5.3, start, sweep: 0 }),
      arc({ center, radius: 4, width: 3.4, start, sweep: 0, caps: 'flat' }),
      segment({ center, from: [-2.2, 0], to: [2.7, 0], rotation: start }),
      box({ center, size: [5.6, 0], rotation: start }),
    ];
    const all = Array.from({ length: 16 }, (_, at) =>
      nothings([(at % 4) * 14.13 - 21, (at >> 2) * 14.29 - 21], at < 2 ? 0 : 0.83 * at),
    );
    for (let kind = 0; kind < 4; kind++) {
      const image = await backend.toImage(union(all.map((shapes) => shapes[kind])), centred(64));
      expect(Math.max(...alphas(image))).toBe(0);
    }
  });

  test('a box keeps its corner where its edge runs through the centres of pixels', async () => {
    const { data } = await backend.toImage(box({ center: [20.7, 20.5], size: 40 }), centred(4));
    // The box covers 0.3 × 0.5 of this pixel. A corner counts as a whole edge.
    expect(data[4 * (2 * 4 + 2) + 3] / 255).toBeCloseTo(0.3, 2);
  });

  test('two abutting boxes show no seam', async () => {
    for (const seam of [0, 0.2, 0.5, 0.7]) {
      const pair = union([-20, 20].map((x) => box({ center: [seam + x, 0], size: 40 })));
      for (const field of [pair, rotate(pair, 0.4)]) {
        expect(Math.min(...alphas(await backend.toImage(field, centred(16))))).toBe(255);
      }
    }
  });

  test('far shapes still reach the edge through a chain of blends', async () => {
    const distances = [241, 241, 222, 178, 136, 96, 48, 6];
    const near = distances.map((distance) => halfPlane({ normal: [1, 0], offset: -distance }));
    // Enough shapes out of all reach that the list is binned.
    const far = Array(40).fill(circle({ center: [0, 9000], radius: 1 }));
    for (const field of [smoothUnion(near, 80), smoothUnion([...far, ...near], 80)]) {
      const image = await backend.toImage(field, centred(32, 8));
      expect(alphas(image).filter((alpha) => alpha > 0 && alpha < 255)).toHaveLength(8);
      expectSamePicture(image, await unpruned.toImage(field, centred(32, 8)));
    }
  });

  test('opacity 0.5 gives alpha 0.5, and leaves the colour straight', async () => {
    const { data } = await backend.toImage(
      layer(circle({ radius: 99 }), { fill: 'red', opacity: 0.5 }),
      centred(1),
    );
    expect([...data.subarray(0, 3)]).toEqual([255, 0, 0]);
    expect(Math.abs(data[3] - 127.5)).toBe(0.5);
  });

  test('a grey shape on the same grey leaves no halo', async () => {
    const drawing = scene([circle({ radius: 5.3, color: '#808080' })], { background: '#808080' });
    expect(new Set((await backend.toImage(drawing, centred(16))).data)).toEqual(new Set([128, 255]));
  });

  test('colours meet halfway in a smooth join', async () => {
    const pair = [
      circle({ center: [-9, 0], radius: 9, color: '#c80000' }),
      circle({ center: [9, 0], radius: 9, color: '#0000c8' }),
    ];
    expect([...(await backend.toImage(smoothUnion(pair, 8), centred(1))).data]).toEqual([100, 0, 100, 255]);
  });

  test.each([
    [0, [1, 1, 1]],
    [0.0025, [0.5018, 0.5018, 0.5018]],
    [0.02, [0.0226, 0.0226, 0.0226]],
    [0.2, [0.1747, 0.1747, 0.1747]],
    [-0.1, [0.0195, 0.1624, 0.2956]],
  ])('the distance view at %d', async (distance, color) => {
    const field = halfPlane({ normal: [1, 0], offset: -distance });
    // The second view is 50 times as large, and its scale follows.
    const fixed = await backend.toImage(distanceView(field, { scale: 1 }), centred(1));
    const zoomed = await backend.toImage(distanceView(scale(field, 50)), {
      ...centred(100),
      width: 1,
      height: 1,
    });
    for (const { data } of [fixed, zoomed]) {
      for (const [channel, value] of color.entries())
        expect(Math.abs(data[channel] - 255 * value)).toBeLessThan(0.6);
    }
  });
});
