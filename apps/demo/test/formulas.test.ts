// The Formula node: typing it, keeping it, and finding it in files.
import { evaluate } from '@isofield/field';
import * as animate from '@isofield/field/animate';
import { formula, position } from '@isofield/field/spatial';
import { parseScene, silhouette, stringifyScene } from '@isofield/scene';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { fromFragment, toFragment } from '../src/editor/files/link.ts';
import { readGraph } from '../src/editor/files/read.ts';
import { toText } from '../src/editor/files/write.ts';
import { FORMULA } from '../src/editor/graph/catalogue.ts';
import { makeComponent } from '../src/editor/graph/components/grouping.ts';
import { ungroup } from '../src/editor/graph/components/ungrouping.ts';
import { setValue } from '../src/editor/graph/edits.ts';
import { setFormula } from '../src/editor/graph/formula/editing.ts';
import { EMPTY_GRAPH } from '../src/editor/graph/graph.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { allNodes } from '../src/editor/graph/sheets.ts';
import { parseLine } from '../src/editor/inputs/line.ts';
import { copySelection, pasteText } from '../src/editor/state/commands.ts';
import { editOrThrow, open, select } from '../src/editor/state/editor.ts';
import { idOf, join, kinds, openFile, put, saved, state } from './model.ts';
import { runExported } from './pictures.ts';

const node = () => state().graph.nodes.get(idOf(FORMULA));
const type = (text) =>
  editOrThrow((graph, outputs) => setFormula(graph, outputs, idOf(FORMULA), text, parseLine));
const valueIn = (picture, x = 3, y = 4) => evaluate(silhouette(picture), x, y);
const valueAt = (x, y) => valueIn(pictureOf(state().outputs), x, y);
const textsIn = (graph) => allNodes(graph).flatMap((one) => one.formula?.text ?? []);

function wireParam(socket, value) {
  join(put('param:number', { default: value }), idOf(FORMULA), socket);
}

beforeEach(() => {
  open(EMPTY_GRAPH);
  put('formula');
});

test('free names become sockets, and keep their wires through edits', () => {
  type('sin(x / 9) + k');
  wireParam('$k', 7);
  expect(valueAt()).toBeCloseTo(Math.sin(3 / 9) + 7);
  type('id * y + k * k');
  expect([Object.keys(node().values), valueAt()]).toEqual([['$id', '$k'], 4 + 49]);
  type('id * y');
  type('id * y - k');
  expect(valueAt()).toBe(4 - 7);
  type('id * y - renamed');
  expect(valueAt()).toBe(4 - 7);
});

test.each(['x + k *', 'x + sine(k)', 'length(k)', '[x, k]', ''])(
  'the mistake in “%s” is shown and saved, and loses nothing',
  (text) => {
    type('x + k');
    wireParam('$k', 7);
    type(text);
    open(readGraph(toText(state().graph)));
    expect(node().formula).toMatchObject({ text, mistake: expect.stringMatching(/\w/) });
    expect(valueAt()).toBe(10);
    type('y + k');
    expect([node().formula.mistake, valueAt()]).toEqual([undefined, 11]);
  },
);

test.each([
  ['5', 5],
  ['k', 1],
  ['x', 3],
  ['time + y', 4],
  ['length(position - p) + xOf(p)', 5],
])('“%s” is a node of its own in a file', (text, value) => {
  type(text);
  open(readGraph(toText(state().graph)));
  expect([node().formula.text, node().formula.mistake, valueAt()]).toEqual([text, undefined, value]);
});

test('a formula of colours gets sockets for colours', () => {
  open(EMPTY_GRAPH);
  const circle = put('circle');
  put(FORMULA);
  type('mix(dark, "gold", x / k)');
  join(idOf(FORMULA), circle, 'color');
  expect(node().values).toEqual({ $dark: expect.any(String), $k: 1 });
});

test('the text comes back from a file, a link, the clipboard and a component', async () => {
  const text = 'k*k  -  (x+y)*far';
  type(text);
  join(put('function:sqrt', { value: 4 }), idOf(FORMULA), '$k');
  const { graph } = state();
  const { editor, ...plain } = saved();
  for (const picture of [parseScene(JSON.stringify(plain)), await runExported(graph)])
    expect(valueIn(picture)).toBe(-3);
  expect(saved(readGraph(await fromFragment(await toFragment(graph))))).toEqual(saved());
  select([...graph.nodes.keys()]);
  const copied = copySelection();
  open(EMPTY_GRAPH);
  pasteText(copied);
  editOrThrow((now, outputs) => makeComponent(now, outputs, [idOf(FORMULA)]));
  open(readGraph(toText(state().graph)));
  expect([textsIn(state().graph), kinds().includes(FORMULA), valueAt()]).toEqual([[text], false, -3]);
  editOrThrow((now) => ungroup(now, [idOf('use:component')]));
  expect([node().formula.text, valueAt()]).toEqual([text, -3]);
});

test('a file that was edited by hand means what it now says', () => {
  type('x * 2 + k');
  editOrThrow((graph) => setValue(graph, idOf(FORMULA), ['$k'], 5));
  const file = saved();
  file.layers[0].value.add[0].multiply[1] = 10;
  openFile(file);
  expect([node().formula.text, valueAt()]).toEqual(['x * 10 + 5', 35]);
});

test('arithmetic in a file opens as a line that means the same when it is typed', () => {
  const leaves = [
    { xOf: { position: [] } },
    { yOf: { position: [] } },
    { param: 'my size' },
    { param: 'x' },
    2,
    -0.5,
  ];
  const { call } = fc.letrec((tie) => ({
    part: fc.oneof({ maxDepth: 4 }, fc.constantFrom(...leaves), tie('call')),
    call: fc
      .oneof(
        fc.tuple(
          fc.constantFrom('add', 'subtract', 'multiply', 'divide', 'min'),
          fc.tuple(tie('part'), tie('part')),
        ),
        fc.tuple(fc.constantFrom('negate', 'sin'), tie('part')),
      )
      .map(([name, operands]) => ({ [name]: operands })),
  }));
  const property = fc.property(call, (part) => {
    const value = { subtract: [leaves[0], part] };
    const file = { version: 2, params: { 'my size': 1.5, x: 7 }, layers: [{ type: 'formula', value }] };
    openFile(file);
    expect(kinds().filter((kind) => kind.startsWith('function:'))).toEqual([]);
    type(`${node().formula.text} `);
    expect(node().formula.mistake).toBeUndefined();
    expect(valueAt()).toBeCloseTo(valueIn(parseScene(JSON.stringify(file))), 6);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test('steps on the time and on a use that varies open as lines, and a plain swing as its three nodes', () => {
  const time = { param: 'time' };
  const swing = (clock) => ({ mix: [10, 20, { oscillate: [clock, 8] }] });
  const components = { across: { inputs: {}, body: { xOf: { position: [] } } } };
  const circles = [swing({ add: [time, 1] }), swing(time)].map((radius) => ({ type: 'circle', radius }));
  const value = { multiply: [2, { negate: { type: 'across' } }] };
  openFile({ components, layers: [...circles, { type: 'formula', value }] });
  const line = 'mix(10, 20, oscillate(time + 1, 8))';
  expect(textsIn(state().graph)).toEqual([line, '2 * -value', 'x']);
  expect(kinds()).toEqual(expect.arrayContaining(['function:mix', 'function:oscillate', 'time']));
  type(`${line} `);
  expect(saved().layers.slice(0, 2)).toEqual(circles);
  openFile({ version: 1, layers: circles });
  expect(saved().editor.version).toBe(1);
});

test('a formula of thousands of parts is one node, and is saved and exported whole', async () => {
  const { add, length, min, subtract } = animate;
  const centers = Array.from({ length: 420 }, (_, at) => [10 * (at % 30), 10 * Math.floor(at / 30)]);
  const value = centers
    .map((center) => length(subtract(position, center)))
    .map((distance) => subtract(add(distance, distance), 6))
    .reduce((sum, disc) => min(sum, disc));
  open(readGraph(stringifyScene(formula(value))));
  expect(kinds()).toEqual(['formula', FORMULA, 'scene']);
  const graph = readGraph(toText(state().graph));
  expect(toText(graph) === toText(state().graph)).toBe(true);
  for (const picture of [pictureOf(state().outputs), parseScene(toText(graph)), await runExported(graph)])
    expect(valueIn(picture, 283, 134)).toBeCloseTo(2 * 5 - 6);
});

test('one that a file nests 1,000 deep is saved as it opens', () => {
  const steps = Array.from({ length: 1000 }, (_, at) => at);
  const value = steps.reduce((inner, at) => ({ max: [inner, at / 100] }), { xOf: { position: [] } });
  openFile({ layers: [{ type: 'formula', value }] });
  const picture = parseScene(toText(readGraph(toText(state().graph))));
  expect([3, 20].map((x) => valueIn(picture, x))).toEqual([9.99, 20]);
});
