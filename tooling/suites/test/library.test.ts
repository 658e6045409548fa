// The library of values, as each back end draws it.
import { exportShader } from '@isofield/engines';
import { box, circle } from '@isofield/field';
import { mix, progress, xOf } from '@isofield/field/animate';
import { functionKinds } from '@isofield/field/catalogue';
import * as spatial from '@isofield/field/spatial';
import { pixelAt } from '@isofield/harness';
import { rasterize } from '@isofield/raster';
import { parseScene, stringifyScene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectPicture } from './exports/pictures.ts';
import { loadField } from './kernels/library.ts';
import { runners } from './kernels/runners.ts';
import { createBackends } from './trees/backends.ts';
import { expectSamePicture } from './trees/compare.ts';

test.each(Object.entries(runners))('%s hashes to the very same bits', async (_, runner) => {
  const library = await loadField();
  const kernel = library.kernels.find(({ name }) => name === 'noiseWhite');
  const wholes = [0, -0, 1, -1, -0.25, 7.5, 65_536, -99_999, 2 ** 24 - 1, -(2 ** 24), 2 ** 31, -(2 ** 40)];
  const rows = wholes.flatMap((x) => wholes.map((y, at) => [x, y, at - 3]));
  const [results] = await runner(library.kernels, [{ kernel, rows }]);
  expect(results).toEqual(rows.map((row) => library.call(kernel, row)));
});

const view = { width: 48, height: 48, bounds: [-31.3, -29.9, 32.7, 34.1] };
const card = (color) => box({ size: 200, color });
const across = progress(xOf(spatial.position), -32, 32);

/** The shortest call of a function, as a colour. */
function colorOf({ name, group, operands, gives }) {
  const first = group === 'mask' ? circle({ radius: 20 }) : name === 'random' ? spatial.position : across;
  const given = operands[0].optional
    ? []
    : [first, ...(name === 'colorRamp' ? ['navy', 'gold', 'white'] : [])];
  const value = spatial[name](...given);
  return gives === 'color' ? value : mix(mix('white', 'gold', across), 'navy', value);
}

const drawings = functionKinds().flatMap((kind) => (kind.group ? [[kind.name, card(colorOf(kind))]] : []));
const { usual, compileFor } = createBackends();
compileFor(drawings.map(([, drawing]) => drawing));

describe.each(drawings)('%s', (_, drawing) => {
  test('is the same on every back end, and from a file', async () => {
    const expected = rasterize(parseScene(stringifyScene(drawing)), view);
    for (const [name, backend] of Object.entries(usual))
      expectSamePicture(await backend.toImage(drawing, view), expected, 1, name);
  });

  test('is the same in an exported shader', async () => {
    const { files } = exportShader(drawing, { target: 'wgsl', bounds: view.bounds });
    expectPicture((await drawOnDawn(Object.values(files)[0], view, [[0]]))[0], drawing, view);
  });
});

test('a pattern knows the size of a pixel, at any zoom', () => {
  const drawing = card(mix('black', 'white', spatial.stripes({ spacing: 8, share: 0.25 })));
  const rowOf = (left, pixel) => {
    const image = rasterize(drawing, { width: 4, height: 1, bounds: [left, 0, left + 4 * pixel, pixel] });
    return [0, 1, 2, 3].map((x) => pixelAt(image, x, 0)[0]);
  };
  expect(rowOf(-0.2, 1)).toEqual([204, 255, 51, 0]);
  expect(rowOf(-0.012, 0.01)).toEqual([0, 204, 255, 255]);
  expect(rowOf(-20, 9)).toEqual([64, 64, 64, 64]);
});

test('the colour functions give worked values', () => {
  const colorAt = (color) =>
    pixelAt(rasterize(card(color), { width: 1, height: 1, bounds: [0, 0, 1, 1] }), 0, 0);
  const ramp = (value) => colorAt(spatial.colorRamp(value, 'red', 'lime', 'blue'));
  expect([-1, 0.1, 0.9].map(ramp)).toEqual([
    [255, 0, 0, 255],
    [204, 51, 0, 255],
    [0, 51, 204, 255],
  ]);
  // The cosines of 0°, 120° and 240°, and then of 180°, 300° and 60°.
  expect(colorAt(spatial.cosinePalette(0, { spread: 1 / 3 }))).toEqual([255, 64, 64, 255]);
  expect(
    colorAt(spatial.cosinePalette(0.2, { spread: 1 / 3, frequency: 2, phase: 0.1, low: '#333' })),
  ).toEqual([51, 204, 204, 255]);
});
