// Where the border of a new component runs. It has one result, and a selection may have several, or none that suits.
import { type Graph, isInput, isParam, lookUp, SCENE } from '../graph.ts';
import { INPUT_TYPES, inputNodes, OUTPUT_TYPES } from '../interface.ts';
import { titleOf } from '../kinds.ts';
import { isStacked, layersIn, listOfLayers } from '../layers.ts';
import { isDrawable, type Outputs } from '../outputs.ts';
import { inputsOf, upstream, usesOf } from '../wires.ts';

/** What a component is to give: one node, or layers that follow each other in the list of their `home`. */
export interface Result {
  readonly ids: readonly string[];
  readonly home?: string;
}

export interface Border {
  readonly result: Result;
  /** The nodes that go in. */
  readonly inner: ReadonlySet<string>;
  /** The nodes that stay. One that can't be an input may be in both. */
  readonly outer: ReadonlySet<string>;
  /** Nodes that were not selected, and go in because they join the selected ones. A shape's layer goes without saying. */
  readonly joining: readonly string[];
}

export function listTitles(outputs: Outputs, ids: readonly string[]): string {
  const titles = ids.slice(0, 3).map((id) => titleOf(lookUp(outputs, id).node, lookUp(outputs, id).kind));
  return new Intl.ListFormat('en-GB').format(ids.length > 3 ? [...titles, `${ids.length - 3} more`] : titles);
}

const sourcesOf = (graph: Graph, id: string) => inputsOf(lookUp(graph.nodes, id)).map(({ from }) => from);

/** Those of some nodes that feed none of the others, even by way of other nodes. */
function lastOf(graph: Graph, ids: readonly string[]): string[] {
  const feeders = new Set<string>();
  for (const id of ids) for (const from of sourcesOf(graph, id)) upstream(graph, from, feeders);
  return ids.filter((id) => !feeders.has(id));
}

const isOneResult = (outputs: Outputs, ids: readonly string[]) =>
  ids.length === 1 && OUTPUT_TYPES.some((type) => type === lookUp(outputs, ids[0]).type);

/** The result of some nodes that lead to the sheet's end. It follows their wires on until they have one. */
function resultOfDrawn(graph: Graph, outputs: Outputs, chosen: Set<string>): Result {
  const drawn = upstream(graph, SCENE);
  const outlets = (id: string) => usesOf(graph, id).filter(({ to }) => drawn.has(to));
  const homesOf = (id: string) =>
    outlets(id).flatMap((outlet) => (isStacked(graph, outlet) ? outlet.to : []));
  const isValue = (id: string) => lookUp(outputs, id).kind.group === 'value';
  for (;;) {
    const own = [...chosen].filter((id) => drawn.has(id));
    // A value that feeds nothing else that was selected was caught up by chance.
    const last = lastOf(graph, own.every(isValue) ? own : own.filter((id) => !isValue(id)));
    const home = homesOf(last[0]).find((list) => last.every((id) => homesOf(id).includes(list)));
    const ids = home ? layersIn(graph, home).filter((id) => chosen.has(id)) : [];
    if (new Set(ids).size > 1) return { ids, home };
    if (isOneResult(outputs, last)) return { ids: last };
    if (last.every(isValue)) throw noResult(outputs, last);
    // What is no layer yet goes on first. If all are layers of different lists, they go on to their groups.
    const loose = last.filter((id) => homesOf(id).length === 0);
    for (const id of loose.length > 0 ? loose : last.filter((one) => !homesOf(one).includes(SCENE)))
      for (const { to } of outlets(id)) if (to !== SCENE) chosen.add(to);
  }
}

function resultOfSpare(graph: Graph, outputs: Outputs, chosen: Set<string>): Result {
  const ids = lastOf(graph, [...chosen]);
  const used = new Set([...graph.nodes.keys()].flatMap((id) => sourcesOf(graph, id)));
  if (isOneResult(outputs, ids) || ids.every((id) => isDrawable(outputs.get(id)) && !used.has(id)))
    return { ids };
  throw noResult(outputs, ids);
}

function noResult(outputs: Outputs, ids: readonly string[]): Error {
  const titles = listTitles(outputs, ids);
  return new Error(
    ids.length > 1
      ? `A component has one result, and ${titles} would each be one. Select one of them, or also what joins them.`
      : `A component gives a field, a drawing, a number, a point or a colour, and ${titles} is none of those.`,
  );
}

export function findBorder(graph: Graph, outputs: Outputs, selection: readonly string[]): Border {
  const kindAt = (id: string) => lookUp(graph.nodes, id).kind;
  // The open component keeps its inputs, and the shapes of their defaults.
  const fixed = new Set([SCENE]);
  for (const [id] of inputNodes(graph)) upstream(graph, id, fixed);
  const chosen = new Set(selection.filter((id) => !fixed.has(id)));
  if (chosen.size === 0) throw new Error('Select the nodes that are to become a component.');
  const drawn = upstream(graph, SCENE);
  const isDrawn = [...chosen].some((id) => drawn.has(id));
  const result = (isDrawn ? resultOfDrawn : resultOfSpare)(graph, outputs, chosen);
  // What lies between a chosen node and the result goes in with them.
  const reached = new Set<string>();
  for (const id of result.ids) upstream(graph, id, reached);
  for (const id of reached) if (sourcesOf(graph, id).some((from) => chosen.has(from))) chosen.add(id);
  const joining = [...chosen].filter((id) => !selection.includes(id) && kindAt(id) !== 'layer');

  // No input takes paint or a layer, so those go in too, and a layer with all that it is made of.
  const canBeInput = (id: string) => INPUT_TYPES.some((type) => type === lookUp(outputs, id).type);
  const isShared = (id: string) => isParam(kindAt(id)) || kindAt(id) === 'time';
  for (const id of chosen) {
    for (const from of sourcesOf(graph, id).filter((one) => !chosen.has(one) && !canBeInput(one))) {
      const parts = lookUp(outputs, from).type === 'layer' ? upstream(graph, from) : [from];
      for (const part of parts)
        if (!canBeInput(part) || !(isShared(part) || isInput(kindAt(part)))) chosen.add(part);
    }
  }

  const outer = new Set([...graph.nodes.keys()].filter((id) => !chosen.has(id) || !reached.has(id)));
  for (const id of outer) {
    for (const { from, path } of inputsOf(lookUp(graph.nodes, id))) {
      const isTakenOver =
        !result.home || (id === result.home && path[0] === listOfLayers(lookUp(graph.nodes, id)));
      if (!(isTakenOver && result.ids.includes(from))) outer.add(from);
    }
  }

  const goesIn = (id: string) => !outer.has(id) || !canBeInput(id) || (chosen.has(id) && isShared(id));
  const inner = new Set(result.ids.filter(goesIn));
  for (const id of inner) for (const from of sourcesOf(graph, id).filter(goesIn)) inner.add(from);
  return { result, inner, outer, joining };
}
