// The document: plain, immutable data. Each edit makes a new graph that shares all that it left alone.
import type { Vec2 } from '@isofield/field';
import type { Source } from './source.ts';

/** Stands in a value for the output of another node. */
export type Wire = { readonly wire: string };

/** An option as a scene file has it, with a wire in place of each field, parameter, expression, fill or effect. */
export type Value = null | boolean | number | string | readonly Value[] | Values;

export interface Values {
  readonly [name: string]: Value | undefined;
}

/** The keys that lead to a value from a node's `values`. */
export type Path = readonly [name: string, ...parts: number[]];

/** What a Formula node says. */
export interface Formula {
  /** As last typed. One that came from a file may be too long to have any. */
  readonly text?: string;
  /** What is wrong with the text. The body is then that of the last text that had no mistake. */
  readonly mistake?: string;
  /** An expression as a scene file has one, with `{ input: name }` for each free name. */
  readonly body: Value;
  /** Whether the body came from a file, and is too long to be a line. */
  readonly isLong?: boolean;
  /** What `{ expression: name }` stands for within it. */
  readonly parts?: Values;
}

export interface GraphNode {
  readonly kind: string;
  readonly values: Values;
  readonly name?: string;
  readonly note?: string;
  /** What an outline was made from, so that it can be made again. */
  readonly source?: Source;
  readonly formula?: Formula;
  /** For a layer or a group that came from an SVG file. Its white is paper when the drawing is cut or baked. */
  readonly isArtwork?: boolean;
}

/** A shape with a kernel of the user's. */
export interface OwnShape {
  /** Its entry in a file's `shapes`. */
  readonly declaration: Values;
  /** The kernel as last typed. If that has a mistake, the declaration is of the last text that had none. */
  readonly text?: string;
}

/** A titled box around some cards. It changes no picture. */
export interface Frame {
  readonly title: string;
  readonly members: readonly string[];
}

/** The nodes of the scene, or of one component. No wire goes from one sheet to another. */
export interface Sheet {
  readonly nodes: ReadonlyMap<string, GraphNode>;
  readonly positions: ReadonlyMap<string, Readonly<Vec2>>;
  readonly frames: ReadonlyMap<string, Frame>;
}

/** One step into a component, and the use on the sheet before that it was entered by. */
export interface Step {
  readonly name: string;
  readonly use?: string;
}

/** A whole drawing, with one of its sheets open. Edits are made to that one. */
export interface Graph extends Sheet {
  readonly title: string;
  /** Seconds after which the editor's clock starts over. */
  readonly duration: number;
  /** By name. The entry of the open one is out of date until it is closed: see `sheets.ts`. */
  readonly components: ReadonlyMap<string, Sheet>;
  /** While a component is open: the way to it, and the scene's sheet. */
  readonly inside?: { readonly trail: readonly Step[]; readonly scene: Sheet };
  readonly shapes: ReadonlyMap<string, OwnShape>;
  /** Fonts and pictures that sources name, in base64. */
  readonly files: ReadonlyMap<string, string>;
  /** The file's `$schema`. */
  readonly schema?: string;
  /**
   * Options that a kernel or a formula has lost, in case they come back as its text is edited: their declarations by the
   * shape's kind, and their values by each node's id. They are not saved.
   */
  readonly lostOptions?: ReadonlyMap<string, Values>;
}

/** The id of the node that a sheet's wires lead to: the scene, or a component's output. It is also the scene's kind. */
export const SCENE = 'scene';

/** On one sheet. */
export const MAX_NODES = 2000;

export const EMPTY_GRAPH: Graph = {
  title: 'Untitled',
  duration: 8,
  nodes: new Map([[SCENE, { kind: SCENE, values: { background: '#ffffff', layers: [] } }]]),
  positions: new Map([[SCENE, [0, 0]]]),
  frames: new Map(),
  components: new Map(),
  shapes: new Map(),
  files: new Map(),
};

let lastId = 0;

/** Ids are never saved, so a count keeps those of all graphs on the page apart. */
export const newId = () => `n${++lastId}`;

/** A name that no other drawing has, in any tab. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const isList = (value: unknown): value is readonly Value[] => Array.isArray(value);

export const isRecord = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isWire = (value: unknown): value is Wire => isRecord(value) && 'wire' in value;

export const listIn = (value: Value | undefined): readonly Value[] => (isList(value) ? value : []);

/** What a map is known to hold. */
export function lookUp<Item>(map: ReadonlyMap<string, Item>, key: string): Item {
  const item = map.get(key);
  if (item === undefined) throw new Error(`There is no “${key}”.`);
  return item;
}

export const isParam = (kind: string) => kind.startsWith('param:');

export const isInput = (kind: string) => kind.startsWith('input:');

/** Changes the nodes of every sheet. A sheet in which none changes stays the same object. */
export function mapNodes(graph: Graph, change: (node: GraphNode, id: string) => GraphNode): Graph {
  function mapSheet<Own extends Sheet>(sheet: Own): Own {
    const nodes = new Map(Array.from(sheet.nodes, ([id, node]) => [id, change(node, id)]));
    return [...nodes].every(([id, node]) => sheet.nodes.get(id) === node) ? sheet : { ...sheet, nodes };
  }
  const { components, inside } = graph;
  return {
    ...mapSheet(graph),
    components: new Map(Array.from(components, ([name, sheet]) => [name, mapSheet(sheet)])),
    ...(inside && { inside: { ...inside, scene: mapSheet(inside.scene) } }),
  };
}

/** Changes a node. A parameter has a node on each sheet that uses it, and those change as one. */
export function withNode(graph: Graph, id: string, changes: Partial<GraphNode>): Graph {
  const old = lookUp(graph.nodes, id);
  if (!isParam(old.kind)) return { ...graph, nodes: new Map(graph.nodes).set(id, { ...old, ...changes }) };
  return mapNodes(graph, (node) =>
    isParam(node.kind) && node.name === old.name ? { ...node, ...changes } : node,
  );
}

/** `stem`, or else that with the first number that makes it free. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = stem.replace(/\d+$/, '') + count;
  return name;
}
