// Groups and lists of effects, beside values that are worked out by hand or by brute force.
import { box, circle, halfPlane, param } from '@isofield/field';
import { pixelAt } from '@isofield/harness';
import { group, layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { expectSamePicture, premultipliedAt } from '../trees/compare.ts';

const VIEW = { width: 40, height: 40, bounds: [-20, -20, 20, 20] };
const disc = circle({ center: [0.3, -0.4], radius: 11 });

const painted = layer(disc, {
  fill: { type: 'radial', center: [2, 1], radius: 9, colors: ['gold', 'teal'] },
  stroke: { color: 'navy', width: 2 },
  glow: { radius: 5, color: 'red' },
  shadow: { offset: [2, 3], blur: 2 },
  bevel: { width: 4 },
});

/** The blur of a box, as a sum over fine squares of it. */
function blurredBox([wide, high], deviation, x, y) {
  const along = (side, at) => {
    let sum = 0;
    for (let step = 0; step < 400; step++)
      sum += Math.exp(-0.5 * ((side * ((step + 0.5) / 400 - 0.5) - at) / deviation) ** 2);
    return (sum * side) / 400 / (deviation * Math.sqrt(2 * Math.PI));
  };
  return along(wide, x) * along(high, y);
}

export function testWorkedValues({ toImage }) {
  test('a group that is moved and scaled looks as its children do in a view that is', async () => {
    const view = { ...VIEW, bounds: [900, -120, 1060, 40] };
    expectSamePicture(
      await toImage(group([painted], { center: [980, -40], scale: 4 }), view),
      await toImage(painted, VIEW),
    );
  });

  test('a stroke in pixels keeps its width under an uneven scale, and any other stretches', async () => {
    const inkAlong = async (units, [dx, dy]) => {
      const ring = layer(box({ size: 10 }), { fill: 'transparent', stroke: { width: 2, units } });
      const image = await toImage(group([ring], { scale: [3, 1] }), VIEW);
      return Array.from(
        { length: 20 },
        (_, at) => pixelAt(image, 20 + dx * at, 20 + dy * at)[3] / 255,
      ).reduce((a, b) => a + b);
    };
    for (const [units, direction, width] of [
      ['world', [1, 0], 6],
      ['world', [0, 1], 2],
      ['pixels', [1, 0], 2],
      ['pixels', [0, 1], 2],
    ])
      expect(await inkAlong(units, direction)).toBeCloseTo(width, 1);
  });

  test('a crisp stop stays one pixel wide under an uneven scale', async () => {
    const fill = { type: 'linear', from: [-1, 0], to: [1, 0], colors: ['black', 'white'], stops: [0.5, 0.5] };
    const image = await toImage(
      group([layer(box({ size: [4, 400] }), { fill })], { scale: [10, 0.1] }),
      VIEW,
    );
    expect([19, 20].map((x) => pixelAt(image, x, 20)[0])).toEqual([0, 255]);
  });

  test('opacity fades children as one picture, with no trace of one under another', async () => {
    const children = [
      layer(circle({ radius: 8 }), { fill: 'red' }),
      layer(box({ size: 30 }), { fill: 'blue' }),
    ];
    const alone = layer(box({ size: 30 }), { fill: 'blue', opacity: 0.4 });
    expectSamePicture(await toImage(group(children, { opacity: 0.4 }), VIEW), await toImage(alone, VIEW), 0);
  });

  test('a clip acts once, so no lower child shows along it', async () => {
    const fill = (color) => layer(box({ size: 60 }), { fill: color });
    const clipped = group([fill('red'), fill('blue')], { clip: disc });
    expectSamePicture(await toImage(clipped, VIEW), await toImage(layer(disc, { fill: 'blue' }), VIEW));
  });

  test('the children of a group that is only clipped blend with what is below', async () => {
    const paint = { fill: '#80c0ff', blendMode: 'multiply' };
    const over = (top) => toImage(scene([top], { background: 'orange' }), VIEW);
    expectSamePicture(
      await over(group([layer(box({ size: 60 }), paint)], { clip: disc })),
      await over(layer(disc, paint)),
    );
  });

  test.each([[0], [[1, 0]], [param('press', 0)]])('a scale of %j draws nothing', async (scale) => {
    const children = [
      halfPlane({ normal: [0, 1] }),
      layer(disc, { stroke: { width: 3, units: 'pixels' } }),
      layer(disc, { fill: { type: 'distance' } }),
    ];
    for (const options of [{ scale }, { scale, blur: 2, clip: disc }]) {
      const { data } = await toImage(group(children, options), VIEW);
      expect(data.filter(Boolean).length).toBe(0);
    }
  });

  test('a mask that misses a tile hides it, and an empty one hides all', async () => {
    const ground = box({ size: 60 });
    expectSamePicture(await toImage(group([ground], { mask: disc }), VIEW), await toImage(disc, VIEW));
    const after = scene([
      group([ground], { mask: ground, opacity: 0 }),
      group([ground], { mask: group([]) }),
    ]);
    expect((await toImage(after, VIEW)).data.filter(Boolean).length).toBe(0);
  });

  test('groups nest to the limit', async () => {
    const nested = Array.from({ length: 16 }).reduce((inner) => group([inner], { opacity: 0.95 }), disc);
    expect(pixelAt(await toImage(nested, VIEW), 20, 20)[3]).toBe(Math.round(255 * 0.95 ** 16));
  });

  test('a blur of 0 changes nothing, even in paint that has no end', async () => {
    const endless = layer(disc, { fill: { type: 'distance' } });
    expectSamePicture(await toImage(group([endless], { blur: 0 }), VIEW), await toImage(endless, VIEW));
    expectSamePicture(await toImage(group([painted], { blur: 0 }), VIEW), await toImage(painted, VIEW));
  });

  test.each([
    { blur: 2.5, scale: [1, 1], rotation: 0, center: [0, 0] },
    { blur: 9, scale: [1, 1], rotation: 0.4, center: [27, 3] },
    { blur: 3, scale: [3, 0.8], rotation: 0.6, center: [-4, 0] },
    { blur: 8, scale: [40, 40], rotation: 0, center: [300, 0] },
  ])('a blur is a Gaussian in the coordinates of %j', async (options) => {
    const { blur, scale, rotation, center } = options;
    const image = await toImage(group([box({ size: [18, 12] })], options), VIEW);
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    for (let pixel = 0; pixel < 1600; pixel += 7) {
      const [x, y] = [(pixel % 40) - 19.5 - center[0], Math.floor(pixel / 40) - 19.5 - center[1]];
      const expected =
        255 * blurredBox([18, 12], blur, (x * cos + y * sin) / scale[0], (y * cos - x * sin) / scale[1]);
      expect(Math.abs(image.data[4 * pixel + 3] - expected), `pixel ${pixel}`).toBeLessThan(2.5);
    }
  });

  test('a blur follows its parameters, and one inside another adds its variance', async () => {
    const moving = box({ size: 14, center: param('at', [90, 0]) });
    const nested = group([group([moving], { blur: param('soft', 0) })], { blur: 4 });
    const image = await toImage(nested, { ...VIEW, params: { soft: 3, at: [5, 0] } });
    expectSamePicture(image, await toImage(group([box({ size: 14, center: [5, 0] })], { blur: 5 }), VIEW), 2);
  });

  test('strokes that meet at the edge leave no seam, and later ones lie on top', async () => {
    const stroked = (stroke) => toImage(layer(disc, { fill: 'red', stroke, shadow: {} }), VIEW);
    const halves = ['inside', 'outside'].map((align) => ({ color: 'blue', width: 3, align }));
    const whole = await stroked({ color: 'blue', width: 6 });
    expectSamePicture(await stroked(halves), whole);
    expectSamePicture(await stroked([{ color: 'lime', width: 2 }, ...halves]), whole);
    const image = await stroked([...halves, { color: 'lime', width: 3, align: 'outside' }]);
    expect([29, 32].map((x) => pixelAt(image, x, 19))).toEqual([
      [0, 0, 255, 255],
      [0, 255, 0, 255],
    ]);
  });

  test('shadows, inner shadows and glows are laid over each other in order', async () => {
    const [red, blue] = [
      [1, 0, 0, 1],
      [0, 0, 1, 0.4],
    ];
    const pair = (offset) => [
      { color: red, offset, blur: 0 },
      { color: blue, offset: offset.map((side) => side / 2), blur: 0 },
    ];
    const square = box({ size: 16 });
    const image = await toImage(
      layer(square, { fill: 'white', shadow: pair([8, 0]), innerShadow: pair([0, 8]) }),
      VIEW,
    );
    const mixed = [153, 0, 102, 255];
    const places = [
      [30, 20],
      [34, 20],
      [20, 14],
      [20, 18],
      [20, 24],
    ];
    expect(places.map(([x, y]) => pixelAt(image, x, y))).toEqual([
      mixed,
      [255, 0, 0, 255],
      mixed,
      [255, 0, 0, 255],
      [255, 255, 255, 255],
    ]);
    const glows = [
      { color: red, radius: 10, falloff: 1 },
      { color: blue, radius: 5, falloff: 1 },
    ];
    // At 2.5 from the edge they are three quarters and a half as strong.
    const glowing = premultipliedAt(await toImage(layer(square, { glow: glows }), VIEW), 20 * 40 + 30);
    for (const [at, share] of [0.75 * 0.8, 0, 0.2, 0.2 + 0.75 * 0.8].entries())
      expect(Math.abs(glowing[at] - 255 * share)).toBeLessThan(1.5);
  });
}
