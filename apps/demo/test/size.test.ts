// Whatever Save writes, Open opens.
import { expect, test } from 'vitest';
import { readGraph } from '../src/editor/files/read.ts';
import { bytesOfGraph } from '../src/editor/files/size.ts';
import { toFile, toText } from '../src/editor/files/write.ts';
import { add } from '../src/editor/graph/adding.ts';
import { wire } from '../src/editor/graph/edits.ts';
import { EMPTY_GRAPH } from '../src/editor/graph/graph.ts';
import { insert } from '../src/editor/graph/insert.ts';
import { takeFiles } from '../src/editor/inputs/intake.ts';
import { editOrThrow, open, useEditor } from '../src/editor/state/editor.ts';
import { useNotices } from '../src/editor/state/notices.ts';
import { fixture } from './pictures.ts';

const graphNow = () => useEditor.getState().graph;

const TRIANGLE = {
  points: [
    [0, 0],
    [9, 0],
    [0, 9],
  ],
  closed: true,
};

function addPicture(file, megabytes) {
  const seed = {
    kind: 'outline',
    values: { contours: [TRIANGLE] },
    source: { type: 'bitmap', size: 9, file, inside: 'auto' },
  };
  const data = 'AAAA'.repeat((megabytes * 1e6) / 3);
  editOrThrow((graph, outputs) =>
    insert({ ...graph, files: new Map(graph.files).set(file, data) }, outputs, seed, []),
  );
}

test('a drawing with two pictures of 20 MB is saved and opened', async () => {
  open(EMPTY_GRAPH);
  for (const name of ['a.png', 'b.png']) addPicture(name, 20);
  const [saved, file] = [graphNow(), toFile(graphNow())];
  expect(file.size).toBeGreaterThan(53e6);
  open(EMPTY_GRAPH);
  await takeFiles([new File([file], 'large.json')]);
  expect(useNotices.getState().notices).toEqual([]);
  expect(toText(graphNow()) === toText(saved)).toBe(true);
});

test('a picture that would make the file too large to open is refused', () => {
  open(EMPTY_GRAPH);
  for (const name of ['a.png', 'b.png']) addPicture(name, 49);
  expect(() => addPicture('c.png', 49)).toThrow(
    'at most 180 MB, with its fonts and pictures. This would make it 197 MB',
  );
  expect(graphNow().files.size).toBe(2);
});

test('a fill counts once for each layer that shares it, as it is written', () => {
  const image = { width: 150, height: 150, data: 'AAAA'.repeat(30_000) };
  const fill = add(readGraph(fixture('drawing.json')), { kind: 'fill:image', values: { image } });
  let { graph } = fill;
  for (let count = 0; count < 20; count++) {
    const layer = add(graph, { kind: 'layer' });
    graph = wire(layer.graph, fill.id, layer.id, ['fill']);
  }
  open(EMPTY_GRAPH);
  editOrThrow(() => graph);
  expect(bytesOfGraph(graph) / toText(graphNow()).length).toBeCloseTo(1, 1);
});
