// The graph as React Flow takes it. What has not changed is the same object as before, so it is not rendered again.
import type { Edge, Node } from '@xyflow/react';
import { framesOf } from '../graph/frames.ts';
import { type Graph, lookUp, type Path } from '../graph/graph.ts';
import { titleOf } from '../graph/kinds.ts';
import { boxAround, CARD, FRAME, heightOf } from '../graph/layout.ts';
import type { Outputs } from '../graph/outputs.ts';
import type { WireType } from '../graph/slots.ts';
import { inputsOf, pathId, portId } from '../graph/wires.ts';

export const wireId = (to: string, path: Path) => `${to}/${pathId(path)}`;

/** The id of the card from which a component's inputs are dragged. */
export const NEW_INPUT = 'new-input';

/** What the style sheet colours a port or a wire by. */
export const hueOf = (type: WireType | undefined) => type?.split(':')[0];

/** Takes from `before` each item that is alike, and the whole list if all are. */
function reuse<Item extends { id: string }>(before: Item[], items: Item[]): Item[] {
  const old = new Map(before.map((item) => [item.id, item]));
  const kept = items.map((item) =>
    JSON.stringify(old.get(item.id)) === JSON.stringify(item) ? lookUp(old, item.id) : item,
  );
  return kept.length === before.length && kept.every((item, index) => item === before[index]) ? before : kept;
}

const fixedAt = (x: number, y: number, size: { width: number; height: number }) => ({
  position: { x, y },
  data: {},
  ...size,
  measured: size,
  selectable: false,
  focusable: false,
});

const toFrames = (graph: Graph) =>
  framesOf(graph).map(([id, { members }]): Node => {
    const [left, top, right, bottom] = boxAround(graph, members);
    const box = fixedAt(left, top, { width: right - left, height: bottom - top });
    return { id, type: 'frame', ...box, zIndex: -1, style: { pointerEvents: 'none' } };
  });

/** It stands above the leftmost cards. */
function toNewInput(graph: Graph): Node {
  const [left, top] = boxAround(graph, [...graph.positions.keys()]);
  const box = fixedAt(left + FRAME.margin, top - CARD.header - FRAME.margin, {
    width: CARD.width,
    height: CARD.header,
  });
  return { id: NEW_INPUT, type: 'newInput', ...box, draggable: false, ariaLabel: 'New input' };
}

export function toNodes(
  before: Node[],
  graph: Graph,
  outputs: Outputs,
  selection: readonly string[],
): Node[] {
  const nodes = Array.from(graph.positions, ([id, [x, y]]): Node => {
    const { node, kind } = lookUp(outputs, id);
    const size = { width: CARD.width, height: heightOf(graph, id) };
    const selected = selection.includes(id);
    return {
      id,
      type: 'card',
      position: { x, y },
      data: {},
      ...size,
      measured: size,
      selected,
      ariaLabel: titleOf(node, kind),
    };
  });
  return reuse(before, [...toFrames(graph), ...nodes, ...(graph.inside ? [toNewInput(graph)] : [])]);
}

export function toEdges(before: Edge[], outputs: Outputs, selectedWires: readonly string[]): Edge[] {
  const edges = [...outputs].flatMap(([to, { node, kind }]) =>
    inputsOf(node).map(({ from, path }): Edge => {
      const id = wireId(to, path);
      const className = `wire-${hueOf(lookUp(outputs, from).type)}`;
      return {
        id,
        source: from,
        target: to,
        targetHandle: portId(kind, path),
        className,
        selected: selectedWires.includes(id),
      };
    }),
  );
  return reuse(before, edges);
}
