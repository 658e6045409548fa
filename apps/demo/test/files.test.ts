import { deflateSync } from 'node:zlib';
import { evaluate } from '@isofield/field';
import { parseScene, silhouette } from '@isofield/scene';
import { describe, expect, test } from 'vitest';
import { fromFragment, toFragment } from '../src/editor/files/link.ts';
import { readGraph } from '../src/editor/files/read.ts';
import { toText, writeGraph } from '../src/editor/files/write.ts';
import { build } from '../src/editor/graph/build.ts';
import { CARD, heightOf } from '../src/editor/graph/layout.ts';
import { pictureOf } from '../src/editor/graph/outputs.ts';
import { onEachSheet } from '../src/editor/graph/sheets.ts';
import { stripesIn, toStripeMask } from '../src/editor/graph/stripes.ts';
import { inputsOf } from '../src/editor/graph/wires.ts';
import { expectSamePicture, fixture, runExported, SCENE_FILES } from './pictures.ts';

const saved = (graph) => JSON.parse(toText(graph));
const named = (graph, name) => [...graph.nodes.values()].find((node) => node.name === name);

describe.each(SCENE_FILES)('$name', ({ text }) => {
  test('is drawn, saved and exported as the same picture', async () => {
    const [graph, original] = [readGraph(text), parseScene(text)];
    expectSamePicture(pictureOf(build(graph)), original);
    expectSamePicture(parseScene(toText(graph)), original);
    expectSamePicture(await runExported(graph), original);
    expect(saved(readGraph(toText(graph)))).toEqual(saved(graph));
  });

  test('is laid out from left to right, with no card on another', () => {
    onEachSheet(readGraph(text), (graph) => {
      const cards = Array.from(graph.nodes, ([id]) => [...graph.positions.get(id), heightOf(graph, id)]);
      for (const [index, [x, y, height]] of cards.entries()) {
        const overlaps = ([left, top, size]) =>
          Math.abs(left - x) < CARD.width && top < y + height && y < top + size;
        expect(cards.slice(0, index).filter(overlaps)).toEqual([]);
      }
      for (const [id, node] of graph.nodes)
        for (const { from } of inputsOf(node))
          expect(graph.positions.get(from)[0]).toBeLessThan(graph.positions.get(id)[0]);
      return graph;
    });
  });
});

const BY_HAND = {
  $schema: './schema.json',
  version: 1,
  params: { unused: [1, 2], ['__proto__']: { default: 3, min: 0 }, "*/'\n`": 'teal' },
  expressions: { idle: { sin: { param: 'time' } } },
  fields: {
    'a/b': { type: 'circle', radius: { param: '__proto__' }, id: '</script>', color: { param: "*/'\n`" } },
    spare: { type: 'ring', radius: 1, of: 'a/b' },
    class: { type: 'box', size: 4, center: [9, 0] },
  },
  layers: ['a/b', { id: 'top', opacity: 0.5, field: 'class' }],
};

test('a file keeps its names and all that it does not use, and its text stays text', async () => {
  const graph = readGraph(JSON.stringify(BY_HAND));
  const { editor, ...rest } = saved(graph);
  expect(JSON.stringify(Object.entries(rest.params).sort())).toBe(
    JSON.stringify(Object.entries(BY_HAND.params).sort()),
  );
  expect(rest).toEqual(BY_HAND);
  expectSamePicture(await runExported(graph), parseScene(JSON.stringify(BY_HAND)));
});

test('comments become notes on their nodes', () => {
  const text = `\uFEFF// The logo\r\n{ "version": 1, "layers": ["dot"], "fields": {
    /* Keep it small */ "dot": { "type": "circle", "radius": 5, // in mm
  }}}`;
  const graph = readGraph(toText(readGraph(text)));
  expect(graph.nodes.get('scene').note).toBe('The logo');
  expect(named(graph, 'dot').note).toBe('Keep it small\nin mm');
});

test('a saved file can be edited by hand', () => {
  const file = JSON.parse(fixture('drawing.json'));
  file.layers = [{ type: 'circle', radius: 500 }, ...file.layers];
  const graph = readGraph(JSON.stringify(file));
  expectSamePicture(pictureOf(build(graph)), parseScene(JSON.stringify(file)));
  expect([...graph.nodes.values()].flatMap(({ source }) => source?.type ?? []).sort()).toEqual([
    'bitmap',
    'svg',
    'text',
  ]);
});

test.each([
  [{ version: 3 }, /newer editor/],
  [{ version: 1, nodes: [{ paths: [''], at: ['a', 0] }] }, /editor\.nodes\.0\.at\.0/],
  [{ version: 1, spare: [{ kind: 'circle', value: {} }] }, /“circle” is not paint/],
  [{ version: 1, spare: [{ kind: 'effect:glow', value: { radius: -1 } }] }, /radius must be/],
  [{ version: 1, spare: [{ kind: 'layer', value: { field: 'missing' } }] }, /editor\.spare/],
])('the editor key %j is refused with its cause', (editor, cause) => {
  expect(() => build(readGraph(JSON.stringify({ version: 1, layers: [], editor })))).toThrow(cause);
});

test('more nodes than the editor holds are refused', () => {
  const layers = Array(2001).fill({ type: 'circle', radius: 1 });
  expect(() => readGraph(JSON.stringify({ version: 1, layers }))).toThrow(/at most 2000 nodes/);
});

// These were written by the first release. Add to them, and never change them.
describe('version 1', () => {
  test('a saved file, which is also what an autosave holds, comes back whole', () => {
    const text = fixture('drawing.json');
    const graph = readGraph(text);
    expect(saved(graph)).toEqual(JSON.parse(text));
    expectSamePicture(pictureOf(build(graph)), parseScene(text));
    expect(graph.shapes.get('custom').text).toContain('function flower');
    expect([...graph.nodes.values()].flatMap((node) => stripesIn(node) ?? [])).toEqual([
      { count: 2, share: 0.5, color: '#3b6ff0', gap: 'transparent', from: 0, to: -24 },
    ]);
    expect(JSON.parse(JSON.parse(fixture('autosave.json')).record.text)).toEqual(JSON.parse(text));
  });

  test.each([
    [0, -36],
    [-40, -7],
    [-5, -25],
  ])('stripes from %i to %i draw the same as a mask', (from, to) => {
    const stops = [0, 0.125, 0.125, 0.5, 0.5, 0.625, 0.625, 1];
    const colors = ['red', 'red', '#00f8', '#00f8', 'red', 'red', '#00f8', '#00f8'];
    const layers = [
      { field: { type: 'circle', radius: 50 }, fill: { type: 'ramp', from, to, colors, stops } },
    ];
    const text = JSON.stringify({ version: 1, layers });
    const graph = readGraph(text);
    const [ramp] = [...graph.nodes].find(([, node]) => stripesIn(node));
    const masked = toStripeMask(graph, ramp);
    expect(Array.from(masked.nodes.values(), ({ kind }) => kind)).toContain('function:stripeMask');
    expectSamePicture(pictureOf(build(masked)), parseScene(text));
  });

  test('a link holds the same drawing, without its files', async () => {
    const { editor, ...scene } = JSON.parse(fixture('drawing.json'));
    const expected = { ...scene, editor: { ...editor, files: undefined } };
    expect(writeGraph(readGraph(await fromFragment(fixture('link.txt').trim())))).toEqual(expected);
    expect(JSON.parse(await fromFragment(await toFragment(readGraph(fixture('drawing.json')))))).toEqual(
      expected,
    );
  });

  test('links can be made as the guide says', async () => {
    const text = '{ "version": 1, "layers": [{ "type": "circle", "radius": 50, "id": "größe + 100%" }] }';
    for (const fragment of [
      `#scene=${encodeURIComponent(text)}`,
      `#deflate=${deflateSync(text).toString('base64url')}`,
    ]) {
      expect(await fromFragment(fragment)).toBe(text);
      expect(evaluate(silhouette(pictureOf(build(readGraph(text)))), 0, 0)).toBe(-50);
    }
  });
});

test('what is written names its version, and a later one is refused as such', async () => {
  const linked = JSON.parse(await fromFragment(await toFragment(readGraph(fixture('drawing.json')))));
  expect([linked.version, linked.editor.version]).toEqual([1, 1]);
  expect(() => readGraph(JSON.stringify({ ...linked, version: 3 }))).toThrow(/newer than this release/);
});

test('a bad link says what is wrong with it', async () => {
  await expect(fromFragment(fixture('link.txt').slice(0, 500))).rejects.toThrow(/cut short/);
  await expect(fromFragment('#scene=%7B%2')).rejects.toThrow(/cut short/);
  await expect(fromFragment('#zstd=abc')).rejects.toThrow(/newer editor/);
  const huge = deflateSync(Buffer.alloc(51e6, ' '), { level: 1 }).toString('base64url');
  await expect(fromFragment(`#deflate=${huge}`)).rejects.toThrow(/limit of 50 MB/);
});
