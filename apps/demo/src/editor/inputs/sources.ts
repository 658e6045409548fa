// Nodes that are made from text, an SVG file or a picture. Each holds its outline, so only a change needs its source.
import { freeName, type Graph, lookUp, type Values, withNode } from '../graph/graph.ts';
import type { Place } from '../graph/insert.ts';
import { editOrThrow, useEditor, whileOpen } from '../state/editor.ts';
import { tell } from '../state/notices.ts';
import type { Source, TextSource } from './source.ts';

export const FIRST_TEXT: TextSource = {
  type: 'text',
  text: 'Text',
  size: 120,
  align: 'center',
  weight: 700,
  letterSpacing: 0,
};

/** A font or a picture that is not in the graph yet. */
export interface NewFile {
  readonly name: string;
  readonly data: string;
}

async function outlineOf(source: Source, data: string | undefined): Promise<Values> {
  if (source.file && !data)
    throw new Error(
      `${source.file} did not come with this drawing. Choose the file again to change this node.`,
    );
  if (source.type === 'bitmap') return (await import('./bitmap.ts')).traceBitmap(source, data ?? '');
  if (source.type !== 'text') return {};
  const { values, missing } = await (await import('./text.ts')).setText(source, data);
  if (missing.length > 0)
    tell(`The font lacks ${missing.slice(0, 12).join(' ')}`, 'Drop a font that has them on the page.');
  return values;
}

/** Keeps a file in the graph, under a name that no other has. */
function withFile(graph: Graph, source: Source, file: NewFile | undefined): [Graph, Source] {
  if (!file) return [graph, source];
  const name = freeName(file.name, (taken) => (graph.files.get(taken) ?? file.data) !== file.data);
  return [
    { ...graph, files: new Map(graph.files).set(name, file.data) },
    { ...source, file: name },
  ];
}

export async function addSource(place: Place, source: Source, file?: NewFile, name?: string): Promise<void> {
  const values = await whileOpen(outlineOf(source, file?.data));
  editOrThrow((before) => {
    const [graph, kept] = withFile(before, source, file);
    return place(graph, { kind: 'outline', name, values, source: kept });
  });
}

/** All the changes that are being worked out for each node. */
const underWay = new Map<string, { changes: Partial<Source>; file?: NewFile }>();

/** Makes a node's outline again. Changes that overtake each other add up, and only the last is applied. */
export async function changeSource(id: string, changes: Partial<Source>, file?: NewFile): Promise<void> {
  const { graph } = useEditor.getState();
  const [base, earlier] = [lookUp(graph.nodes, id).source, underWay.get(id)];
  const all = {
    changes: { ...earlier?.changes, ...changes } as Partial<Source>,
    file: file ?? earlier?.file,
  };
  const source = { ...base, ...all.changes } as Source;
  underWay.set(id, all);
  try {
    const values = await whileOpen(outlineOf(source, all.file?.data ?? graph.files.get(source.file ?? '')));
    const node = useEditor.getState().graph.nodes.get(id);
    if (!node || underWay.get(id) !== all) return;
    // It was resized meanwhile, or a step was undone, and this outline would take that back.
    if (node.source !== base) return await changeSource(id, changes);
    editOrThrow(
      (before) => {
        const [next, kept] = withFile(before, source, all.file);
        return withNode(next, id, { source: kept, values: { ...node.values, ...values } });
      },
      all.file ? undefined : `${id}/${Object.keys(changes)}`,
    );
  } finally {
    if (underWay.get(id) === all) underWay.delete(id);
  }
}
