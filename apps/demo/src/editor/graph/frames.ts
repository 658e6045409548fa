// Frames: titled boxes around cards. A card is in one at most, and a frame goes with the last of its cards.
import { type Frame, type Graph, lookUp, newId, SCENE, type Sheet } from './graph.ts';
import { renameWires } from './wires.ts';

/** The frames that still have cards, with only those. */
export function framesOf({ frames, nodes }: Sheet): [string, Frame][] {
  return [...frames].flatMap(([key, { title, members }]): [string, Frame][] => {
    const present = members.filter((id) => nodes.has(id));
    return present.length > 0 ? [[key, { title, members: present }]] : [];
  });
}

export const frameOf = ({ frames }: Sheet, id: string) =>
  [...frames].find(([, { members }]) => members.includes(id))?.[0];

export function withFrame(graph: Graph, key: string, changes: Partial<Frame>): Graph {
  return { ...graph, frames: new Map(graph.frames).set(key, { ...lookUp(graph.frames, key), ...changes }) };
}

/** Adds those of some cards that are in no frame to one. */
export function joinFrame(graph: Graph, key: string, ids: readonly string[]): Graph {
  const free = ids.filter((id) => !frameOf(graph, id));
  return withFrame(graph, key, { members: [...lookUp(graph.frames, key).members, ...free] });
}

export function unframe(graph: Graph, ids: readonly string[]): Graph {
  const frames = framesOf(graph).map(([key, frame]): [string, Frame] => [
    key,
    { ...frame, members: frame.members.filter((id) => !ids.includes(id)) },
  ]);
  return { ...graph, frames: new Map(frames.filter(([, { members }]) => members.length > 0)) };
}

/** Puts cards in a new frame, or takes them out if they are all in the same one. */
export function toggleFrame(graph: Graph, members: readonly string[]): Graph {
  if (members.length === 0) throw new Error('Select the nodes to put in a frame.');
  const keys = new Set(members.map((id) => frameOf(graph, id)));
  const free = unframe(graph, members);
  if (keys.size === 1 && !keys.has(undefined)) return free;
  return { ...free, frames: new Map(free.frames).set(newId(), { title: 'Frame', members }) };
}

/** A copy of a sheet, which shares no id with it but that of its end. */
export function withFreshIds(sheet: Sheet): Sheet {
  const ids = new Map(Array.from(sheet.nodes.keys(), (id) => [id, id === SCENE ? id : newId()]));
  const fresh = (id: string) => lookUp(ids, id);
  return {
    nodes: new Map(
      Array.from(sheet.nodes, ([id, node]) => [
        fresh(id),
        { ...node, values: renameWires(node.values, fresh) },
      ]),
    ),
    positions: new Map(Array.from(sheet.positions, ([id, at]) => [fresh(id), at])),
    frames: new Map(
      framesOf(sheet).map(([, frame]) => [newId(), { ...frame, members: frame.members.map(fresh) }]),
    ),
  };
}
