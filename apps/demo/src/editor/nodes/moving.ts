// Dragging cards and frames.
import type { Vec2 } from '@isofield/field';
import type { NodeChange } from '@xyflow/react';
import { frameOf, framesOf, joinFrame } from '../graph/frames.ts';
import { type Graph, lookUp } from '../graph/graph.ts';
import { boxAround, CARD } from '../graph/layout.ts';

/** A frame takes its cards along. */
export function moveCards(graph: Graph, changes: readonly NodeChange[]): Graph {
  const moves = changes.flatMap((change): [string, Vec2][] => {
    if (change.type !== 'position' || !change.position) return [];
    const [x, y] = [Math.round(change.position.x), Math.round(change.position.y)];
    if (graph.nodes.has(change.id)) return [[change.id, [x, y]]];
    const { members } = lookUp(new Map(framesOf(graph)), change.id);
    const [left, top] = boxAround(graph, members);
    return members.map((id) => {
      const at = lookUp(graph.positions, id);
      return [id, [at[0] + x - left, at[1] + y - top]];
    });
  });
  const isMoved = moves.some(([id, to]) => `${lookUp(graph.positions, id)}` !== `${to}`);
  return isMoved ? { ...graph, positions: new Map([...graph.positions, ...moves]) } : graph;
}

/** A card that is let go within a frame joins it. */
export function dropCards(graph: Graph, ids: readonly string[]): Graph {
  const loose = ids.filter((id) => graph.nodes.has(id) && !frameOf(graph, id));
  return framesOf(graph).reduce((next, [key, { members }]) => {
    const [left, top, right, bottom] = boxAround(graph, members);
    const within = loose.filter((id) => {
      const [x, y] = lookUp(graph.positions, id);
      return x + CARD.width / 2 > left && x + CARD.width / 2 < right && y + CARD.header > top && y < bottom;
    });
    return within.length > 0 ? joinFrame(next, key, within) : next;
  }, graph);
}
