import { type Component, parseComponents } from '@isofield/scene';
import { getNodeValue, parseTree } from 'jsonc-parser';
import { BUILT_IN } from '../graph/catalogue.ts';
import { EMPTY_GRAPH, type Graph, isInput, lookUp, newId, type Sheet, type Values } from '../graph/graph.ts';
import { layOut } from '../graph/layout.ts';
import { onEachSheet } from '../graph/sheets.ts';
import { findComments } from './comments.ts';
import { type Extras, pointer, readExtras } from './extras.ts';
import { type Context, recordIn, SheetReader } from './read-sheet.ts';

const withoutMark = (text: string) => text.replace(/^\uFEFF/, '');

/** These objects inherit nothing, so any name is a safe key. */
function toJson(text: string): Values {
  const tree = parseTree(withoutMark(text), [], { allowTrailingComma: true });
  return recordIn(tree && getNodeValue(tree));
}

const isLibrary = ({ components, layers }: Values) => components !== undefined && layers === undefined;

/** Reads the scene, and each component under its name. */
function readSheets(file: Values, declared: Record<string, Component>, extras: Extras) {
  const textOf = (shape: string) => extras.kernels.find(({ name }) => name === shape)?.text;
  const shapes = Object.entries(recordIn(file.shapes));
  const components = new Map<string, SheetReader>();
  const context: Context = {
    file,
    components,
    cards: new Map(extras.nodes.flatMap((card) => card.paths.map((path) => [path, card]))),
    shapes: new Map(
      shapes.map(([name, entry]) => [name, { declaration: recordIn(entry), text: textOf(name) }]),
    ),
    need(name) {
      if (!Object.hasOwn(declared, name)) return false;
      if (components.has(name)) return true;
      const { gives, inputs } = declared[name];
      const entry = recordIn(recordIn(file.components)[name]);
      const reader = new SheetReader(context, entry, pointer('/components', name));
      reader.readComponent(gives === 'drawing' ? 'layer' : gives, (input) => inputs[input].holds);
      components.set(name, reader);
      return true;
    },
  };
  const names = Object.keys(recordIn(file.components)).filter(context.need);
  const scene = new SheetReader(context, file, '');
  scene.readScene();

  // A parameter is on each sheet that uses it or has a card for it, and otherwise on the scene's.
  for (const param in recordIn(file.params)) {
    const pathIn = (root: string) => pointer(`${root}/params`, param);
    const within = names.filter((name) => {
      const path = pathIn(pointer('/components', name));
      return context.cards.has(path) || lookUp(components, name).ids.has(path);
    });
    for (const name of within) lookUp(components, name).readParam(param);
    if (within.length === 0 || context.cards.has(pathIn(''))) scene.readParam(param);
  }
  return {
    scene,
    shapes: context.shapes,
    components: new Map(names.map((name) => [name, lookUp(components, name)])),
  };
}

function readSpare(
  { spare }: Extras,
  scene: SheetReader,
  components: ReadonlyMap<string, SheetReader>,
): void {
  for (const [index, { kind, value, component }] of spare.entries()) {
    const { family, group } = BUILT_IN.get(kind) ?? {};
    if ((group !== 'paint' || family === 'input') && kind !== 'time')
      throw new Error(`editor.spare: “${kind}” is not paint or the time.`);
    try {
      const reader = component === undefined ? scene : lookUp(components, component);
      reader.readSpare(kind, value, `/editor/spare/${index}`);
    } catch (cause) {
      throw new Error(`editor.spare: entry ${index} is damaged. Take it out to open the rest.`, { cause });
    }
  }
}

/** Each comment becomes a note on the innermost node around it. */
function addComments(readers: readonly SheetReader[], text: string): void {
  for (let { path, comment } of findComments(withoutMark(text))) {
    const owner = () => readers.find(({ ids }) => ids.has(path));
    while (!owner()) path = path.slice(0, path.lastIndexOf('/'));
    const { nodes, ids } = owner() ?? readers[0];
    const id = lookUp(ids, path);
    const node = lookUp(nodes, id);
    nodes.set(id, { ...node, note: node.note ? `${node.note}\n${comment}` : comment });
  }
}

function toSheet({ nodes, positions, ids }: SheetReader, extras: Extras): Sheet {
  // In the order in which they were saved, but that inputs keep the order of their declarations.
  const saved = new Set([...extras.nodes.flatMap(({ paths }) => ids.get(paths[0]) ?? []), ...nodes.keys()]);
  const isAnInput = (id: string) => isInput(lookUp(nodes, id).kind);
  const inputs = [...nodes.keys()].filter(isAnInput);
  const order = Array.from(saved, (id) => (isAnInput(id) && inputs.shift()) || id);
  const unframed = new Set(order);
  const frames = extras.frames.map(({ title, nodes: paths }) => ({
    title,
    members: paths.flatMap((path) => ids.get(path) ?? []).filter((id) => unframed.delete(id)),
  }));
  return {
    nodes: new Map(order.map((id) => [id, lookUp(nodes, id)])),
    positions,
    frames: new Map(frames.filter(({ members }) => members.length > 0).map((frame) => [newId(), frame])),
  };
}

/** Reads any scene file, or a library, which comes as a drawing of nothing. It throws what is wrong with one, and where. */
export function readFile(text: string, title = EMPTY_GRAPH.title): { graph: Graph; isLibrary: boolean } {
  // This checks all of the file but its `editor` key, whether it is a scene or a library.
  const declared = parseComponents(text);
  const file = toJson(text);
  const extras = readExtras(file.editor);
  const { scene, components, shapes } = readSheets(file, declared, extras);
  readSpare(extras, scene, components);
  addComments([scene, ...components.values()], text);
  const graph: Graph = {
    title: extras.title ?? title,
    duration: extras.duration ?? EMPTY_GRAPH.duration,
    ...toSheet(scene, extras),
    components: new Map(Array.from(components, ([name, reader]) => [name, toSheet(reader, extras)])),
    shapes,
    files: new Map(extras.files.map(({ name, data }) => [name, data])),
    schema: typeof file.$schema === 'string' ? file.$schema : undefined,
  };
  const placed = onEachSheet(graph, (sheet) =>
    sheet.positions.size === sheet.nodes.size ? sheet : layOut(sheet),
  );
  return { graph: placed, isLibrary: isLibrary(file) };
}

export const readGraph = (text: string, title?: string) => readFile(text, title).graph;
