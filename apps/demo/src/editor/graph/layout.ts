// Where cards sit. Wires run left to right, and a node's inputs stand in their order from the top.
import type { Bounds, Vec2 } from '@isofield/field';
import { framesOf } from './frames.ts';
import { type Graph, lookUp, SCENE } from './graph.ts';
import { inputNodes } from './interface.ts';
import { kindOf } from './kinds.ts';
import { onEachSheet, openAt, openName, trailOf } from './sheets.ts';
import { variesIn } from './varying.ts';
import { inputsOf, portsOf, upstream, usesOf } from './wires.ts';

/** In pixels. The style sheet gets them from here. */
export const CARD = { width: 148, header: 30, picture: 76, readout: 30, formula: 52, port: 22 };
export const COLUMN = CARD.width + 52;
const GAP = 20;
/** A frame's room around its cards, and for its title. */
export const FRAME = { margin: 14, title: 34 };
/** More inputs than this stand in a block of several columns. */
const LONGEST_STACK = 8;

/** Whether a card has room for a picture, and not only for a line. */
export const hasPicture = (graph: Graph, id: string) => {
  const { group, gives } = kindOf(graph, lookUp(graph.nodes, id));
  return group !== 'value' || gives === 'texture' || variesIn(graph, id);
};

export function heightOf(graph: Graph, id: string): number {
  const node = lookUp(graph.nodes, id);
  const ports = portsOf(node, kindOf(graph, node)).length;
  const body = (hasPicture(graph, id) ? CARD.picture : CARD.readout) + (node.formula ? CARD.formula : 0);
  return CARD.header + body + (ports && ports * CARD.port + 8);
}

function sourcesOf(graph: Graph, id: string): string[] {
  const node = lookUp(graph.nodes, id);
  return portsOf(node, kindOf(graph, node)).flatMap(({ sources }) => sources);
}

/** How many columns left of the scene each node stands: further than all that it feeds. */
function findDepths(graph: Graph): Map<string, number> {
  const order = new Set<string>();
  for (const id of graph.nodes.keys()) upstream(graph, id, order);
  const depths = new Map([...order].map((id) => [id, id === SCENE ? 0 : 1]));
  for (const id of [...order].reverse()) {
    const sources = sourcesOf(graph, id);
    const columns = sources.length > LONGEST_STACK ? Math.ceil(Math.sqrt(sources.length / 2)) : 1;
    const chained = sources.some((from) => inputsOf(lookUp(graph.nodes, from)).length > 0) ? 2 : 1;
    for (const [index, from] of sources.entries())
      depths.set(from, Math.max(lookUp(depths, from), lookUp(depths, id) + 1 + (index % columns) * chained));
  }
  return depths;
}

/** The box of a frame around some cards. */
export function boxAround(graph: Graph, ids: readonly string[]): Bounds {
  const corners = ids.map((id) => lookUp(graph.positions, id));
  const lefts = corners.map(([x]) => x);
  return [
    Math.min(...lefts) - FRAME.margin,
    Math.min(...corners.map(([, y]) => y)) - FRAME.title,
    Math.max(...lefts) + CARD.width + FRAME.margin,
    Math.max(...ids.map((id, at) => corners[at][1] + heightOf(graph, id))) + FRAME.margin,
  ];
}

export function layOut(graph: Graph): Graph {
  const depths = findDepths(graph);
  const positions = new Map<string, Vec2>();
  /** For each column, where its free room starts. */
  const tops: number[] = [];

  const framed = new Map(framesOf(graph).flatMap(([, { members }]) => members.map((id) => [id, members])));

  /** Places a card after those that feed it, and gives its middle. `within` keeps to the cards of one frame. */
  function place(id: string, least: number, within?: readonly string[]): number {
    const members = framed.get(id);
    if (members && !within) return placeFrame(id, members, least);
    const [depth, height] = [lookUp(depths, id), heightOf(graph, id)];
    const top = Math.max(least, tops[depth] ?? 0);
    const middles = sourcesOf(graph, id).flatMap((from) =>
      positions.has(from) || (within && !within.includes(from)) ? [] : place(from, top, within),
    );
    // It may have been placed meanwhile, as what feeds a frame that feeds it.
    if (!positions.has(id)) {
      const centred = middles.length > 0 ? (Math.min(...middles) + Math.max(...middles) - height) / 2 : top;
      const y = Math.round(Math.max(tops[depth] ?? -Infinity, within ? least : -Infinity, centred));
      positions.set(id, [0 - depth * COLUMN, y]);
      tops[depth] = y + height + GAP;
    }
    return lookUp(positions, id)[1] + height / 2;
  }

  /** A frame has all the columns that it spans to itself, from its top to its bottom. */
  function placeFrame(id: string, members: readonly string[], least: number): number {
    const order = members.toSorted((a, b) => lookUp(depths, a) - lookUp(depths, b));
    const [first, last] = [order[0], order[order.length - 1]].map((end) => lookUp(depths, end));
    const columns = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const top = Math.max(least, ...columns.map((column) => tops[column] ?? 0));
    for (const member of order) if (!positions.has(member)) place(member, top + FRAME.title, members);
    const bottom = boxAround({ ...graph, positions }, members)[3];
    for (const column of columns) tops[column] = bottom + GAP;
    for (const from of order.flatMap((member) => sourcesOf(graph, member)))
      if (!positions.has(from)) place(from, top);
    return lookUp(positions, id)[1] + heightOf(graph, id) / 2;
  }

  place(SCENE, 0);
  const used = new Set([...graph.nodes.values()].flatMap((node) => inputsOf(node).map(({ from }) => from)));
  const below = Math.max(...Object.values(tops)) + GAP;
  for (const id of graph.nodes.keys()) if (!positions.has(id) && !used.has(id)) place(id, below);
  return { ...graph, positions };
}

/** Whether every card is where {@link layOut} puts it. */
export function isTidy(graph: Graph): boolean {
  return [...layOut(graph).positions].every(
    ([id, position]) => `${graph.positions.get(id)}` === `${position}`,
  );
}

/** Puts a card at a point, or as little below it as keeps it clear of the others. */
export function placeNear(graph: Graph, id: string, [x, y]: Readonly<Vec2>): Graph {
  const height = heightOf(graph, id);
  const inTheWay = [...graph.positions]
    .filter(([other, [left]]) => other !== id && Math.abs(left - x) < CARD.width + GAP)
    .sort(([, a], [, b]) => a[1] - b[1]);
  let top = y;
  for (const [other, [, otherTop]] of inTheWay)
    if (otherTop < top + height + GAP) top = Math.max(top, otherTop + heightOf(graph, other) + GAP);
  return { ...graph, positions: new Map(graph.positions).set(id, [Math.round(x), Math.round(top)]) };
}

/** Puts a new card before the one that it feeds, and moves what feeds it out of the way. */
function placeBetween(graph: Graph, id: string): Graph {
  const { positions } = graph;
  const user = usesOf(graph, id).find(({ to }) => positions.has(to))?.to ?? SCENE;
  const [right, y] = lookUp(positions, user);
  const feeders = [...upstream(graph, id)].filter((from) => positions.has(from));
  const overlap = Math.max(0, ...feeders.map((from) => lookUp(positions, from)[0] - (right - 2 * COLUMN)));
  const moved = feeders.map((from): [string, Vec2] => [
    from,
    [lookUp(positions, from)[0] - overlap, lookUp(positions, from)[1]],
  ]);
  return placeNear({ ...graph, positions: new Map([...positions, ...moved]) }, id, [right - COLUMN, y]);
}

function gainsWire(before: Graph, after: Graph): boolean {
  return [...after.nodes].some(([id, node]) => {
    const old = before.nodes.get(id);
    return (
      old &&
      old !== node &&
      inputsOf(node).some(({ from }, index) => from !== inputsOf(old)[index]?.from) &&
      inputsOf(node).length >= inputsOf(old).length
    );
  });
}

const isResized = (before: Graph, after: Graph) =>
  [...after.nodes.keys()].some((id) => before.nodes.has(id) && heightOf(before, id) !== heightOf(after, id));

/** The cards of a component's uses have a port for some of its inputs, so they may grow or shrink with those. */
function followInterface(before: Graph, after: Graph): Graph {
  const isSame = inputNodes(before).length === inputNodes(after).length;
  if (isSame || !after.inside) return after;
  return onEachSheet(after, (sheet) => {
    const name = openName(sheet);
    const isOld = name !== openName(after) && (name === undefined || before.components.has(name));
    return isOld && isTidy(openAt(before, trailOf(sheet))) ? layOut(sheet) : sheet;
  });
}

/** Finds room after an edit. A tidy graph stays tidy, and one that was arranged by hand only takes in new cards. */
export const rearrange = (before: Graph, after: Graph) => followInterface(before, findRoom(before, after));

function findRoom(before: Graph, after: Graph): Graph {
  const unplaced = [...after.nodes.keys()].filter((id) => !after.positions.has(id));
  const isReshaped =
    unplaced.length > 0 ||
    [...before.nodes.keys()].some((id) => !after.nodes.has(id)) ||
    (after.positions === before.positions && after.frames !== before.frames) ||
    (after.positions === before.positions && (gainsWire(before, after) || isResized(before, after)));
  if (!isReshaped) return after;
  if (isTidy(before)) return layOut(after);
  const depths = findDepths(after);
  return unplaced.sort((a, b) => lookUp(depths, a) - lookUp(depths, b)).reduce(placeBetween, after);
}

/** The top left of the free room under all cards. */
export function cornerBelow(graph: Graph): Vec2 {
  const cards = [...graph.positions];
  return [
    Math.min(...cards.map(([, [x]]) => x)),
    Math.max(...cards.map(([id, [, y]]) => y + heightOf(graph, id))) + GAP,
  ];
}
