// Making a component of a selection, and ungrouping it.
import { pick } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { parseScene, silhouette } from '@isofield/scene';
import { expect, test } from 'vitest';
import { readGraph } from '../src/editor/files/read.ts';
import { toText } from '../src/editor/files/write.ts';
import { LayersApart, makeComponent } from '../src/editor/graph/components/grouping.ts';
import { ungroup } from '../src/editor/graph/components/ungrouping.ts';
import { setValue } from '../src/editor/graph/edits.ts';
import { withNode } from '../src/editor/graph/graph.ts';
import { inputNodes } from '../src/editor/graph/interface.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { enterUse, groupSelection, leaveComponent } from '../src/editor/state/components.ts';
import { editOrThrow, open, select } from '../src/editor/state/editor.ts';
import { useNotices } from '../src/editor/state/notices.ts';
import { idOf, openFile, saved, state } from './model.ts';
import { difference } from './pictures.ts';
import { randomFrom, randomScene } from './random-scene.ts';

/** At the start, and later with other values for the parameters. */
function pixelsOf(picture) {
  const later = Object.entries({ time: 1, size: 33, spot: [-20, 5], tint: 'lime' });
  return [[], later.filter(([name]) => picture.params.has(name))].map((params) =>
    rasterize(picture, {
      width: 48,
      height: 48,
      bounds: [-70, -70, 70, 70],
      params: Object.fromEntries(params),
    }),
  );
}

const pixelsNow = () => pixelsOf(pictureOf(state().outputs));
const changeFrom = (before, after) => Math.max(...before.map((image, at) => difference(image, after[at])));

const group = (...ids) => editOrThrow((graph, outputs) => makeComponent(graph, outputs, ids));
const ungroupAll = (...ids) => editOrThrow((graph) => ungroup(graph, ids));
const kinds = ({ nodes }) => Array.from(nodes.values(), ({ kind }) => kind).sort();
const inputsOf = (name) => inputNodes(state().graph.components.get(name)).map(([, node]) => node.name);

test('on random scenes, neither grouping nor ungrouping changes a pixel', () => {
  const seeds = 25 * Number(process.env.ISOFIELD_SEEDS ?? 1);
  let made = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const random = randomFrom(seed);
    open(readGraph(randomScene(random)));
    const before = pixelsNow();
    for (const share of [0.1, 0.5, 0.2]) {
      const chosen = [...state().graph.nodes.keys()].filter(() => random() < share);
      try {
        group(...chosen);
        made++;
      } catch (error) {
        if (!(error instanceof LayersApart))
          expect(error.message).toMatch(/^(A component (has one|gives a)|Select the)/);
      }
      expect(changeFrom(before, pixelsNow()), `seed ${seed}, grouped`).toBe(0);
      // The next is made within this one.
      if (share === 0.5 && state().selection.length > 0 && random() < 0.5) enterUse(state().selection[0]);
    }
    leaveComponent();
    expect(changeFrom(before, pixelsOf(parseScene(toText(state().graph)))), `seed ${seed}, saved`).toBe(0);
    while (state().graph.components.size > 0) {
      ungroupAll([...state().graph.nodes].find(([, { kind }]) => kind.startsWith('use:'))[0]);
      expect(changeFrom(before, pixelsNow()), `seed ${seed}, ungrouped`).toBe(0);
    }
  }
  expect(made).toBeGreaterThan(1.5 * seeds);
});

const BADGE = {
  params: { turn: 0.5 },
  fields: {
    dot: { type: 'circle', radius: 9, center: [20, 0] },
    plate: { type: 'box', size: 60, rotation: { param: 'turn' } },
    cut: { type: 'subtract', of: ['plate', 'dot'] },
  },
  layers: [{ id: 'paint', field: 'cut', stroke: { width: 3 }, fill: 'teal' }],
};

test('wires that cross the border become inputs, and ungrouping gives the same nodes back', () => {
  openFile(BADGE);
  const before = saved();
  group(idOf('paint'), idOf('cut'), idOf('plate'));
  expect(kinds(state().graph)).toEqual(['circle', 'param:number', 'scene', 'use:component']);
  const { components, layers } = saved();
  expect(components.component.inputs).toEqual({
    turn: { default: 0.5, unit: 'angle' },
    dot: BADGE.fields.dot,
  });
  expect(layers).toEqual([{ type: 'component', turn: { param: 'turn' }, dot: 'dot' }]);
  ungroupAll(...state().selection);
  expect({ ...saved(), editor: 0 }).toEqual({ ...before, editor: 0 });
});

const THREE = {
  fields: Object.fromEntries(
    ['red', 'green', 'blue'].map((color, at) => [
      color,
      { type: 'circle', radius: 30, center: [20 * at, 0], color },
    ]),
  ),
  layers: [{ field: 'red', opacity: 0.5 }, { field: 'green', opacity: 0.5 }, 'blue'],
};

test('shapes bring along the layers that they are drawn in', () => {
  openFile(THREE);
  select([idOf('red'), idOf('green')]);
  groupSelection();
  expect(kinds(state().graph)).toEqual(['circle', 'scene', 'use:component']);
});

test('operands bring along the blend that joins them, and say so', () => {
  openFile({
    ...THREE,
    layers: [
      {
        type: 'smoothUnion',
        k: 9,
        of: ['red', 'green', { type: 'ring', radius: 2, of: { type: 'round', radius: 2, of: 'blue' } }],
      },
    ],
  });
  select([idOf('red'), idOf('blue')]);
  groupSelection();
  expect(inputsOf('component')).toEqual(['green']);
  expect(useNotices.getState().notices.at(-1).title).toMatch(/^Smooth union, Round and Ring went in too$/);
});

test('layers that are apart are refused, and can be brought together', () => {
  openFile(THREE);
  const { graph } = state();
  select([idOf('red'), idOf('blue')]);
  groupSelection();
  const { detail, remedy } = useNotices.getState().notices.at(-1);
  expect(detail).toMatch(/lies between the selected layers/);
  expect(state().graph).toBe(graph);
  remedy.run();
  expect(saved().layers).toEqual([{ field: 'green', opacity: 0.5 }, { type: 'component' }]);
});

test('a selected node that others need stays outside, as an input', () => {
  openFile({ ...BADGE, layers: [...BADGE.layers, { type: 'ring', radius: 2, of: 'dot' }] });
  group(idOf('cut'), idOf('dot'));
  expect(inputsOf('cut')).toEqual(['plate', 'dot']);
});

test('two values that have nothing to do with each other are refused', () => {
  openFile({ params: { a: 1, b: 2 }, layers: [{ type: 'box', size: [{ param: 'a' }, { param: 'b' }] }] });
  expect(() => group(idOf('a'), idOf('b'))).toThrow(
    'A component has one result, and a and b would each be one.',
  );
});

test('all of a component can be grouped again, and it keeps its inputs', () => {
  const inputs = { icon: { type: 'star', radius: 20, innerRadius: 8 } };
  const components = { mark: { inputs, body: { type: 'ring', radius: 2, of: { input: 'icon' } } } };
  openFile({
    components,
    layers: [{ type: 'mark' }, { type: 'mark', icon: { type: 'circle', radius: 40 } }],
  });
  const before = pixelsNow();
  enterUse(idOf('use:mark'));
  group(...state().graph.nodes.keys());
  expect(changeFrom(before, pixelsNow())).toBe(0);
  expect(saved().components.mark).toEqual({ inputs, body: { type: 'component', icon: { input: 'icon' } } });
});

test('ungrouping keeps a use’s place, its defaults and the ranges of its inputs', () => {
  const inputs = {
    reach: { default: 5, min: 2, max: 12 },
    icon: { type: 'star', radius: 20, innerRadius: 8 },
  };
  const body = { type: 'translate', offset: [{ input: 'reach' }, 0], of: { input: 'icon' } };
  const placed = { reach: { param: 'size' }, center: [9, -20], rotation: 1 };
  openFile({
    params: { size: 7 },
    components: { mark: { inputs, body }, tile: { inputs, body: { fill: 'red', field: body } } },
    layers: [
      { type: 'mark', ...placed },
      { type: 'tile', ...placed, rotation: 2, icon: { type: 'circle', radius: 9 } },
    ],
  });
  const unscaled = pixelsNow();
  for (const use of ['use:mark', 'use:tile'])
    editOrThrow((graph) => setValue(graph, idOf(use), ['scale'], [2, 1.5]));
  const before = pixelsNow();
  expect(changeFrom(unscaled, before)).toBe(255);
  // A file has no scale on a use, and the editor knows its own way of writing one.
  expect(changeFrom(before, pixelsOf(parseScene(toText(state().graph))))).toBe(0);
  expect(kinds(readGraph(toText(state().graph)))).toEqual(kinds(state().graph));
  ungroupAll(idOf('use:mark'), idOf('use:tile'));
  expect(changeFrom(before, pixelsNow())).toBe(0);
  expect(kinds(state().graph).filter((kind) => kind === 'star')).toHaveLength(1);
  expect(saved().components).toBeUndefined();
});

test('a field input starts as a still copy of its field, or as a box if that is a use', () => {
  const components = { dot: { inputs: {}, body: { type: 'circle', radius: 9, center: [20, 0] } } };
  const defaultOf = (field) => {
    openFile({ ...BADGE, components, layers: [{ type: 'ring', radius: 2, of: field }] });
    group(idOf('ring'));
    return Object.values(saved().components.component.inputs);
  };
  const plate = { ...BADGE.fields.plate, rotation: 0.5 };
  expect(defaultOf('cut')).toEqual([{ type: 'subtract', of: [plate, BADGE.fields.dot] }]);
  expect(defaultOf({ type: 'dot' })).toEqual([{ type: 'box', size: [18, 18], center: [20, 0] }]);
});

test('ungrouping a field keeps the id that is picked, and the use’s name and note', () => {
  const body = { type: 'union', of: [{ type: 'circle', radius: 9 }, { input: 'icon' }] };
  const icon = { type: 'circle', radius: 9, center: [30, 0] };
  openFile({
    components: { pair: { inputs: { icon }, body } },
    layers: [{ type: 'pair', id: 'hero', center: [0, 50], icon: { ...icon, radius: 5 } }],
  });
  editOrThrow((graph) => withNode(graph, idOf('hero'), { name: 'player', note: 'Moves.' }));
  ungroupAll(idOf('player'));
  const field = silhouette(parseScene(toText(state().graph)));
  expect([0, 30].map((x) => pick(field, x, 50))).toEqual(['hero', 'hero']);
  expect(state().graph.nodes.get(idOf('player'))).toMatchObject({ kind: 'translate', note: 'Moves.' });
});
