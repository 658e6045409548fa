// Exported components are run, and compared with `rasterize`.
import { exportShader } from '@isofield/engines';
import {
  box,
  circle,
  param,
  polygon,
  repeat,
  rotate,
  smoothUnion,
  star,
  translate,
  union,
} from '@isofield/field';
import { add, mix, multiply, negate, oscillate, polar, time } from '@isofield/field/animate';
import { component, group, layer, scene } from '@isofield/scene';
import { afterAll, expect, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectOutputs, uniformValues } from './exports/pictures.ts';
import { openWebGL } from './exports/webgl.ts';
import { PARAMS, randomComponents } from './trees/random-components.ts';
import { OPERATORS } from './trees/random-tree.ts';
import { ownParams } from './trees/reference.ts';

const webgl = await openWebGL();
afterAll(() => webgl.close());

const VIEW = { width: 96, height: 96, bounds: [-70.3, -70.1, 69.7, 69.9] };
const codeOf = (drawing, target) =>
  Object.values(exportShader(drawing, { target, bounds: VIEW.bounds }).files)[0];

/** The heads of the functions with these names, in GLSL. */
const headsOf = (drawing, names) =>
  codeOf(drawing, 'glsl').match(new RegExp(`^\\w+ (${names})\\d*\\(.*\\)`, 'gm'));

async function expectExport(drawing, given = PARAMS) {
  const params = ownParams(drawing, given);
  const exported = exportShader(drawing, { target: 'wgsl', bounds: VIEW.bounds });
  const floats = Object.values(uniformValues(exported, params)).flat();
  const runs = [0, 1, 2].map((output) => [...floats, output]);
  expectOutputs(await drawOnDawn(Object.values(exported.files)[0], VIEW, runs), drawing, { ...VIEW, params });
}

const pulse = component('pulse', { period: 2 }, ({ period }) => mix(6, 12, oscillate(time, period)));
const orbit = component('orbit', { radius: 5, spare: 0 }, ({ radius }) => polar(radius, time));
const glint = component('glint', { tint: 'red' }, ({ tint }) => mix(tint, 'white', oscillate(time, 5)));
const eye = component('eye', { period: 2, tint: 'red' }, ({ period, tint }) =>
  smoothUnion(
    [
      circle({ radius: pulse({ period }), color: glint({ tint }) }),
      box({ size: 9, center: orbit({ spare: period }) }),
    ],
    3,
  ),
);
const button = component(
  'button',
  { tint: 'teal', charge: { default: 1, min: 0, max: 1 }, icon: circle({ radius: 6 }) },
  ({ tint, charge, icon }) =>
    group(
      [
        layer(box({ size: 28, cornerRadius: 6 }), { fill: 'navy', stroke: { color: tint, width: 2 } }),
        layer(box({ size: [multiply(charge, 20), 3], center: [0, 10] }), { fill: tint }),
        layer(icon, { fill: 'white' }),
      ],
      { opacity: 0.8, scale: add(0.8, multiply(charge, 0.2)) },
    ),
);

test('each component is one function of its inputs, and one more for each other field', async () => {
  const spark = star({ radius: 9, innerRadius: 4 });
  const drawing = scene([
    button({ center: [-40, -40] }),
    button({ center: [0, -40], rotation: 0.3, tint: param('tint', 'gold'), charge: param('size', 0.5) }),
    button({ center: [40, -40], icon: spark }),
    button({ center: [40, 0], icon: spark, charge: 0.4 }),
    eye({ center: [-30, 30] }),
    eye({ center: [20, 40], period: 7, tint: param('tint', 'gold'), rotation: time }),
    circle({ center: orbit({ radius: 20 }), radius: 4, color: glint() }),
  ]);
  expect(headsOf(drawing, 'drawButton|fieldEye|valuePulse|valueOrbit').sort()).toEqual([
    'float fieldEye(vec2 p, float period, float time)',
    'float valuePulse(float period, float time)',
    'vec2 valueOrbit(float radius, float spare, float time)',
    'vec4 drawButton(vec4 below, vec2 p, vec4 pixel, vec4 tint, float charge)',
    'vec4 drawButton2(vec4 below, vec2 p, vec4 pixel, vec4 tint, float charge)',
  ]);
  await expectExport(drawing);
  await webgl.compile([codeOf(drawing, 'glsl')]);
});

test('a long run of uses is one call in a loop', async () => {
  const tint = param('tint', 'gold');
  const many = Array.from({ length: 100 }, (_, at) =>
    button({
      center: [40 * (at % 10) - 50, 40 * Math.floor(at / 10) - 50],
      rotation: at / 9,
      charge: 1 - at / 99,
      tint,
    }),
  );
  expect(codeOf(scene(many), 'glsl').match(/drawButton\(/g)).toHaveLength(2);
  await expectExport(scene(many));
  await webgl.compile([codeOf(scene(many), 'glsl')]);
});

test("a field input keeps the inputs of the body that it was built in, though the other's have the same names", async () => {
  const frame = component('frame', { size: 30, inner: circle({ radius: 3 }) }, ({ size, inner }) =>
    union([box({ size: [size, 3] }), translate(inner, [0, 14])]),
  );
  const twice = component('twice', { size: 9 }, ({ size }) =>
    frame({ size: 100, inner: frame({ size: multiply(size, 5), inner: circle({ radius: size }) }) }),
  );
  await expectExport(layer(twice({ size: 7 }), { fill: 'teal', stroke: { width: 2 } }));
});

test('inputs move the points of a polygon, and size what is repeated', async () => {
  const arrows = component('arrows', { size: 9 }, ({ size }) => {
    const points = [
      [negate(size), 0],
      [0, pulse({ period: size })],
      [size, 0],
      [0, -6],
    ];
    const row = repeat(circle({ radius: size, center: [0, 22] }), { spacing: 30, count: [4, 1] });
    return union([polygon({ points }), row]);
  });
  await expectExport(scene([arrows({ center: [0, -50] }), arrows({ size: 19, center: [0, 10] })]));
});

test('what only fixed inputs allow is written with those built in', async () => {
  const tiles = component('tiles', { side: 20, tint: 'teal' }, ({ side, tint }) =>
    layer(union([box({ size: side }), box({ size: side, center: [side, 0] })]), {
      fill: tint,
      stroke: { width: 3 },
    }),
  );
  const seams = scene([
    tiles({ side: 30 }),
    tiles({ center: [-40, 40] }),
    tiles({ center: [10, 40], tint: 'red' }),
  ]);
  expect(headsOf(seams, 'drawTiles')).toEqual([
    'vec4 drawTiles(vec4 below, vec2 p, vec4 pixel, vec4 tint)',
    'vec4 drawTiles2(vec4 below, vec2 p, vec4 pixel, vec4 tint)',
  ]);
  await expectExport(seams);
  const house = component('house', { eaves: 20, corner: 2 }, ({ eaves, corner }) =>
    polygon({
      points: [
        [-20, 30],
        [-20, 0],
        [0, -20],
        [eaves, 0],
        [20, 30],
      ],
      cornerRadius: corner,
    }),
  );
  expect(headsOf(house({ eaves: 40 }), 'fieldHouse')).toEqual(['float fieldHouse(vec2 p, float corner)']);
  await expectExport(house({ eaves: 40, corner: 5 }));
  const bow = component('bow', { reach: 30 }, ({ reach }) =>
    polygon({
      points: [
        [-30, -20],
        [reach, 20],
        [reach, -20],
        [-30, 20],
      ],
      cornerRadius: 3,
    }),
  );
  await expectExport(rotate(bow({ reach: 50 }), 0.2));
});

test("users' names and help stay text", async () => {
  const names = ['__proto__', 'float', 'p', 'a b', 'A-b', '*/ 文'];
  const odd = component(
    'scene Color */',
    Object.fromEntries(names.map((name) => [name, 2])),
    (inputs) => [circle({ radius: add(...names.map((name) => inputs[name])) })],
    { help: 'One\n#error two \\' },
  );
  await expectExport(scene([odd({ p: 20, 'A-b': 9 })]));
  await webgl.compile([codeOf(odd(), 'glsl')]);
});

// Others magnify rounding, or may take more code than a shader holds. Those are exported by themselves elsewhere.
const operators = OPERATORS.filter(({ name }) =>
  /^(smooth)?(union|subtract)$|^(ring|round|rotate|scale|mirror)$/i.test(name),
);
const seeds = Array.from({ length: Number(process.env.ISOFIELD_SEEDS ?? 3) }, (_, seed) => seed);

test.each(seeds)('seeded components match: seed %i', (seed) =>
  expectExport(randomComponents(seed, { operators, uses: 2 }).drawing),
);
