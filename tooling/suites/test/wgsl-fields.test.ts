import {
  box,
  circle,
  evaluate,
  exclude,
  type Field,
  halfPlane,
  instances,
  intersect,
  invert,
  type Params,
  param,
  polygon,
  repeat,
  repeatPolar,
  ring,
  rotate,
  round,
  scale,
  segment,
  smoothIntersect,
  smoothSubtract,
  smoothUnion,
  star,
  subtract,
  transform,
  translate,
  union,
} from '@isofield/field';
import {
  abs,
  add,
  divide,
  max,
  mix,
  multiply,
  oscillate,
  polar,
  time,
  xOf,
  yOf,
} from '@isofield/field/animate';
import { cell, displace, fieldNormal, fieldValue, formula, position, warp } from '@isofield/field/spatial';
import { component } from '@isofield/scene';
import { toWGSL } from '@isofield/wgsl';
import { expect, test } from 'vitest';
import { prepareCompute } from './kernels/compute.ts';
import { seeded } from './kernels/random.ts';

const random = seeded(11);
const point = (reach = 100): [number, number] => [random(-reach, reach), random(-reach, reach)];
const points = Array.from({ length: 32 }, () => point(150).map(Math.fround));
const packed = (length: number, low: number, high: number) =>
  Float32Array.from({ length }, () => random(low, high));
const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));

/** Puts fields in one module, and checks each against `evaluate` under each set of parameters. */
async function expectAgreement(fields: Field[], settings: Params[] = [{}], tolerance = 1e-3) {
  let binding = 0;
  const shaders = fields.map((field, index) => {
    const shader = toWGSL(field, { name: `field${index}`, binding });
    binding += shader.bindings.length;
    return shader;
  });
  const cases = fields.map(
    (_, index) => `case ${index}: { result.x = field${index}(vec2f(input(1), input(2))); }`,
  );
  const run = await prepareCompute(
    shaders.map(({ code }) => code).join('\n'),
    `switch (u32(input(0))) { ${cases.join('\n')} default: {} }`,
    shaders.flatMap(({ bindings }) => bindings.map((entry) => ({ ...entry, visibility: 4 }))),
  );
  const rows = fields.flatMap((_, index) => points.map((at) => [index, ...at]));
  for (const setting of settings) {
    const own = fields.map((field) =>
      Object.fromEntries(Object.entries(setting).filter(([name]) => field.params.has(name))),
    );
    const results = await run(
      rows,
      shaders.flatMap((shader, index) => shader.pack(own[index])),
    );
    const wrong = rows.flatMap(([index, x, y], row) => {
      const expected = evaluate(fields[index], x, y, own[index]);
      const isClose = Math.abs(results[row][0] - expected) <= tolerance + 1e-6 * Math.abs(expected);
      return isClose ? [] : `field ${index} at (${x}, ${y}) is ${results[row][0]}, not ${expected}`;
    });
    expect(wrong).toEqual([]);
  }
}

const size = param('size', 20);
const spot = param('spot', [10, -5]);
const turn = param('turn', 0.5);
const either = <T, P>(fixed: T, changing: P) => (random() < 0.25 ? changing : fixed);

function randomShape(): Field {
  const common = { center: either(point(), spot), rotation: random.pick([0, random(-4, 4), turn]) };
  const length = () => either(random(0, 60), size);
  return random.pick([
    () => circle({ ...common, radius: length() }),
    () => box({ ...common, size: [length(), length()], cornerRadius: length() }),
    () => segment({ ...common, from: point(), to: either(point(), spot), width: length() }),
    () => halfPlane({ ...common, normal: point(), offset: length() }),
  ])();
}

function randomTree(depth: number): Field {
  if (depth === 0) return randomShape();
  const next = () => randomTree(depth - 1);
  const list = () => times(random.pick([1, 2, 3]), next);
  const k = either(random.pick([0, random(0, 40)]), size);
  return random.pick([
    () => union(list()),
    () => intersect(list()),
    () => subtract(next(), next()),
    () => exclude(next(), next()),
    () => smoothUnion(list(), k),
    () => smoothIntersect(list(), k),
    () => smoothSubtract(next(), next(), k),
    () => round(next(), k),
    () => ring(next(), k),
    () => invert(next()),
    () => translate(next(), either(point(), spot)),
    () => rotate(next(), either(random(-4, 4), turn)),
    () => scale(next(), [random(0.5, 2), either(-random(0.5, 2), turn)]),
    () => transform(next(), [1, random(-0.3, 0.3), either(0.2, turn), 2, ...point()]),
  ])();
}

const settings: Params[] = [{}, { size: 45, spot: [-70, 30], turn: -2 }, { size: -3 }];

test('random trees of every operator and transform, sharing modules', async () => {
  for (let batch = 0; batch < 4; batch++)
    await expectAgreement(
      times(10, () => randomTree(4)),
      settings,
    );
});

test('long lists of any items, in order', async () => {
  const kinds = times(6, () => randomTree(2));
  const items = () => times(40, () => translate(random.pick(kinds), point()));
  const cut = items().reduce(
    (field, item) => smoothSubtract(field, ring(item, 1), 5),
    circle({ radius: 140 }),
  );
  await expectAgreement([smoothUnion(items(), size), cut], settings);
});

test('long lists inside long lists', async () => {
  const cluster = (index: number) => {
    const dots = instances(circle, { center: packed(2 * (index % 4), -9, 9), radius: size });
    return translate(
      smoothUnion([...times(35 + index, () => circle({ center: point(20), radius: 2 })), dots], 3),
      point(),
    );
  };
  await expectAgreement([union(times(40, cluster))], settings);
});

test('loops nested as deep as they go', async () => {
  let field = circle({ radius: 5 });
  for (let level = 0; level < 16; level++) {
    field = smoothUnion([...times(33, () => circle({ center: point(), radius: 1 })), field], 1 + level);
  }
  await expectAgreement([field]);
});

test('parameters are clamped as on the CPU, for each option that they feed', async () => {
  const both = param('both', 5, { min: -20, max: 30 });
  const count = param('count', 5);
  await expectAgreement(
    [circle({ radius: both, center: [both, 0] }), scale(circle({ radius: 9 }), both)],
    [{ both: -50 }, { both: 99 }, { both: 0 }],
  );
  // A GPU's sine may be off by 2⁻¹¹, and the points are up to 212 from the centre.
  await expectAgreement(
    [star({ count, radius: 80, innerRadius: 30 })],
    [{ count: 6.6 }, { count: -1 }],
    0.11,
  );
});

test('names of parameters stay labels', async () => {
  const names = [
    'char',
    'fn',
    '1 up',
    'größe',
    'gr__e',
    'a*/b',
    '_',
    '__proto__',
    'x\u2028}',
    'y\n}',
    '/*',
    'f32',
    'p',
  ];
  const field = smoothUnion(
    names.map((name) => circle({ center: point(), radius: param(name, 10) })),
    30,
  );
  await expectAgreement([field], [{}, Object.fromEntries(names.map((name, index) => [name, 3 * index]))]);
  expect(toWGSL(field, { name: 'field' }).code).toContain('"größe"');
});

test('instances, whose number follows their arrays', async () => {
  const centers = param('centers', packed(6, -100, 100));
  const turns = param('turns', packed(3, -3, 3));
  const boxes = instances(box, { center: centers, rotation: turns, size: [size, 30] });
  const dots = instances(circle, { center: centers, radius: 4 });
  const fixed = instances(circle, { center: packed(10, -100, 100), radius: packed(5, 0, 30) });
  const colored = instances(circle, { radius: 7, color: packed(8, 0, 1) });
  await expectAgreement(
    [
      smoothUnion([boxes, dots, fixed, randomShape(), boxes], 25),
      smoothIntersect([dots, boxes], 10),
      intersect([dots, scale(union([dots]), 3)]),
      smoothUnion([colored], 8),
    ],
    [0, 1, 3, 500].map((count) => ({
      centers: packed(2 * count, -100, 100),
      turns: packed(count, -3, 3),
      size: count,
    })),
  );
});

test('empty fields', async () => {
  const [nothing, everything] = [union([]), intersect([])];
  await expectAgreement([nothing, everything, scale(nothing, 1e4), smoothUnion([nothing, randomShape()], 9)]);
});

test('a union built in 100,000 steps', async () => {
  let field = union([]);
  for (let step = 0; step < 100_000; step++) {
    const center = point(2000);
    field = union([field, step % 2 ? circle({ center, radius: 2 }) : translate(box({ size: 3 }), center)]);
  }
  await expectAgreement([field]);
});

test('nesting 200 deep', async () => {
  let field = circle({ radius: 20 });
  for (let level = 0; level < 100; level++) {
    const shape = circle({ center: point(), radius: 9 });
    field = rotate(level % 2 ? smoothUnion([shape, field], 5) : exclude(shape, field), 0.1);
  }
  await expectAgreement([field]);
});

test('a subtree doubled 18 times is evaluated once', async () => {
  let field = box({ size: 50 });
  for (let level = 0; level < 18; level++) field = smoothUnion([round(field, 1), ring(field, level)], 4);
  await expectAgreement([field]);
  expect(toWGSL(field, { name: 'field' }).code.match(/= field_boxShape\(/g)).toHaveLength(1);
});

test('expressions are worked out when the parameters are packed, once for all their uses', async () => {
  const swell = () => mix(5, size, oscillate(time, 4));
  const moons = instances(circle, { center: packed(8, -90, 90), radius: swell() });
  const field = smoothUnion([circle({ center: polar(50, time), radius: swell() }), moons], add(time, -1));
  await expectAgreement([rotate(field, time)], [{}, { time: 1.5, size: 60 }, { time: 86_400.5 }]);
  const pair = union([circle({ radius: swell() }), circle({ center: [9, 0], radius: swell() })]);
  expect([...toWGSL(pair, { name: 'pair' }).pack({ time: 2 })[0]]).toEqual([20, 0, 0, 0]);
});

test('uses of components, whose inputs follow parameters', async () => {
  const swell = component('swell', { by: 1 }, ({ by }) => add(by, oscillate(time, 3)));
  const bead = component(
    'bead',
    { size: { default: 20, max: 40 }, hole: circle({ radius: 5 }) },
    ({ size, hole }) => subtract(circle({ radius: swell({ by: size }) }), hole),
  );
  const few = union([
    bead({ size: param('size', 30), hole: box({ size: 9 }), rotation: time }),
    bead({ center: [60, 0] }),
  ]);
  const many = smoothUnion(
    times(40, (index) => bead({ size: index, center: point() })),
    5,
  );
  await expectAgreement([few, many], [{}, { size: 99, time: 1 }]);
});

test('fields that are compiled from values', async () => {
  const [x, y] = [xOf(position), yOf(position)];
  const swell = add(size, divide(abs(x), 9));
  const blade = polygon({
    points: [
      [0, 0],
      [60, 10],
      [10, 50],
    ],
  });
  const lines = times(40, (at) => add(multiply(x, Math.cos(at)), multiply(y, Math.sin(at)), -60 - at));
  const dot = circle({ radius: add(3, xOf(cell), yOf(cell)), center: [20, 0] });
  await expectAgreement(
    [
      formula(max(...lines)),
      box({ size: [swell, 30], cornerRadius: divide(swell, 4), center: [divide(y, 5), 3], rotation: turn }),
      scale(displace(blade, fieldValue(circle({ radius: swell }))), 1.5),
      warp(ring(blade, swell), add(position, fieldNormal(circle({ radius: size, center: spot })))),
      repeat(union([dot, translate(dot, [0, 9]), repeatPolar(dot, { count: 3 })]), {
        spacing: 70,
        count: [3, 2],
      }),
    ],
    [{}, { size: 9, spot: [3, 40] }],
  );
});
