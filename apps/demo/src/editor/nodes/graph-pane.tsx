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
import { Maximize, Plus, Workflow } from 'lucide-react';
import { type CSSProperties, memo, useRef } from 'react';
import { connect } from '../graph/edits.ts';
import { lookUp, type Path } from '../graph/graph.ts';
import { CARD } from '../graph/layout.ts';
import { tidy } from '../state/commands.ts';
import { edit, select, useEditor } from '../state/editor.ts';
import { fitGraph, useWorkspace } from '../state/workspace.ts';
import { Button } from '../ui/button.tsx';
import { Card } from './card.tsx';
import { toEdges, toNodes } from './flow.ts';
import { FIT, Follower } from './follower.tsx';
import { openPalette } from './palette.ts';
import { offerSlots, offerSources, offerTargets } from './wiring.ts';

const NODE_TYPES = { card: Card };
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
  edit((graph) => {
    const moves = changes.flatMap((change): [string, Vec2][] =>
      change.type === 'position' && change.position
        ? [[change.id, [Math.round(change.position.x), Math.round(change.position.y)]]]
        : [],
    );
    const isMoved = moves.some(([id, to]) => `${lookUp(graph.positions, id)}` !== `${to}`);
    return isMoved ? { ...graph, positions: new Map([...graph.positions, ...moves]) } : graph;
  }, 'cards');
}

const onEdgesChange = (changes: EdgeChange[]) =>
  useWorkspace.setState(({ selectedWires }) => ({ selectedWires: afterSelecting(selectedWires, changes) }));

function toPath(port: string | null | undefined): Path {
  const [name, ...parts] = (port ?? '').split('.');
  return [name, ...parts.map(Number)];
}

const onConnect = ({ source, target, targetHandle }: Connection) =>
  edit((graph, outputs) => connect(graph, outputs, source, target, toPath(targetHandle)));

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
    const card = under?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
    const { nodeId, id, type } = fromHandle;
    if (card === nodeId || !under?.closest('.react-flow')) return;
    if (type === 'source') card ? offerSlots(nodeId, card) : offerTargets(nodeId, cornerAt(point));
    else if (card) onConnect({ source: card, sourceHandle: null, target: nodeId, targetHandle: id ?? null });
    else offerSources(nodeId, toPath(id), cornerAt(point, CARD.width));
  }

  return (
    <ReactFlow
      nodes={last.nodes}
      edges={last.edges}
      nodeTypes={NODE_TYPES}
      onNodesChange={onNodesChange}
      onEdgesChange={onEdgesChange}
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
      <div className="tools">
        <Button icon={Plus} label="Add node" hint="A" className="strong" onClick={() => openPalette()} />
        <Button icon={Workflow} label="Tidy" hint="L" onClick={tidy} />
        <Button bare icon={Maximize} label="Fit the graph" hint="F" onClick={fitGraph} />
      </div>
      <ReactFlowProvider>
        <Flow />
      </ReactFlowProvider>
      {isEmpty && <p className="empty">Add a shape to begin, or drop an SVG, a picture or a font.</p>}
    </section>
  );
});
