// What each shape and operator must survive besides being drawn.
import { exportShader } from '@isofield/engines';
import { evaluate, union } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import { parseScene, silhouette, stringifyScene } from '@isofield/scene';
import { toWGSL } from '@isofield/wgsl';
import { describe, expect, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectDistances, expectPicture } from './exports/pictures.ts';
import { prepareCompute } from './kernels/compute.ts';
import { grownIntoView } from './trees/random-scene.ts';
import { OPERATORS, SHAPES, treeMaker } from './trees/random-tree.ts';
import { gainAt, ownParams } from './trees/reference.ts';

const random = seededRandom(8);
const simple = SHAPES.filter(({ name }) => /^(circle|box|polygon|polyline|grid)$/.test(name));
const points = Array.from({ length: 24 }, () => [0, 1].map(() => Math.fround(160 * random() - 80)));
const { tree, shape, params } = treeMaker(random, { shapes: simple });

const operated = OPERATORS.map((definition) => [definition.name, tree(3, 30, definition)]);
const shapes = SHAPES.map((definition) => [definition.name, shape(30, definition)]);

describe('in a scene file', () => {
  test.each([...shapes, ...operated])('%s keeps its values and its parameters', (_, field) => {
    const text = stringifyScene(field);
    const read = parseScene(text);
    const valuesOf = (one) => points.map((point) => evaluate(one, ...point, ownParams(field, params)));
    expect(valuesOf(silhouette(read))).toEqual(valuesOf(field));
    expect(stringifyScene(read)).toBe(text);
  });
});

describe('as an exported shader', () => {
  const view = { width: 64, height: 64, bounds: [-80, -80, 80, 80] };
  const kinds = treeMaker(seededRandom(5));
  // Other shapes would bring in the rough sines of a software GPU, which some operators magnify.
  const plain = treeMaker(seededRandom(6), {
    shapes: SHAPES.filter(({ name }) => /^(circle|box)$/.test(name)),
  });

  test.each([
    ...SHAPES.map((kind) => [kind.name, kinds.shape(50, kind), kinds.params]),
    ...OPERATORS.map((kind) => [kind.name, plain.tree(2, 40, kind), plain.params]),
  ])('%s has the picture and the distances of the CPU', async (_, given, params) => {
    const viewport = { ...view, params: ownParams(given, params) };
    const field = grownIntoView(given, viewport);
    const { files } = exportShader(field, { target: 'wgsl', bounds: view.bounds, fixed: viewport.params });
    const [colors, distances] = await drawOnDawn(Object.values(files)[0], view, [[0], [2]]);
    expectPicture(colors, field, viewport);
    expectDistances(distances, field, viewport);
  });
});

describe('as a WGSL function', () => {
  // So long a list is written as one loop, with its numbers in storage.
  const repeated = operated
    .filter(([name]) => /^(repeat|repeatPolar|twist)$/.test(name))
    .map(([, field]) => field);
  const long = union([
    ...Array.from({ length: 40 }, (_, index) => shape(9, simple[index % simple.length])),
    ...repeated,
  ]);

  // A software GPU takes a second to compile an outline or a grid, so only some operators get those.
  const light = treeMaker(seededRandom(9), { shapes: simple.filter(({ type }) => type === 'shape') });
  const cases = operated.map(([name, field], index) =>
    index % 5 === 0 ? [name, field, params] : [name, light.tree(3, 30, OPERATORS[index]), light.params],
  );

  test.each([...cases, ['a long list', long, params]])(
    '%s gives the values of `evaluate`',
    async (_, field, params) => {
      const { code, bindings, pack } = toWGSL(field, { name: 'field' });
      const layouts = bindings.map((entry) => ({ ...entry, visibility: 4 }));
      const run = await prepareCompute(code, 'result.x = field(vec2f(input(0), input(1)));', layouts);
      for (const setting of [undefined, ownParams(field, params)]) {
        const results = await run(points, pack(setting));
        for (const [index, point] of points.entries()) {
          const expected = evaluate(field, ...point, setting);
          // WGSL's own sine may be off by 2⁻¹¹, which moves a point this far out by up to 0.06.
          const rounding = /\b(sin|cos)\(/.test(code) ? 0.1 : 1e-3;
          const allowed =
            Math.min(rounding * gainAt(field, ...point, setting), 0.1) + 1e-6 * Math.abs(expected);
          expect(Math.abs(results[index][0] - expected), `at ${point}`).toBeLessThan(allowed);
        }
      }
    },
  );
});
