// Going in and out of components. A graph has one sheet open, so each edit works alike on the scene and on a component.
import { type Graph, type GraphNode, lookUp, type Sheet, type Step } from './graph.ts';
import { usedName } from './interface.ts';

export const trailOf = ({ inside }: Graph): readonly Step[] => inside?.trail ?? [];

/** The name of the open component, if the scene's sheet is not the open one. */
export const openName = (graph: Graph) => trailOf(graph).at(-1)?.name;

export const sheetOf = ({ nodes, positions, frames }: Sheet): Sheet => ({ nodes, positions, frames });

/** Opening a sheet is no edit, so closing it again gives the very same graph. */
const wholes = new WeakMap<Graph, Graph>();

/** A drawing with the scene's sheet open, and so with all its components up to date. */
export function wholeOf(graph: Graph): Graph {
  const { inside, ...rest } = graph;
  const name = openName(graph);
  if (!inside || name === undefined) return graph;
  const whole = wholes.get(graph) ?? {
    ...rest,
    ...inside.scene,
    components: new Map(graph.components).set(name, sheetOf(graph)),
  };
  wholes.set(graph, whole);
  return whole;
}

/** A drawing with the sheet at the end of a trail open. */
export function openAt(graph: Graph, trail: readonly Step[]): Graph {
  const whole = wholeOf(graph);
  const last = trail.at(-1);
  if (!last) return whole;
  const opened = {
    ...whole,
    ...lookUp(whole.components, last.name),
    inside: { trail, scene: sheetOf(whole) },
  };
  wholes.set(opened, whole);
  return opened;
}

/** Opens the component of a use. */
export function enter(graph: Graph, use: string): Graph {
  const name = usedName(lookUp(graph.nodes, use).kind);
  if (name === undefined) throw new Error('Only a component can be entered.');
  return openAt(graph, [...trailOf(graph), { name, use }]);
}

/** The shortest way from the scene to a use of a component. One that the scene does not use is opened by itself. */
export function trailTo(graph: Graph, name: string): readonly Step[] {
  const whole = wholeOf(graph);
  const trails = new Map<string | undefined, readonly Step[]>([[undefined, []]]);
  for (const [within, trail] of trails) {
    for (const [use, { kind }] of (within === undefined ? whole : lookUp(whole.components, within)).nodes) {
      const used = usedName(kind);
      if (used !== undefined && !trails.has(used)) trails.set(used, [...trail, { name: used, use }]);
    }
  }
  return trails.get(name) ?? [{ name }];
}

export const leave = (graph: Graph) => openAt(graph, trailOf(graph).slice(0, -1));

/** Changes each sheet in turn, and leaves the same one open. */
export function onEachSheet(graph: Graph, change: (opened: Graph) => Graph): Graph {
  const names = [...graph.components.keys()];
  const changed = names.reduce((next, name) => change(openAt(next, [{ name }])), change(wholeOf(graph)));
  return openAt(changed, trailOf(graph));
}

/** The open one comes first. */
export function allSheets(graph: Graph): Sheet[] {
  const others = [...graph.components].flatMap(([name, sheet]) => (name === openName(graph) ? [] : sheet));
  return [graph, ...(graph.inside ? [graph.inside.scene] : []), ...others];
}

export const allNodes = (graph: Graph): GraphNode[] =>
  allSheets(graph).flatMap(({ nodes }) => [...nodes.values()]);

/** The components that some nodes use, at any depth. Each comes after those that it uses. It throws at recursion. */
export function componentsIn(
  components: Graph['components'],
  nodes: Iterable<Pick<GraphNode, 'kind'>>,
): string[] {
  const found = new Set<string>();
  function visit({ kind }: Pick<GraphNode, 'kind'>, within: readonly string[]): void {
    const name = usedName(kind);
    if (name === undefined || found.has(name)) return;
    if (within.includes(name)) {
      const ring = [...within.slice(within.indexOf(name)), name].map((own) => `“${own}”`);
      throw new Error(
        `A component can’t be inside itself, and this would put ${ring.reverse().join(' in ')}.`,
      );
    }
    for (const node of lookUp(components, name).nodes.values()) visit(node, [...within, name]);
    found.add(name);
  }
  for (const node of nodes) visit(node, []);
  return [...found];
}
