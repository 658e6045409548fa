// Values that vary across the picture, as nodes and wires.
import { evaluate } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { parseScene, silhouette } from '@isofield/scene';
import { fromUint8Array } from 'js-base64';
import { beforeEach, expect, test } from 'vitest';
import { FORMATS } from '../src/editor/exports/formats.ts';
import { readGraph } from '../src/editor/files/read.ts';
import { withSmallPictures } from '../src/editor/files/small-pictures.ts';
import { toText } from '../src/editor/files/write.ts';
import { disconnect, setValue } from '../src/editor/graph/edits.ts';
import { EMPTY_GRAPH } from '../src/editor/graph/graph.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { remove } from '../src/editor/graph/removing.ts';
import { setPicture } from '../src/editor/graph/textures.ts';
import { checkerboard, toImage } from '../src/editor/inputs/photos.ts';
import { miniatureOf } from '../src/editor/nodes/miniature.ts';
import { copySelection, pasteText } from '../src/editor/state/commands.ts';
import { editOrThrow, open, select } from '../src/editor/state/editor.ts';
import { graphOf, idOf, join, kinds, put, saved, state } from './model.ts';
import { expectSamePicture, runExported } from './pictures.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

beforeEach(() => open(EMPTY_GRAPH));

const valueAt = (x, y) => evaluate(silhouette(pictureOf(state().outputs)), x, y);

/** The colour of the saved drawing's top layer at a point. */
function colorAt(x, y) {
  const pixel = { width: 1, height: 1, bounds: [x - 0.5, y - 0.5, x + 0.5, y + 0.5] };
  return [...rasterize(parseScene(toText(state().graph)).layers.at(-1), pixel).data];
}

/** A node that is added with nothing selected. */
function putApart(kind, values) {
  select([]);
  return put(kind, values);
}

const putX = () => putApart('function:xOf', { point: { wire: putApart('function:position') } });

/** Nine colours from along the middle of a node's preview. */
function previewOf(id) {
  const { picture, viewport } = miniatureOf(state().outputs.get(id), 0, 144, 76);
  const { data } = rasterize(picture, viewport);
  return Array.from({ length: 9 }, (_, at) => [
    ...data.subarray(4 * (38 * 144 + 8 + 16 * at)).subarray(0, 4),
  ]);
}

test('a field that is wired to a number gives its value, through one node for all such wires', () => {
  const dot = put('circle', { radius: 10, center: [100, 0] });
  editOrThrow((graph) => setValue(graph, 'scene', ['layers'], []));
  const disc = putApart('circle');
  join(dot, disc, 'radius');
  // 30 from the origin, where the dot is 60 away.
  expect(valueAt(30, 0)).toBeCloseTo(30 - 60);
  join(dot, disc, 'center', 1);
  expect(kinds().filter((kind) => kind === 'function:fieldValue')).toHaveLength(1);
});

test('a number that is wired to a field is inside where it is negative, and a pattern where it is inked', () => {
  join(putX(), 'scene', 'layers');
  expect(valueAt(-7, 3)).toBe(-7);
  open(EMPTY_GRAPH);
  join(putApart('function:stripes', { spacing: 20, share: 0.5 }), 'scene', 'layers');
  expect([5, 15, 25].map((x) => valueAt(x, x) < 0)).toEqual([true, false, true]);
});

test('a field is displaced by a selected value of its own', () => {
  const circle = put('circle', { radius: 10 });
  select([circle, put('function:fieldValue')]);
  put('displace');
  expect(valueAt(30, 0)).toBe(40);
});

test('an option that can’t vary says so, whichever wire would make it', () => {
  put('circle');
  const repeat = put('repeat');
  const [x, sum] = [putX(), putApart('function:add', { a: 40 })];
  const reason =
    /^Spacing of Repeat is the same all over the picture, so it can’t follow (X of|Add), which varies/;
  expect(() => join(x, repeat, 'spacing')).toThrow(reason);
  join(sum, repeat, 'spacing');
  expect(() => join(x, sum, 'a')).toThrow(reason);
});

test('an option that loses a wire that varies goes back to its default', () => {
  const circle = put('circle');
  const { radius } = state().graph.nodes.get(circle).values;
  join(putX(), circle, 'radius');
  editOrThrow((graph, outputs) => disconnect(graph, outputs, circle, ['radius']));
  expect(state().graph.nodes.get(circle).values.radius).toBe(radius);
});

test('a field’s value can be deleted, and the field does not take its place', () => {
  const dot = put('circle');
  const disc = putApart('circle');
  const { radius } = state().graph.nodes.get(disc).values;
  join(dot, disc, 'radius');
  editOrThrow((graph, outputs) => remove(graph, outputs, [idOf('function:fieldValue')]));
  expect(state().graph.nodes.get(disc).values.radius).toBe(radius);
});

test('a random number for each copy spans the upper half of the length that it is wired to', () => {
  const circle = put('circle', { radius: 40 });
  put('repeat', { spacing: 100, count: [9, 1] });
  join(put('function:random'), circle, 'radius');
  const radii = Array.from({ length: 9 }, (_, copy) => -valueAt(100 * (copy - 4), 0));
  expect(new Set(radii).size).toBe(9);
  expect(radii.filter((radius) => radius < 20 || radius > 40)).toEqual([]);
});

test('a shape that follows the cell is copied without its repeat', () => {
  const circle = put('circle');
  put('repeat');
  join(put('function:random'), circle, 'radius');
  select([circle, ...['mix', 'random', 'cell'].map((name) => idOf(`function:${name}`))]);
  pasteText(copySelection());
  expect(kinds().filter((kind) => /circle|cell/.test(kind))).toHaveLength(4);
  expect(saved().layers).toHaveLength(1);
  select([circle]);
  pasteText(copySelection());
  expect(saved().layers).toHaveLength(2);
});

test('a pattern that is wired into a mix of colours comes as shades', () => {
  const box = put('box');
  join(putApart('function:gradientNoise'), box, 'color');
  const mix = idOf('function:mix');
  join(putApart('function:stripes', { spacing: 20, share: 0.5 }), mix, 'a');
  editOrThrow((graph) => setValue(graph, mix, ['t'], 0));
  expect([5, 15].map((x) => colorAt(x, 0)[0])).toEqual([0xff, 0x1c]);
});

test('a selected pattern displaces a field far enough to be seen', () => {
  const circle = put('circle', { radius: 100 });
  select([circle, putApart('function:stripes', { spacing: 20, share: 0.5 })]);
  put('displace');
  expect([5, 15].map((x) => valueAt(x, x) - (Math.hypot(x, x) - 100))).toEqual(
    [20, 0].map((moved) => expect.closeTo(moved)),
  );
});

test('the value of an empty field has a picture', () => {
  const point = putApart('function:polar', { radius: { wire: putApart('function:fieldValue') } });
  expect(previewOf(point)[4][3]).toBe(255);
});

test('the cell needs a repeat, and what follows it has a picture before that repeat', () => {
  const circle = put('circle', { color: 'red' });
  const column = putApart('function:xOf', { point: { wire: putApart('function:cell') } });
  const radius = putApart('function:add', { a: { wire: column }, b: [5] });
  expect(() => join(radius, circle, 'radius')).toThrow(/^Circle would follow the cell.*needs a Repeat/);
  select([circle]);
  const repeat = put('repeat', { spacing: 100, count: [3, 1] });
  join(radius, circle, 'radius');
  expect([-100, 0, 100].map((x) => valueAt(x, 0))).toEqual([-5, -6, -7]);
  expect(previewOf(circle)[4][3]).toBeGreaterThan(0);
  expect(new Set(previewOf(radius).map(String)).size).toBe(9);
  expect(() => editOrThrow((graph, outputs) => remove(graph, outputs, [repeat]))).toThrow(/needs a Repeat/);
});

test('a number is shown in grey, and in blue below 0; a point in red and green', () => {
  const row = previewOf(putX());
  const [left, right] = [row[0], row[8]];
  expect(left[2] - left[0]).toBeGreaterThan(100);
  expect([right[0] > 200, new Set(right.slice(0, 3)).size]).toEqual([true, 1]);
  expect(row[6][0]).toBeLessThan(right[0] - 80);
  const reds = previewOf(idOf('function:position')).map(([red]) => red);
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => a - b));
});

test('masks take turns as the edge of the selected field, and a stripe mask fills it', () => {
  const circle = put('circle', { radius: 100 });
  const sample = (name, values) => {
    select([circle]);
    put(`function:${name}`, values);
    return (x) => colorAt(x, 0)[3] / 255;
  };
  expect([99.8, 100.2].map(sample('hardMask'))).toEqual([1, 0]);
  expect(sample('crispMask')(100.25)).toBeCloseTo(0.25, 1);
  // A quarter of the way across a smooth step.
  expect(sample('softMask')(106)).toBeCloseTo(3 / 16 - 2 / 64, 1);
  expect(kinds().filter((kind) => /Mask|layer|round/.test(kind))).toEqual([
    'function:softMask',
    'layer',
    'round',
  ]);
  open(EMPTY_GRAPH);
  put('circle', { radius: 100 });
  put('function:stripeMask', { spacing: 20, share: 0.5 });
  expect([5, 15, 25].map((x) => colorAt(x, 0)[3])).toEqual([255, 0, 255]);
});

test('a texture keeps its name and picture, and fills the selected field', async () => {
  put('box', { size: 20 });
  const image = { width: 1, height: 1, data: fromUint8Array(Uint8Array.of(255, 0, 0, 255)) };
  const texture = put('param:texture');
  expect(colorAt(0, 0)[3]).toBe(0);
  editOrThrow((graph) => setValue(graph, texture, ['default'], image));
  expect(colorAt(0, 0)).toEqual([255, 0, 0, 255]);
  expect(saved().params).toEqual({ texture: { type: 'texture', default: image } });
  expect(saved(readGraph(toText(state().graph)))).toEqual(saved());
  expectSamePicture(await runExported(state().graph), pictureOf(state().outputs));
  editOrThrow((graph, outputs) => remove(graph, outputs, [texture]));
  expect([colorAt(0, 0), saved().version]).toEqual([[255, 0, 0, 255], 1]);
});

/** A picture whose left half is red and right half blue. */
const halves = (width, height) =>
  toImage({
    width,
    height,
    data: Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
      ((at / 4) % width < width / 2 ? RED : BLUE).at(at % 4),
    ),
  });

test('a picture covers the field that it fills, until it is placed by hand', () => {
  put('box', { size: [100, 60], center: [200, 0] });
  const texture = put('param:texture', { default: halves(8, 8) });
  const fill = idOf('fill:image');
  const placed = () => ['center', 'size'].flatMap((name) => state().graph.nodes.get(fill).values[name]);
  const show = (image) => editOrThrow((graph, outputs) => setPicture(graph, outputs, texture, image));
  expect(placed()).toEqual([200, 0, 100, 100]);
  show(halves(30, 10));
  expect(placed()).toEqual([200, 0, 180, 60]);
  expect([colorAt(160, 0), colorAt(240, 0)]).toEqual([RED, BLUE]);
  editOrThrow((graph) => setValue(graph, fill, ['size'], [30, 10]));
  show(halves(6, 2));
  expect(placed()).toEqual([200, 0, 30, 10]);
});

test('a texture takes over the picture of the fill that it is added to', () => {
  put('box');
  put('fill:image', { image: halves(8, 8) });
  put('param:texture', { default: checkerboard() });
  expect(saved().params.texture.default).toEqual(halves(8, 8));
});

test('the small copy of a picture in a link lies where the picture did', () => {
  const fill = { type: 'image', image: { param: 'photo' }, wrap: 'repeat' };
  const params = { photo: { type: 'texture', default: halves(512, 300) } };
  open(withSmallPictures(graphOf({ params, layers: [{ field: { type: 'box', size: 900 }, fill }] })));
  expect(saved().params.photo.default).toEqual(halves(128, 75));
  expect([-240, -20, 20, 240, 270].map((x) => colorAt(x, 0))).toEqual([RED, RED, BLUE, BLUE, RED]);
});

test('glass has stripes to bend on its card, also within a group', () => {
  put('circle');
  put('effect:backdrop', { refraction: 10 });
  select([idOf('layer')]);
  expect(new Set(previewOf(put('group')).map(String)).size).toBeGreaterThan(1);
});

test('a shader of a backdrop asks for a source, and is made once it has one', async () => {
  put('box');
  put('effect:backdrop', { refraction: 10 });
  const exported = () => {
    const { graph } = state();
    const job = { graph, picture: parseScene(toText(graph)), name: 'glass', bounds: [-99, -99, 99, 99] };
    return FORMATS.find(({ group }) => group === 'Shader').make(job);
  };
  await expect(exported()).rejects.toThrow(/Wire a Texture to each Backdrop’s Source/);
  put('param:texture');
  expect(Object.values(await exported()).join()).toMatch(/sampler|texture/i);
});
