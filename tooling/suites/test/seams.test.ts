// Paint that reaches from the edge must not follow a seam. Each case is compared with one shape that has no seam.
import { exportShader } from '@isofield/engines';
import * as f from '@isofield/field';
import { layer } from '@isofield/scene';
import { paintedField } from '@isofield/scene/internal/paint';
import { describe, expect, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectPicture } from './exports/pictures.ts';
import { centred, expectPixel } from './paint/images.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';

const { box, circle, halfPlane, intersect, param, repeat, subtract, translate, union } = f;
const view = { width: 64, height: 64, bounds: [-63.3, -50.4, 64.7, 77.6] };

const wall = subtract(box({ size: [100, 20] }), box({ size: [40, 20] }));
const jambs = union([-35, 35].map((x) => box({ size: [30, 20], center: [x, 0] })));
const tiles = (colors = []) =>
  [-20, 20].map((x, at) => box({ size: 40, center: [x, 20], color: colors[at] }));
const slab = box({ size: [80, 40], center: [0, 20] });
const oval = f.ellipse({ radii: [12, 7], center: [0, -35] });
const mover = circle({ radius: 8, center: param('at', [0, -35]) });
const half = (sign) => intersect([circle({ radius: 30 }), halfPlane({ normal: [sign, sign] })]);

const CASES = {
  'a doorway': [wall, jambs],
  'two tiles': [union(tiles()), slab],
  'two halves of a disc': [union([half(1), half(-1)]), circle({ radius: 30 })],
  'a plug in its hole': [
    union([f.annulus({ radius: 25, width: 10 }), circle({ radius: 20 })]),
    circle({ radius: 30 }),
  ],
  'two cutters that abut': [
    subtract(subtract(box({ size: 110 }), tiles()[0]), tiles()[1]),
    subtract(box({ size: 110 }), slab),
  ],
  'a reflection': [f.symmetry(tiles()[1]), slab],
  'a row of copies': [
    repeat(box({ size: [20, 40], center: [0, 20] }), { spacing: [20, 0], count: [4, 1] }),
    slab,
  ],
  'an endless row': [
    translate(repeat(tiles()[0], { spacing: [40, 0] }), [4000, 0]),
    box({ size: [400, 40], center: [0, 20] }),
  ],
  'a step on endless ground': [
    union([halfPlane({ normal: [0, -1] }), box({ size: 30, center: [0, -15] })]),
    f.polygon({
      points: [
        [-300, 0],
        [-15, 0],
        [-15, -30],
        [15, -30],
        [15, 0],
        [300, 0],
        [0, 900],
      ],
    }),
  ],
  'tiles beside a curve': [union([tiles()[0], oval, tiles()[1]]), union([slab, oval])],
  'tiles beside something that moves': [union([mover, ...tiles()]), union([slab, mover])],
  'tiles that move together': [f.rotate(union(tiles()), param('turn', 0.3)), f.rotate(slab, 0.3)],
  'tiles under a smooth cut': [union(tiles()), slab].map((ground) =>
    f.smoothSubtract(ground, circle({ center: [-42, -2], radius: 6 }), 1),
  ),
  'a doorway in a smooth union': [wall, jambs].map((one) =>
    f.smoothUnion([one, circle({ center: [-45, 70], radius: 4 })], 2),
  ),
  'tiles in a smooth union': [f.smoothUnion([union(tiles()), oval], 5), f.smoothUnion([slab, oval], 5)],
};

const PAINTS = {
  stroke: { fill: 'gold', stroke: { width: 5, color: 'navy' } },
  feather: { fill: 'teal', feather: 10 },
  'glow and shadows': {
    fill: 'white',
    glow: { radius: 8, color: 'red' },
    shadow: { offset: [3, 4], blur: 3 },
    innerShadow: { offset: [2, 2], blur: 2 },
  },
};

const { usual, compileFor } = createBackends();
const line = f.segment({ from: [-50, -20], to: [50, -20] });
compileFor([
  layer(line, { bevel: {} }),
  ...Object.values(CASES).flatMap((pair) =>
    pair.flatMap((field) => Object.values(PAINTS).map((paint) => layer(field, paint))),
  ),
]);

describe.each(Object.entries(CASES))('%s', (_, [seamed, whole]) => {
  test.each(Object.entries(usual))('shows no seam on the %s', async (_, backend) => {
    for (const [name, paint] of Object.entries(PAINTS)) {
      const [actual, expected] = await Promise.all(
        [seamed, whole].map((field) => backend.toImage(layer(field, paint), view)),
      );
      expectSamePicture(actual, expected, 2, name);
    }
  });

  test('shows no seam in an exported shader', async () => {
    const fixed = Object.fromEntries([...seamed.params].map(([name, { value }]) => [name, value]));
    const { files } = exportShader(layer(seamed, PAINTS.feather), {
      target: 'wgsl',
      bounds: view.bounds,
      fixed,
    });
    const [colors] = await drawOnDawn(Object.values(files)[0], view, [[0]]);
    expectPicture(colors, layer(whole, PAINTS.feather), view);
  });
});

test.each(Object.entries(usual))(
  'tiles keep their own colours on the %s, and a line its stroke',
  async (_, backend) => {
    const drawing = layer(union([...tiles(['red', param('tint', 'blue')]), line]), { stroke: { width: 4 } });
    await expectPixel(backend, drawing, [-1, 20], [255, 0, 0, 255]);
    await expectPixel(backend, drawing, [1, 20], [0, 255, 0, 255], { tint: 'lime' });
    await expectPixel(backend, drawing, [0, 0], [0, 0, 0, 255]);
    await expectPixel(backend, drawing, [0, -20], [0, 0, 0, 255]);
    expect(
      (await backend.sample(union(tiles()), { ...centred(1), bounds: [-1, 19, 1, 21] })).data[0],
    ).toBeCloseTo(0);
  },
);

test.each(Object.entries(usual))(
  'a bevel on coloured tiles has no crease from their corners on the %s',
  async (_, backend) => {
    const [seamed, whole] = [
      union(tiles(['teal', '#008080'])),
      box({ size: [80, 40], center: [0, 20], color: 'teal' }),
    ];
    // The centres of pixels lie on the tiles' diagonals, and off those of the whole.
    const aligned = { width: 32, height: 16, bounds: [-16, 0, 16, 16] };
    const draw = (field) => backend.toImage(layer(field, { bevel: { width: 12 } }), aligned);
    expectSamePicture(await draw(seamed), await draw(whole), 2);
  },
);

test.each([
  ['overlap', union([slab, box({ size: 40, center: [30, 20] })])],
  ['touch at a point', union([slab, circle({ radius: 10, center: [0, -10] })])],
  ['have a seam that is covered', union([...tiles(), box({ size: [10, 60], center: [0, 20] })])],
  ['have a gap', union([-20.01, 20].map((x) => box({ size: 40, center: [x, 20] })))],
])('shapes that %s are painted as they are', (_, field) => {
  expect(paintedField(layer(field, PAINTS.stroke))).toBe(field.body);
});

test.each([0, 777, 2000])('a lone seam is found at place %d of a crowd', (place) => {
  const stars = Array.from({ length: 2000 }, (_, at) =>
    circle({ center: [3.1 * at, 99 + (at % 7)], radius: 2 + at / 3000 }),
  );
  const field = union(stars.toSpliced(place, 0, ...tiles()));
  expect(f.evaluate(paintedField(layer(field, PAINTS.stroke)), 0, 20)).toBeCloseTo(-20, 6);
});
