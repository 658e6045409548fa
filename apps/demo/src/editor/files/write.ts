import pretty from 'json-stringify-pretty-compact';
import { OWN } from '../graph/catalogue.ts';
import { framesOf } from '../graph/frames.ts';
import { freeName, type Graph, isParam, lookUp } from '../graph/graph.ts';
import { PLACERS, USE } from '../graph/interface.ts';
import { isScaledUse, kindOf } from '../graph/kinds.ts';
import { extractComponents } from '../graph/merge.ts';
import { allNodes, openAt, wholeOf } from '../graph/sheets.ts';
import { filesOf } from '../graph/source.ts';
import { type Card, pointer } from './extras.ts';
import { MAX_FILE_BYTES } from './size.ts';
import { versionOfExtras, versionOfScene } from './versions.ts';
import { type Common, SheetWriter, toRecord, unlessEmpty } from './write-sheet.ts';

/** The `type` of each own shape and each component, which must not hide another or a built-in kind that is in use. */
function chooseTypes(graph: Graph): Map<string, string> {
  const taken = new Set(allNodes(graph).map(({ kind }) => kind.replace(/^instances:/, ''))).add('union');
  if (graph.components.size > 0) taken.add('group');
  if (allNodes(graph).some((node) => isScaledUse(kindOf(graph, node), node.values)))
    for (const { kind } of PLACERS) taken.add(kind);
  const own = [
    ...Array.from(graph.components.keys(), (name) => [USE, name]),
    ...Array.from(graph.shapes.keys(), (name) => [OWN, name]),
  ];
  const isWanted = (type: string) => graph.shapes.has(type) || graph.components.has(type);
  return new Map(
    own.map(([prefix, name]) => {
      const type = freeName(name, (other) => taken.has(other) || (other !== name && isWanted(other)));
      taken.add(type);
      return [prefix + name, type];
    }),
  );
}

function writeSheet(graph: Graph, common: Common, component?: string) {
  const writer = new SheetWriter(
    graph,
    common,
    component === undefined ? '' : pointer('/components', component),
  );
  const entries = writer.write(component);
  const cards = Array.from(graph.nodes, ([id, node]): Card => {
    const { kind, values, name, note, source, formula, isArtwork } = node;
    const { unit, step } = (isParam(kind) ? values : {}) as Card;
    const at = lookUp(graph.positions, id);
    return {
      paths: lookUp(writer.paths, id),
      at: [...at],
      name,
      note,
      source,
      formula: formula && {
        text: formula.text,
        mistake: formula.mistake,
        body: formula.isLong ? undefined : formula.body,
      },
      isArtwork,
      unit,
      step,
      isScaledUse: isScaledUse(kindOf(graph, node), values) || undefined,
    };
  });
  const frames = framesOf(graph).map(([, { title, members }]) => ({
    title,
    nodes: members.map((id) => lookUp(writer.paths, id)[0]),
  }));
  return { entries, cards, frames };
}

/** A graph as the JSON of an ordinary scene file. Of its fonts and pictures, only those in use are written. */
export function writeGraph(opened: Graph) {
  const graph = wholeOf(opened);
  const common: Common = { params: new Map(), spare: [], types: chooseTypes(graph) };
  const scene = writeSheet(graph, common);
  const components = Array.from(graph.components.keys(), (name) => {
    const type = lookUp(common.types, USE + name);
    return { type, ...writeSheet(openAt(graph, [{ name }]), common, type) };
  });
  const sheets = [scene, ...components];
  const cards = sheets.flatMap((sheet) => sheet.cards);
  const shapes = Array.from(graph.shapes, ([name, shape]) => ({
    name: lookUp(common.types, OWN + name),
    ...shape,
  }));
  const files = [...graph.files].filter(([name]) =>
    cards.some(({ source }) => filesOf(source).includes(name)),
  );
  const { background, expressions, fields, groups, layers } = scene.entries;
  return {
    $schema: graph.schema,
    version: versionOfScene(graph),
    background,
    params: toRecord(common.params),
    shapes: toRecord(shapes.map(({ name, declaration }) => [name, declaration])),
    components: toRecord(components.map(({ type, entries }) => [type, entries])),
    expressions,
    fields,
    groups,
    layers,
    editor: {
      version: versionOfExtras(graph),
      title: graph.title,
      duration: graph.duration,
      nodes: cards,
      frames: unlessEmpty(sheets.flatMap(({ frames }) => frames)),
      spare: unlessEmpty(common.spare),
      kernels: unlessEmpty(shapes.flatMap(({ name, text }) => (text === undefined ? [] : { name, text }))),
      files: unlessEmpty(files.map(([name, data]) => ({ name, data }))),
    },
  };
}

/** The text of a scene file, with no spaces to spare. */
export const toText = (graph: Graph) => JSON.stringify(writeGraph(graph));

/** For people to read, unless the spaces would take it past the limit. */
function toBlob(json: object): Blob {
  const file = new Blob([pretty(json, { maxLength: 110 }), '\n']);
  return file.size <= MAX_FILE_BYTES ? file : new Blob([JSON.stringify(json)]);
}

export const toFile = (graph: Graph) => toBlob(writeGraph(graph));

/** A library file: some components, all that they need, and no layers. */
export function toLibraryFile(graph: Graph, names: readonly string[]): Blob {
  const { editor, ...file } = writeGraph(extractComponents(graph, names));
  const own = { ...editor, title: undefined, duration: undefined };
  return toBlob({ ...file, background: undefined, layers: undefined, editor: own });
}
