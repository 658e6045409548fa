// Editing components, and taking them from one drawing to another.
import 'fake-indexeddb/auto';
import { evaluate } from '@isofield/field';
import * as kit from '@isofield/kit';
import { parseComponents, parseScene, scene, silhouette } from '@isofield/scene';
import { beforeEach, expect, test } from 'vitest';
import { readGraph } from '../src/editor/files/read.ts';
import { toLibraryFile, toText } from '../src/editor/files/write.ts';
import { renameComponent } from '../src/editor/graph/components/definitions.ts';
import { addInput, moveInputUp } from '../src/editor/graph/components/inputs.ts';
import { setValue } from '../src/editor/graph/edits.ts';
import { EMPTY_GRAPH } from '../src/editor/graph/graph.ts';
import { addParam, addSwing, insert } from '../src/editor/graph/insert.ts';
import { measureAt } from '../src/editor/graph/measures.ts';
import { rename } from '../src/editor/graph/naming.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { remove } from '../src/editor/graph/removing.ts';
import { openName, wholeOf } from '../src/editor/graph/sheets.ts';
import { copySelection, pasteText } from '../src/editor/state/commands.ts';
import { enterUse, leaveComponent, makeSeparate } from '../src/editor/state/components.ts';
import { editOrThrow, open, redo, select, undo } from '../src/editor/state/editor.ts';
import { useNotices } from '../src/editor/state/notices.ts';
import { openText } from '../src/editor/state/opening.ts';
import { keepInLibrary, loadKit, loadLibrary } from '../src/editor/state/stock.ts';
import { graphOf, idOf, openFile, saved, state } from './model.ts';
import { expectSamePicture, runExported } from './pictures.ts';

const dot = (radius) => ({
  inputs: { grow: 0, tint: 'teal' },
  body: {
    type: 'round',
    radius: { input: 'grow' },
    of: { type: 'circle', radius, color: { input: 'tint' } },
  },
});

const DOTS = {
  params: { more: 3 },
  components: { dot: dot(10) },
  layers: [
    { type: 'dot', id: 'left', center: [-50, 0] },
    { type: 'dot', id: 'right', center: [50, 0], grow: { param: 'more' } },
  ],
};

const radii = () => [-50, 50].map((x) => -evaluate(silhouette(pictureOf(state().outputs)), x, 0));
const set = (called, name, value) => editOrThrow((graph) => setValue(graph, idOf(called), [name], value));
const put = (kind, ...selection) =>
  editOrThrow((graph, outputs) => insert(graph, outputs, { kind }, selection));

beforeEach(() => openFile(DOTS));

test('an edit within a component changes every use, and undo goes back in', () => {
  const { graph } = state();
  enterUse(idOf('right'));
  expect(wholeOf(state().graph)).toBe(graph);
  // Its nodes are shown as the use that it was entered by has them.
  expect(evaluate(state().outputs.get(idOf('round')).value, 0, 0)).toBe(-13);
  set('circle', 'radius', 20);
  expect(radii()).toEqual([20, 23]);
  leaveComponent();
  set('more', 'default', 5);
  const after = (step) => [step(), [openName(state().graph), ...radii()]][1];
  expect([undo, undo, redo, redo].map(after)).toEqual([
    [undefined, 20, 23],
    ['dot', 10, 13],
    [undefined, 20, 23],
    [undefined, 20, 25],
  ]);
});

test('a use that is made separate changes alone', () => {
  makeSeparate(idOf('left'));
  enterUse(idOf('left'));
  set('circle', 'radius', 20);
  expect(radii()).toEqual([20, 13]);
  expect(Object.keys(saved().components)).toEqual(['dot', 'dot2']);
});

test.each(['swell', 'constructor', '__proto__', 'a.b */ \'"', 'wire'])(
  'wires survive when an input is renamed to %s',
  async (name) => {
    enterUse(idOf('left'));
    editOrThrow((graph) => rename(graph, idOf('grow'), name));
    editOrThrow((graph) => moveInputUp(graph, idOf('tint')));
    editOrThrow((graph) => renameComponent(graph, 'dot', name));
    set(name, 'max', 2);
    expect(radii()).toEqual([10, 12]);
    const text = toText(state().graph);
    expect(Object.keys(parseComponents(text)[name].inputs)).toEqual(['tint', name]);
    expectSamePicture(await runExported(state().graph), parseScene(text));
    open(readGraph(text));
    expect(radii()).toEqual([10, 12]);
  },
);

test('an input that is removed leaves its default, and uses let go of it', () => {
  enterUse(idOf('right'));
  expect(() => rename(state().graph, idOf('grow'), 'center')).toThrow(
    'Each use already has an option called “center”.',
  );
  editOrThrow((graph, outputs) => remove(graph, outputs, [idOf('grow')]));
  expect(radii()).toEqual([10, 10]);
  expect(saved().layers[1]).toEqual({ type: 'dot', id: 'right', center: [50, 0] });
});

test('a range that leaves out what a use gives is refused, by name', () => {
  set('left', 'grow', 5);
  enterUse(idOf('left'));
  expect(() => set('grow', 'max', 4)).toThrow('A use of Dot would have its Grow outside the input’s range');
  expect(() => set('grow', 'max', -1)).toThrow('a number up to -1, but is 0');
});

test('a unit, a range and a step travel with a value', () => {
  openFile({
    components: { spark: { body: { type: 'star', radius: 9, innerRadius: 4, count: 6 } } },
    layers: [{ type: 'spark' }],
  });
  enterUse(idOf('use:spark'));
  for (const name of ['rotation', 'count'])
    editOrThrow((graph, outputs) => addInput(graph, outputs, idOf('star'), [name]));
  expect(saved().components.spark.inputs).toMatchObject({
    angle: { default: 0, unit: 'angle' },
    count: { default: 6, unit: 'count', step: 1, min: expect.any(Number) },
  });
  leaveComponent();
  editOrThrow((graph) => addParam(graph, idOf('use:spark'), ['count'], 6));
  editOrThrow((graph) => addSwing(graph, idOf('use:spark'), ['angle'], 0));
  open(readGraph(toText(state().graph)));
  expect(state().graph.nodes.get(idOf('count')).values).toMatchObject({ unit: 'count', step: 1 });
  const unitAt = (called, name) => measureAt(state().graph, idOf(called), [name]).unit;
  expect([unitAt('function:mix', 'b'), unitAt('function:mix', 't'), unitAt('count', 'max')]).toEqual([
    'angle',
    undefined,
    'count',
  ]);
});

test('a component can’t be put inside itself, even by way of another', () => {
  openFile({ ...DOTS, components: { dot: dot(10), pair: { body: { type: 'dot' } } } });
  select([idOf('left')]);
  const copied = copySelection();
  enterUse(idOf('left'));
  const { graph } = state();
  expect(() => put('use:dot')).toThrow(
    'A component can’t be inside itself, and this would put “dot” in “dot”.',
  );
  expect(() => put('use:pair')).toThrow('this would put “dot” in “pair” in “dot”.');
  expect(() => pasteText(copied)).toThrow('can’t be inside itself');
  expect(state().graph).toBe(graph);
});

test('paint makes a component give a drawing, unless a use is needed as a field', () => {
  enterUse(idOf('left'));
  put('effect:glow', idOf('round'));
  expect(parseComponents(toText(state().graph)).dot.gives).toBe('drawing');
  openFile({ ...DOTS, layers: [{ type: 'ring', radius: 1, of: DOTS.layers[0] }] });
  enterUse(idOf('left'));
  expect(() => put('effect:glow', idOf('round'))).toThrow(
    'Dot would give a drawing, but Ring needs it as a field.',
  );
});

test('a parameter within a component is the scene’s', async () => {
  openFile({ ...DOTS, components: { dot: dot({ param: 'more' }) } });
  set('more', 'default', 4);
  enterUse(idOf('left'));
  editOrThrow((graph) => rename(graph, idOf('more'), 'size'));
  expect([radii(), saved().params]).toEqual([[4, 8], { size: 4 }]);
  expectSamePicture(await runExported(state().graph), pictureOf(state().outputs));
});

test('a pasted component is shared if it is the same, and gets another name if it is not', () => {
  const paste = (radius) => {
    const components = { dot: dot(radius), pair: { body: { type: 'dot', center: [0, 99] } } };
    pasteText(toText(graphOf({ components, layers: [{ type: 'pair' }] })));
    return Object.keys(saved().components);
  };
  expect(paste(10)).toEqual(['dot', 'pair']);
  expect(paste(30)).toEqual(['dot', 'pair', 'dot2', 'pair2']);
  expect(paste(30)).toEqual(['dot', 'pair', 'dot2', 'pair2']);
  expect([...radii(), evaluate(silhouette(pictureOf(state().outputs)), 0, 99)]).toEqual([10, 13, -30]);
});

test('a library file holds components alone, and opening it adds them to the drawing', async () => {
  const text = await toLibraryFile(state().graph, ['dot']).text();
  expect(Object.keys(JSON.parse(text))).toEqual(['version', 'components', 'editor']);
  open(EMPTY_GRAPH);
  put('box');
  openText(text, 'dots');
  put('use:dot');
  expect(saved().layers.map(({ type }) => type)).toEqual(['box', 'dot']);
});

test('the personal library replaces a component only when it is told to', async () => {
  const shelved = async () =>
    (await loadLibrary()).map(({ graph }) => saved(graph).components.dot.body.of.radius);
  await keepInLibrary('dot');
  enterUse(idOf('left'));
  set('circle', 'radius', 20);
  await keepInLibrary('dot');
  expect(await shelved()).toEqual([10]);
  await useNotices.getState().notices.at(-1).remedy.run();
  expect(await shelved()).toEqual([20]);
});

test('each component of the kit opens as nodes that draw, save and export what it does', async () => {
  const stock = await loadKit();
  expect(stock.map(({ name }) => name).sort()).toEqual(
    Object.values(kit)
      .map(({ name }) => name)
      .sort(),
  );
  open(stock[0].graph);
  for (const { name } of stock) put(`use:${name}`);
  const pictures = [
    pictureOf(state().outputs),
    parseScene(toText(state().graph)),
    await runExported(state().graph),
  ];
  for (const [at, { name }] of stock.entries()) {
    const expected = scene([Object.values(kit).find((one) => one.name === name)()]);
    for (const { layers } of pictures) expectSamePicture(scene([layers[at]]), expected);
  }
});
