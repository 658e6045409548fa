import type { Vec2 } from '@isofield/field';
import {
  Background,
  type Connection,
  type Edge,
  type EdgeChange,
  type FinalConnectionState,
  type Node,
  type NodeChange,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
} from '@xyflow/react';
import { type CSSProperties, memo, useRef } from 'react';
import { addInput } from '../graph/components/inputs.ts';
import { connect } from '../graph/edits.ts';
import { CARD } from '../graph/layout.ts';
import { toPath } from '../graph/wires.ts';
import { enterUse } from '../state/components.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';
import { Breadcrumb } from './breadcrumb.tsx';
import { Card } from './card.tsx';
import { NEW_INPUT, toEdges, toNodes } from './flow.ts';
import { FIT, Follower } from './follower.tsx';
import { FrameBox, retitle, selectFrame } from './frame-box.tsx';
import { dropCards, moveCards } from './moving.ts';
import { NewInput } from './new-input.tsx';
import { openPalette } from './palette.ts';
import { Tools } from './tools.tsx';
import { offerInputs, offerSlots, offerSources, offerTargets } from './wiring.ts';

const NODE_TYPES = { card: Card, frame: FrameBox, newInput: NewInput };
const SIZES = Object.fromEntries(
  Object.entries(CARD).map(([part, size]) => [`--card-${part}`, `${size}px`]),
) as CSSProperties;
const ADDING_KEYS = ['Shift', 'Meta', 'Control'];

function afterSelecting(selected: readonly string[], changes: (NodeChange | EdgeChange)[]): string[] {
  const ids = new Set(selected);
  for (const change of changes)
    if (change.type === 'select') ids[change.selected ? 'add' : 'delete'](change.id);
  return [...ids];
}

function onNodesChange(changes: NodeChange[]): void {
  select(afterSelecting(useEditor.getState().selection, changes));
  edit((graph) => moveCards(graph, changes), 'cards');
}

const onNodeDragStop = (_event: unknown, _node: Node, nodes: Node[]) =>
  edit(
    (graph) =>
      dropCards(
        graph,
        nodes.map(({ id }) => id),
      ),
    'cards',
  );

const onNodeClick = ({ target }: { target: EventTarget }, { id, type }: Node) =>
  type === 'frame' && !(target as Element).closest('.nodrag') && selectFrame(id);

function onNodeDoubleClick(_event: unknown, { id, type }: Node): void {
  if (type === 'frame') retitle(id);
  else if (useEditor.getState().outputs.get(id)?.kind.family === 'use') enterUse(id);
}

const onEdgesChange = (changes: EdgeChange[]) =>
  useWorkspace.setState(({ selectedWires }) => ({ selectedWires: afterSelecting(selectedWires, changes) }));

const onConnect = ({ source, target, targetHandle }: Connection) =>
  edit((graph, outputs) => {
    const path = toPath(targetHandle ?? '');
    return source === NEW_INPUT
      ? addInput(graph, outputs, target, path)
      : connect(graph, outputs, source, target, path);
  });

function Flow() {
  const last = useRef({ nodes: [] as Node[], edges: [] as Edge[] }).current;
  const selectedWires = useWorkspace((state) => state.selectedWires);
  last.nodes = useEditor(
    ({ graph, outputs, selection }) => (last.nodes = toNodes(last.nodes, graph, outputs, selection)),
  );
  last.edges = useEditor(({ outputs }) => (last.edges = toEdges(last.edges, outputs, selectedWires)));
  const { screenToFlowPosition } = useReactFlow();

  function cornerAt({ clientX, clientY }: { clientX: number; clientY: number }, shift = 0): Vec2 {
    const { x, y } = screenToFlowPosition({ x: clientX, y: clientY });
    return [x - shift, y - CARD.header / 2];
  }

  /** A wire that is let go anywhere but on a port. */
  function onConnectEnd(event: MouseEvent | TouchEvent, { isValid, fromHandle }: FinalConnectionState): void {
    if (isValid || !fromHandle) return;
    const point = 'changedTouches' in event ? event.changedTouches[0] : event;
    const under = document.elementFromPoint(point.clientX, point.clientY);
    const card = under?.closest<HTMLElement>('.react-flow__node:has(.card)')?.dataset.id;
    const { nodeId, id, type } = fromHandle;
    if (card === nodeId || !under?.closest('.react-flow')) return;
    if (nodeId === NEW_INPUT) card && offerInputs(card);
    else if (type === 'source' && card === NEW_INPUT) return;
    else if (type === 'source') card ? offerSlots(nodeId, card) : offerTargets(nodeId, cornerAt(point));
    else if (card) onConnect({ source: card, sourceHandle: null, target: nodeId, targetHandle: id ?? null });
    else offerSources(nodeId, toPath(id ?? ''), cornerAt(point, CARD.width));
  }

  return (
    <ReactFlow
      nodes={last.nodes}
      edges={last.edges}
      nodeTypes={NODE_TYPES}
      onNodesChange={onNodesChange}
      onEdgesChange={onEdgesChange}
      onNodeDragStop={onNodeDragStop}
      onNodeClick={onNodeClick}
      onNodeDoubleClick={onNodeDoubleClick}
      onConnect={onConnect}
      onConnectEnd={onConnectEnd}
      onPaneClick={(event) => event.detail === 2 && openPalette(cornerAt(event))}
      fitView
      fitViewOptions={FIT}
      minZoom={0.1}
      maxZoom={1.5}
      zoomOnDoubleClick={false}
      edgesFocusable={false}
      deleteKeyCode={null}
      panActivationKeyCode={null}
      multiSelectionKeyCode={ADDING_KEYS}
      attributionPosition="bottom-left"
    >
      <Background gap={20} size={1.4} />
      <Follower />
    </ReactFlow>
  );
}

export const GraphPane = memo(function GraphPane() {
  const isEmpty = useEditor(({ graph }) => graph.nodes.size === 1);
  return (
    <section className="graph" aria-label="Graph" tabIndex={-1} style={SIZES}>
      <Tools />
      <Breadcrumb />
      <ReactFlowProvider>
        <Flow />
      </ReactFlowProvider>
      {isEmpty && <p className="empty">Add a shape to begin, or drop an SVG, a picture or a font.</p>}
    </section>
  );
});
