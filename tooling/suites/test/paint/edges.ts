import { box, circle, evaluate, intersect, rotate, scale, translate, union } from '@isofield/field';
import { layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { expectSamePicture } from '../trees/compare.ts';
import { pointOf } from '../trees/reference.ts';
import { alphas, centred, channel, expectTrueInk, sum } from './images.ts';

const disc = circle({ center: [0.2, 0.4], radius: 9.3 });
const outline = (field, stroke) => layer(field, { fill: 'transparent', stroke });

export function testEdges(backend) {
  test('a stroke 0.2 px wide has its true ink and no gaps', () =>
    expectTrueInk(backend, (angle, center) =>
      outline(translate(rotate(box({ center: [0, 100], size: 200 }), angle), center), { width: 0.2 }),
    ));

  test('so has a stroke on a shape of no area', async () => {
    const hair = outline(box({ size: [200, 0], center: [0, 0.3], rotation: 0.3 }), { width: 0.2 });
    expect(sum(alphas(await backend.toImage(hair, centred(32)))) / 255).toBeCloseTo(
      (32 * 0.2) / Math.cos(0.3),
      0,
    );
  });

  test.each([
    ['as it is', circle({ radius: 40 }), 40, 1],
    ['stretched 10×', scale(circle({ radius: 40 }), [10, 1]), 400, 1],
    ['1,000 units out at 10,000×', circle({ center: [1000, 0], radius: 1 }), 1001, 1e-4],
  ])('a stroke of 3 pixels keeps its width on a circle %s', async (_, field, edge, pixel) => {
    const bounds = [edge - 3.25 * pixel, -pixel / 2, edge + 4.75 * pixel, pixel / 2];
    const drawing = outline(field, { width: 3, units: 'pixels', align: 'outside' });
    const row = alphas(await backend.toImage(drawing, { width: 8, height: 1, bounds }));
    for (const [at, alpha] of [0, 0, 0, 191, 255, 255, 64, 0].entries())
      expect(Math.abs(row[at] - alpha)).toBeLessThan(2);
  });

  test.each(['inside', 'center', 'outside'])(
    'a red fill shows no red beyond a blue stroke, %s, and no seam',
    async (align) => {
      const image = await backend.toImage(
        layer(disc, { fill: 'red', stroke: { color: 'blue', width: 2, align } }),
        centred(28),
      );
      const reds = channel(image, 0);
      const onRim = reds.filter((_, pixel) => alphas(image)[pixel] % 255 !== 0);
      expect(onRim.length).toBeGreaterThan(40);
      expect(new Set(onRim)).toEqual(new Set([0]));
    },
  );

  test.each([
    ['a lens', intersect([-99, 99].map((x) => circle({ center: [0, x], radius: 100 })))],
    ['a circle stretched 10×', scale(circle({ radius: 1 }), [10, 1])],
  ])('a glow around %s is not clipped', async (_, shape) => {
    // Enough shapes out of all reach that the list is binned.
    const field = union([shape, ...Array(40).fill(circle({ center: [0, 9000], radius: 1 }))]);
    const viewport = centred(240, 8);
    const glow = alphas(await backend.toImage(layer(field, { glow: { radius: 10, falloff: 1 } }), viewport));
    const errors = glow.map((alpha, pixel) => {
      const value = evaluate(shape, ...pointOf(viewport, pixel % 240, Math.floor(pixel / 240)));
      return Math.abs(alpha - 255 * Math.min(Math.max(1 - value / 10, 0), 1)) * Number(value > 1);
    });
    expect(Math.max(...errors)).toBeLessThan(1);
    expect(glow[4 * 240 + 120 + 40]).toBeGreaterThan(40);
  });

  test('effects of size 0 leave a crisp edge', async () => {
    const crisp = await backend.toImage(disc, centred(24));
    const none = { feather: 0, glow: { radius: 0 }, stroke: { width: 0, color: 'red' }, bevel: { width: 0 } };
    expectSamePicture(await backend.toImage(layer(disc, none), centred(24)), crisp);
    const shadow = { color: 'black', offset: [100, 0], blur: 0 };
    expectSamePicture(
      await backend.toImage(layer(translate(disc, [-100, 0]), { shadow }), centred(24)),
      crisp,
    );
  });

  test('grey paint on the same grey leaves no halo', async () => {
    const color = '#808080';
    const paint = {
      fill: color,
      stroke: { color },
      glow: { color },
      shadow: { color },
      innerShadow: { color },
    };
    const { data } = await backend.toImage(scene([layer(disc, paint)], { background: color }), centred(28));
    expect(new Set(data)).toEqual(new Set([128, 255]));
  });

  test('abutting boxes with a gradient and a shadow show no seam', async () => {
    const pair = rotate(union([-20, 20].map((x) => box({ center: [0.2 + x, 0], size: 40 }))), 0.4);
    const paint = { fill: { type: 'radial', radius: 9, colors: ['red', 'blue'] }, shadow: {} };
    expect(Math.min(...alphas(await backend.toImage(layer(pair, paint), centred(16))))).toBe(255);
  });
}
