// Nodes that are made from text, an SVG file or a picture. Each holds its outline, so only a change needs its source.

import type { Place } from '../graph/adding.ts';
import { freeName, type Graph, lookUp, type Values, withNode } from '../graph/graph.ts';
import type { Source, TextSource } from '../graph/source.ts';
import { editOrThrow, useEditor, whileOpen } from '../state/editor.ts';
import { tell } from '../state/notices.ts';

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
  /** Whether it goes after a text's fonts, and not in place of the first. */
  readonly isFallback?: boolean;
}

async function outlineOf([{ files }, source]: [Graph, Source]): Promise<Values> {
  const data = files.get(source.file ?? '');
  if (source.file && !data)
    throw new Error(
      `${source.file} did not come with this drawing. Choose the file again to change this node.`,
    );
  if (source.type === 'bitmap') return (await import('./bitmap.ts')).traceBitmap(source, data ?? '');
  if (source.type !== 'text') return {};
  // A link brings no fonts. Fallbacks that are absent are passed over, so that they can be added again one by one.
  const { fallbacks = [] } = source;
  const absent = fallbacks.find((name) => !files.has(name));
  const fonts = [data, ...fallbacks.flatMap((name) => files.get(name) ?? [])];
  const { values, missing } = await (await import('./text.ts')).setText(source, fonts);
  if (missing.length > 0)
    tell(
      `The font lacks ${missing.slice(0, 12).join(' ')}`,
      absent
        ? `${absent} did not come with this drawing. Add it again as a fallback.`
        : 'Add a fallback font that has them. Emoji need a font of outlines, not one in colour.',
    );
  return values;
}

/** Keeps a file in the graph, under a name that no other has. */
function withFile([graph, source]: [Graph, Source], file: NewFile): [Graph, Source] {
  const name = freeName(file.name, (taken) => (graph.files.get(taken) ?? file.data) !== file.data);
  return [
    { ...graph, files: new Map(graph.files).set(name, file.data) },
    file.isFallback && source.type === 'text'
      ? { ...source, fallbacks: [...new Set(source.fallbacks).add(name)] }
      : { ...source, file: name },
  ];
}

const withFiles = (graph: Graph, source: Source, files: readonly NewFile[]) =>
  files.reduce(withFile, [graph, source]);

export async function addSource(place: Place, source: Source, file?: NewFile, name?: string): Promise<void> {
  const files = file ? [file] : [];
  const values = await whileOpen(outlineOf(withFiles(useEditor.getState().graph, source, files)));
  editOrThrow((before) => {
    const [graph, kept] = withFiles(before, source, files);
    return place(graph, { kind: 'outline', name, values, source: kept });
  });
}

/** All the changes that are being worked out for each node. */
const underWay = new Map<string, { changes: Partial<Source>; files: NewFile[] }>();

/** Makes a node's outline again. Changes that overtake each other add up, and only the last is applied. */
export async function changeSource(id: string, changes: Partial<Source>, file?: NewFile): Promise<void> {
  const { graph } = useEditor.getState();
  const [base, earlier] = [lookUp(graph.nodes, id).source, underWay.get(id)];
  const all = {
    changes: { ...earlier?.changes, ...changes } as Partial<Source>,
    // A new first font takes the place of one that is still on its way.
    files: file
      ? [...(earlier?.files ?? []).filter((one) => one.isFallback || file.isFallback), file]
      : (earlier?.files ?? []),
  };
  const source = { ...base, ...all.changes } as Source;
  underWay.set(id, all);
  try {
    const values = await whileOpen(outlineOf(withFiles(graph, source, all.files)));
    const node = useEditor.getState().graph.nodes.get(id);
    if (!node || underWay.get(id) !== all) return;
    // It was resized meanwhile, or a step was undone, and this outline would take that back.
    if (node.source !== base) return await changeSource(id, changes);
    editOrThrow(
      (before) => {
        const [next, kept] = withFiles(before, source, all.files);
        return withNode(next, id, { source: kept, values: { ...node.values, ...values } });
      },
      all.files.length > 0 ? undefined : `${id}/${Object.keys(changes)}`,
    );
  } finally {
    if (underWay.get(id) === all) underWay.delete(id);
  }
}
