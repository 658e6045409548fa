import { evaluate } from '@isofield/field';
import { fieldKinds } from '@isofield/field/catalogue';
import { parseScene, silhouette } from '@isofield/scene';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { readGraph } from '../src/editor/files/read.ts';
import { toText } from '../src/editor/files/write.ts';
import { build } from '../src/editor/graph/build.ts';
import { BUILT_IN } from '../src/editor/graph/catalogue.ts';
import { makeComponent } from '../src/editor/graph/components/grouping.ts';
import { addInput } from '../src/editor/graph/components/inputs.ts';
import { ungroup } from '../src/editor/graph/components/ungrouping.ts';
import { connect, disconnect, setValue } from '../src/editor/graph/edits.ts';
import { toggleFrame } from '../src/editor/graph/frames.ts';
import { EMPTY_GRAPH } from '../src/editor/graph/graph.ts';
import { addParam, addSwing, insert, plainValue } from '../src/editor/graph/insert.ts';
import { slotAt } from '../src/editor/graph/kinds.ts';
import { duplicate, extract, merge } from '../src/editor/graph/merge.ts';
import { rename } from '../src/editor/graph/naming.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { remove } from '../src/editor/graph/removing.ts';
import { allSheets, wholeOf } from '../src/editor/graph/sheets.ts';
import { inputsOf } from '../src/editor/graph/wires.ts';
import { parseNumber } from '../src/editor/inspector/numbers.ts';
import { enterUse, leaveComponent } from '../src/editor/state/components.ts';
import { edit, editOrThrow, endGesture, open, redo, select, undo } from '../src/editor/state/editor.ts';
import { join, put, state } from './model.ts';
import { expectSamePicture } from './pictures.ts';

const valueAt = (x, y) => evaluate(silhouette(pictureOf(state().outputs)), x, y);

beforeEach(() => open(EMPTY_GRAPH));

const ADDABLE = [...BUILT_IN.keys()].filter((kind) => !/^(scene|fill:image|input:|output:)/.test(kind));

test('every kind of the catalogue can be added to a circle, and saved', () => {
  expect(ADDABLE).toEqual(expect.arrayContaining(fieldKinds().map(({ name }) => name)));
  for (const kind of ADDABLE) {
    open(EMPTY_GRAPH);
    put('circle');
    put(kind);
    const kinds = ({ nodes }) => Array.from(nodes.values(), (node) => node.kind).sort();
    expect(kinds(readGraph(toText(state().graph)))).toEqual(kinds(state().graph));
  }
});

test('an operator takes in the selection, and leaves it behind when it is deleted', () => {
  put('circle', { radius: 50 });
  const ring = put('ring', { radius: 5 });
  put('subtract');
  expect(valueAt(50, 0)).toBe(-5);
  put('box', { size: 20, center: [50, 0] });
  expect([valueAt(50, 0), valueAt(-50, 0), valueAt(0, 0)]).toEqual([10, -5, 45]);
  edit((graph, outputs) => remove(graph, outputs, [ring]));
  expect(valueAt(0, 0)).toBe(-40);
});

test('a duplicate keeps what feeds it, and joins the blend that its original is in', () => {
  const circle = put('circle', { radius: 10, id: 'dot' });
  const ring = put('ring', { radius: 2 });
  const blend = put('smoothUnion', { k: 4 });
  edit((graph, outputs) => duplicate(graph, outputs, [ring]));
  // Two equal values blend to a quarter of k below either.
  expect(valueAt(10, 0)).toBe(-3);
  expect(state().graph.nodes.get(blend).values.of).toHaveLength(2);
  edit((graph, outputs) => duplicate(graph, outputs, [circle]));
  expect(pictureOf(state().outputs).layers).toHaveLength(2);
  expect(state().graph.nodes.get(state().selection[0]).values.id).toBe('dot2');
});

test('loops, wrong types and edits that make no sense are refused with a reason', () => {
  const circle = put('circle');
  const [ring, round, box] = [put('ring'), put('round'), put('box')];
  const { graph } = state();
  expect(() => join(round, ring, 'of')).toThrow('That would make a loop: Ring already feeds Round.');
  expect(() => join(circle, box, 'color')).toThrow('Colour takes a colour, but Circle gives a field.');
  expect(() => editOrThrow((now) => setValue(now, circle, ['radius'], -1))).toThrow(/radius must be/);
  expect(state().graph).toBe(graph);
});

test('an option keeps its value when it becomes a parameter, and when it stops being one', () => {
  const circle = put('circle', { radius: 30, center: [5, 0] });
  edit((graph) => addParam(graph, circle, ['center', 0], 5));
  const [param] = state().selection;
  edit((graph) => setValue(graph, param, ['default'], 10));
  expect(() => rename(state().graph, param, 'time')).toThrow(/already a parameter/);
  edit((graph, outputs) => remove(graph, outputs, [param]));
  expect(state().graph.nodes.get(circle).values.center).toEqual([10, 0]);
});

test('no wire is offered into a parameter', () => {
  expect(slotAt(BUILT_IN.get('param:point'), ['default', 0]).accepts).toEqual([]);
  expect(slotAt(BUILT_IN.get('transform'), ['matrix', 0]).accepts).toEqual(['number']);
});

test('a drag is one step of the history', () => {
  const circle = put('circle', { radius: 1 });
  const drag = (...radii) => {
    for (const radius of radii) edit((graph) => setValue(graph, circle, ['radius'], radius), 'radius');
    endGesture();
  };
  drag(2, 3, 4);
  drag(5, 6);
  const after = (step) => [step(), -valueAt(0, 0)][1];
  expect([undo, undo, redo, redo, redo].map(after)).toEqual([4, 1, 4, 6, 6]);
});

test('an edit makes anew only what it feeds', () => {
  const [, moved] = [put('box'), put('circle')];
  const ring = put('ring');
  const before = state().outputs;
  edit((graph) => setValue(graph, moved, ['radius'], 7));
  const changed = [...state().outputs].filter(([id, output]) => output !== before.get(id));
  expect(changed.map(([id]) => id)).toEqual([moved, ring, 'scene']);
});

/** An edit, from numbers that choose what it is and what it is done to. */
function randomEdit([action, ...numbers]) {
  const { graph, outputs } = state();
  const among = (list, which) => list[numbers[which] % list.length];
  const ids = [...graph.nodes.keys()];
  const [id, other] = [among(ids, 0), among(ids, 1)];
  const path = [among(Object.keys(outputs.get(id).kind.slots), 2)];
  const value = path[0] && plainValue(graph, id, path);
  const wire = among(inputsOf(graph.nodes.get(id)), 2);
  const paint = ADDABLE.filter((kind) => BUILT_IN.get(kind).group !== 'shape');
  select([id]);
  const edits = [
    () => insert(graph, outputs, { kind: among(ADDABLE, 3) }, [id]),
    () => insert(graph, outputs, { kind: among(paint, 3) }, [id]),
    () =>
      insert(
        graph,
        outputs,
        { kind: among(['circle', 'layer', 'effect:glow', 'fill:linear', 'subtract', 'group'], 3) },
        [id],
      ),
    () => connect(graph, outputs, other, id, path),
    () => (wire ? disconnect(graph, outputs, id, wire.path) : graph),
    () => remove(graph, outputs, [id]),
    () => (value === undefined ? graph : addSwing(graph, id, path, value)),
    () => (value === undefined ? graph : addParam(graph, id, path, value)),
    () => rename(graph, id, among(['a', 'b', 'circle'], 3)),
    () => duplicate(graph, outputs, [...new Set([id, other])]),
    () => merge(graph, readGraph(toText(extract(graph, outputs, [...new Set([id, other])])))),
    () => makeComponent(graph, outputs, [...new Set([id, other])]),
    () => makeComponent(graph, outputs, [id]),
    () => ungroup(graph, ids),
    () => (graph.inside ? addInput(graph, outputs, id, path) : toggleFrame(graph, [...new Set([id, other])])),
  ];
  edit(edits[action % edits.length]);
  // Some of the edits that follow are made within a component.
  const [selected] = state().selection;
  if (action % 3 === 0 && state().outputs.get(selected)?.kind.family === 'use') enterUse(selected);
  else if (action % 7 === 0) leaveComponent();
}

test('after any edits, the saved file has the same picture and opens as the same graph', () => {
  const summary = ({ nodes, positions }) =>
    Array.from(nodes, ([id, node]) => {
      const wires = inputsOf(node).map(({ from, path }) => `${path} ${positions.get(from)}`);
      return `${positions.get(id)} ${node.kind} ${node.name} ${wires.sort()}`;
    }).sort();
  const edits = fc.array(fc.array(fc.noBias(fc.nat(9999)), { minLength: 5, maxLength: 5 }), {
    minLength: 25,
    maxLength: 25,
  });
  const property = fc.property(edits, (list) => {
    open(EMPTY_GRAPH);
    for (const numbers of list) randomEdit(numbers);
    const { graph, outputs } = state();
    const text = toText(graph);
    expect(allSheets(readGraph(text)).map(summary)).toEqual(allSheets(wholeOf(graph)).map(summary));
    expectSamePicture(parseScene(text), pictureOf(outputs));
    expectSamePicture(pictureOf(build(readGraph(text))), pictureOf(outputs));
  });
  fc.assert(property, { seed: 8, numRuns: 20 * Number(process.env.ISOFIELD_SEEDS ?? 1) });
});

test('numbers are read as people type them', () => {
  expect(['1,5', ' −2 ', '45°', '12px', '50%', '1 000', '.5', '0,125'].map(parseNumber)).toEqual([
    1.5, -2, 45, 12, 0.5, 1000, 0.5, 0.125,
  ]);
  expect(() => parseNumber('1,000')).toThrow(/could mean two things/);
  for (const text of ['', 'abc', '0x10', '1.2.3']) expect(() => parseNumber(text)).toThrow(/not a number/);
});
