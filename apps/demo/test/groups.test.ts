// Group nodes, lists of effects, frames, and the version of the file that they need.
import { evaluate } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { parseScene, silhouette } from '@isofield/scene';
import { beforeEach, expect, test } from 'vitest';
import { shapeOf } from '../src/editor/exports/shape.ts';
import { readGraph } from '../src/editor/files/read.ts';
import { toText } from '../src/editor/files/write.ts';
import { makeComponent } from '../src/editor/graph/components/grouping.ts';
import { ungroup } from '../src/editor/graph/components/ungrouping.ts';
import { setValue } from '../src/editor/graph/edits.ts';
import { framesOf, toggleFrame } from '../src/editor/graph/frames.ts';
import { insert } from '../src/editor/graph/insert.ts';
import { boxAround, layOut } from '../src/editor/graph/layout.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { remove } from '../src/editor/graph/removing.ts';
import { readSvg } from '../src/editor/inputs/svg.ts';
import { editOrThrow, open, undo } from '../src/editor/state/editor.ts';
import { idOf, openFile, saved, state } from './model.ts';
import { expectSamePicture, runExported } from './pictures.ts';
import { randomFrom, randomScene } from './random-scene.ts';

const put = (kind, ...selection) =>
  editOrThrow((graph, outputs) => insert(graph, outputs, { kind }, selection));
const set = (called, name, value) => editOrThrow((graph) => setValue(graph, idOf(called), [name], value));

const FIELDS = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, { type: 'circle', radius: 9 }]));

beforeEach(() => openFile({ fields: FIELDS, layers: ['a', { fill: 'red', field: 'b' }, 'c'] }));

test('a group takes in the layers of the selection, and leaves them behind when it is deleted', () => {
  const { layers } = saved();
  put('group', idOf('c'), idOf('b'));
  set('group', 'opacity', 0.5);
  expect(saved().layers).toEqual(['a', { type: 'group', opacity: 0.5, of: layers.slice(1) }]);
  expect(() => ungroup(state().graph, [idOf('group')])).toThrow(
    'The layers of Group would lose its opacity.',
  );
  editOrThrow((graph, outputs) => remove(graph, outputs, [idOf('group')]));
  expect(saved().layers).toEqual(layers);
});

test('a drawing is saved as version 1 for as long as that can hold it', () => {
  const versionAfter = (change) => {
    change();
    expectSamePicture(parseScene(toText(state().graph)), pictureOf(state().outputs));
    return saved().version;
  };
  const changes = [
    () => put('effect:stroke', idOf('b')),
    () => put('effect:stroke', idOf('b')),
    undo,
    () => set('layer', 'blendMode', 'screen'),
    () => set('layer', 'blendMode', 'overlay'),
    undo,
    () => editOrThrow((graph) => toggleFrame(graph, [idOf('a')])),
    () => put('group', idOf('a')),
  ];
  expect(changes.map(versionAfter)).toEqual([1, 2, 1, 1, 2, 1, 1, 2]);
});

test('random scenes with groups open, save and export as the same picture', async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const text = randomScene(randomFrom(seed));
    open(readGraph(text));
    expectSamePicture(pictureOf(state().outputs), parseScene(text));
    expectSamePicture(await runExported(state().graph), parseScene(text));
    expect(saved(readGraph(toText(state().graph)))).toEqual(saved());
  }
});

test('artwork is cut as its ink wherever it has been moved, also within a component', async () => {
  const svg =
    '<svg viewBox="0 0 20 10"><path fill="red" d="M0 0h20v10H0z"/><path fill="#fff" d="M2 2h6v6H2z"/></svg>';
  open((await readSvg(svg, 200)).graph('logo'));
  // The hole is no outline any more, and so has to be traced.
  put('round', [...state().graph.nodes].findLast(([, { kind }]) => kind === 'outline')[0]);
  set('round', 'radius', 1);
  set('outline', 'center', [0.5, 0]);
  editOrThrow((graph, outputs) => makeComponent(graph, outputs, [idOf('logo')]));
  set('use:logo', 'center', [500, 0]);
  const { graph } = state();
  const shape = silhouette(
    shapeOf({ graph, picture: parseScene(toText(graph)), bounds: [0, 0, 1, 1], params: {} }),
  );
  expect(evaluate(shape, 450, 0)).toBeCloseTo(40, 1);
  expect(evaluate(shape, 590, 0)).toBeCloseTo(-15, 1);
});

test.each([0, 2])('a dropped SVG file keeps a shadow that is blurred by %i', async (blur) => {
  const filter = `<filter id="f" width="2"><feDropShadow dx="10" dy="0" stdDeviation="${blur / 10}" flood-color="blue"/></filter>`;
  const svg = `<svg viewBox="0 0 40 20">${filter}<path filter="url(#f)" fill="red" d="M0 0h20v20H0z"/></svg>`;
  open((await readSvg(svg, 20)).graph('logo'));
  const { data } = rasterize(pictureOf(state().outputs), { width: 1, height: 1, bounds: [14, 0, 15, 1] });
  expect([...data]).toEqual([0, 0, 255, 255]);
});

test('paint that is added with paint selected goes on the same layer', () => {
  openFile({ layers: [{ type: 'circle', radius: 9 }] });
  put('effect:glow', idOf('circle'));
  for (const kind of ['effect:stroke', 'effect:stroke']) put(kind, ...state().selection);
  expect(saved().layers).toMatchObject([{ glow: {}, stroke: [{}, {}] }]);
});

test('frames are saved, and in a tidy graph each holds its own cards and no others', () => {
  const overlaps = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  for (let seed = 1; seed <= 15; seed++) {
    const random = randomFrom(seed);
    const plain = readGraph(randomScene(random));
    const some = () => [...plain.nodes.keys()].filter((id) => id === 'scene' || random() < 0.2).reverse();
    const graph = readGraph(toText(layOut(toggleFrame(toggleFrame(plain, some()), some().slice(1)))));
    expect(framesOf(graph).length).toBeGreaterThan(0);
    for (const [, { members }] of framesOf(graph)) {
      const [left, top, right, bottom] = boxAround(graph, members);
      const cardBox = (id) => [...graph.positions.get(id), ...graph.positions.get(id).map((at) => at + 60)];
      const within = [...graph.nodes.keys()].filter((id) =>
        overlaps(cardBox(id), [left, top, right, bottom]),
      );
      expect(within.sort()).toEqual(members.toSorted());
    }
  }
});
