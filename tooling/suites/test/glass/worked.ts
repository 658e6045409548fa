// Glass, beside values that are worked out by hand and pictures that are drawn without it.
import { box, circle, halfPlane, param } from '@isofield/field';
import { clamp, mix, step, yOf } from '@isofield/field/animate';
import { position } from '@isofield/field/spatial';
import { group, layer, scene } from '@isofield/scene';
import { expect, test } from 'vitest';
import { expectSamePicture, premultipliedAt } from '../trees/compare.ts';

const VIEW = { width: 40, height: 40, bounds: [-20, -20, 20, 20] };
const disc = circle({ center: [0.3, -0.4], radius: 13 });
const plane = box({ size: 400 });
const at = (image, x, y) => premultipliedAt(image, (y + 20) * 40 + x + 20);

/** Its grey level is 128 + 4x, so a pixel's level says where it looked. */
const ruler = layer(plane, {
  fill: { type: 'linear', from: [-32, 0], to: [31.75, 0], colors: ['black', 'white'] },
});

/** Translucent, with sharp edges. */
const pattern = [
  layer(box({ size: [60, 9], rotation: 0.4 }), { fill: 'tomato' }),
  layer(circle({ center: [4, 6], radius: 8 }), { fill: '#08fa' }),
];

const frosted = (field, blur, options = {}) => layer(field, { backdrop: { blur }, ...options });

const dressed = {
  fill: '#fc04',
  stroke: { color: '#fff8', width: 2 },
  shadow: { offset: [2, 3], blur: 3 },
  bevel: { width: 4 },
  opacity: 0.8,
  clip: halfPlane({ normal: [1, 1], offset: 6 }),
};

const grey = { data: new Uint8Array([0, 0, 0, 255, 240, 240, 240, 255]), width: 2, height: 1 };

/** For a GPU to compile one shader for all of these tests. */
export const EVERY_STEP = scene([
  ruler,
  group([layer(disc, { ...dressed, backdrop: { source: grey }, blendMode: 'multiply' })], {
    blur: 1,
    mask: disc,
  }),
]);

/** How far along x a pixel looks that is `depth` inside the edge, as the guide has it. */
function bendAt(depth, refraction, width) {
  const outward = Math.max(1 - depth / width, 0);
  return (refraction * outward * (1 - Math.sqrt(1 - 0.9 * outward ** 2))) / (1 - Math.sqrt(0.1));
}

export function testWorkedValues({ toImage }) {
  const draw = (layers, view = VIEW) => toImage(scene(layers), view);

  test('with nothing to do, or all but nothing, it changes nothing', async () => {
    const wraps = [(one) => one, (one) => group([pattern[1], one], { opacity: 0.6, rotation: 1 })];
    for (const wrap of wraps) {
      const without = await draw([...pattern, wrap(layer(disc, dressed))]);
      const glazed = (backdrop) => draw([...pattern, wrap(layer(disc, { ...dressed, backdrop }))]);
      expectSamePicture(await glazed({}), without);
      // This one is read, and so is rounded to 8 bits once more.
      expectSamePicture(await glazed({ blur: 1e-3, refraction: 1e-3, dispersion: 0.5 }), without, 2);
    }
  });

  test('the rim looks inward, blue furthest, and the middle straight down', async () => {
    const backdrop = { refraction: param('refraction', 0), dispersion: 0.25, width: 12 };
    const drawing = scene([ruler, layer(halfPlane({ normal: [1, 0], offset: 10 }), { backdrop })]);
    for (const refraction of [9, -6]) {
      const image = await toImage(drawing, { ...VIEW, params: { refraction } });
      for (let x = -12; x < 14; x++) {
        const bend = x < 10 ? bendAt(9.5 - x, refraction, 12) : 0;
        for (const [channel, share] of [0.75, 1, 1.25].entries())
          expect(Math.abs(at(image, x, 3)[channel] - (128 + 4 * (x + 0.5 - share * bend)))).toBeLessThan(1.6);
      }
    }
  });

  test('its refraction and its opacity may vary across the picture', async () => {
    const backdrop = { refraction: clamp(yOf(position), -10, 10), width: 12 };
    const opacity = mix(1, 0.5, step(12, yOf(position)));
    const image = await draw([
      ruler,
      layer(halfPlane({ normal: [1, 0], offset: 10 }), { backdrop, opacity }),
    ]);
    for (const [y, refraction] of [
      [-15, -10],
      [3, 3.5],
      [15, 5],
    ])
      expect(Math.abs(at(image, 8, y)[1] - (128 + 4 * (8.5 - bendAt(1.5, refraction, 12))))).toBeLessThan(
        1.6,
      );
  });

  test('it replaces the picture by its blur, from beyond the view too', async () => {
    for (const blur of [1.5, 9]) {
      const blurred = await draw([group(pattern, { blur })]);
      expectSamePicture(await draw([...pattern, frosted(plane, blur)]), blurred, 2);
    }
  });

  test('it reads through the groups around it, which then fade it once', async () => {
    const [sharp, blurred] = [await draw(pattern), await draw([group(pattern, { blur: 3 })])];
    const faded = await draw([pattern[0], group([pattern[1], frosted(plane, 3)], { opacity: 0.5 })]);
    const below = await draw([pattern[0]]);
    const own = await draw([...pattern, frosted(plane, 3, { opacity: 0.5 })]);
    for (let pixel = 0; pixel < 1600; pixel += 7) {
      for (const [image, under] of [
        [faded, below],
        [own, sharp],
      ]) {
        const [actual, one, other] = [image, under, blurred].map((each) => premultipliedAt(each, pixel));
        for (const channel of [0, 1, 2, 3])
          expect(Math.abs(actual[channel] - (one[channel] + other[channel]) / 2)).toBeLessThan(2);
      }
    }
  });

  test('an opaque fill hides it, even when the layer fades', async () => {
    const paint = { fill: 'navy', opacity: 0.5 };
    expectSamePicture(
      await draw([...pattern, frosted(disc, 4, paint)]),
      await draw([...pattern, layer(disc, paint)]),
    );
  });

  test('it sees neither its own shadow nor what comes later, and keeps to its clip', async () => {
    const later = layer(circle({ center: [16, 0], radius: 3 }), { fill: 'lime' });
    const clip = halfPlane({ normal: [0, 1] });
    const image = await draw([ruler, frosted(disc, 3, { shadow: { color: 'red', spread: 5 }, clip }), later]);
    expect(at(image, 11, -2).map((level) => Math.abs(level - 174) < 1.5)).toEqual([true, true, true, false]);
    const clipped = await draw([...pattern, frosted(disc, 3, { clip })]);
    expect(clipped.data.slice(4 * 800)).toEqual((await draw(pattern)).data.slice(4 * 800));
  });

  test('stacked blurs add as variances, within a blurred group too', async () => {
    const once = await draw([group(pattern, { blur: 5 })]);
    expectSamePicture(await draw([...pattern, frosted(plane, 3), frosted(plane, 4)]), once, 2);
    expectSamePicture(await draw([...pattern, ...Array(4).fill(frosted(plane, 2.5))]), once, 3);
    const opaque = [ruler, ...pattern];
    expectSamePicture(
      await draw([...opaque, group([frosted(plane, 3)], { blur: 4 })]),
      await draw([group(opaque, { blur: 5 })]),
      2,
    );
  });

  test('panes that share a read each see what is under them, with their own blur', async () => {
    const card = (x, blur) => [
      group(pattern, { center: [x, 0], clip: box({ size: [8, 30] }) }),
      frosted(box({ center: [x, 0], size: [8, 30] }), blur),
      layer(circle({ center: [x, 0], radius: 2 })),
    ];
    const both = await draw([...card(-14, 1), ...card(14, 2.5)]);
    const isLeft = (column) => column < 20;
    expectSamePicture(both, await draw(card(14, 2.5)), 1, 'right', isLeft);
    expectSamePicture(both, await draw(card(-14, 1)), 1, 'left', (column) => !isLeft(column));
  });

  test('its lengths move and scale with its group', async () => {
    const layers = [
      ruler,
      ...pattern,
      layer(disc, { backdrop: { blur: 1, refraction: 6, dispersion: 0.2, width: 8 } }),
    ];
    const view = { ...VIEW, bounds: [900, -120, 1060, 40] };
    expectSamePicture(
      await draw([group(layers, { center: [980, -40], scale: 4 })], view),
      await draw(layers),
    );
  });

  test('a source is stretched over the view, in place of the lower layers', async () => {
    const image = await draw([
      ...pattern,
      group([layer(disc, { backdrop: { source: grey } })], { center: [3, 0] }),
    ]);
    // The two pixels' centres are at −10 and 10.
    for (const x of [-8, 0, 5, 12])
      expect(Math.abs(at(image, x, 0)[1] - Math.min(12 * (x + 10.5), 240))).toBeLessThan(1.1);
  });
}
