// Turns a selection into a component and one use of it, which draws the same.

import type { Added } from '../adding.ts';
import { fitToSlot, writtenValue } from '../edits.ts';
import { frameOf, framesOf, joinFrame } from '../frames.ts';
import {
  type Graph,
  type GraphNode,
  isInput,
  isList,
  isParam,
  lookUp,
  newId,
  SCENE,
  type Sheet,
  type Value,
} from '../graph.ts';
import { USE } from '../interface.ts';
import { kindOf, slotAt } from '../kinds.ts';
import { layersIn, replaceLayers } from '../layers.ts';
import { layOut, placeNear } from '../layout.ts';
import { commonMeasure, measureAt } from '../measures.ts';
import type { Outputs } from '../outputs.ts';
import { replaceUses, withoutNodes } from '../removing.ts';
import { sheetOf } from '../sheets.ts';
import { DRAWABLE, type WireType } from '../slots.ts';
import { renameWires, toWires, usesOf } from '../wires.ts';
import { type Border, findBorder, listTitles } from './border.ts';
import { addDefault } from './defaults.ts';
import { freeComponentName } from './definitions.ts';
import { newInput, stemFor } from './inputs.ts';

/** Other layers lie between the selected ones, so one use can't take their places. */
export class LayersApart extends Error {
  /** `gather` puts them together, at the topmost. */
  constructor(
    message: string,
    readonly gather: (graph: Graph) => Graph,
  ) {
    super(message);
  }
}

function checkAdjacent(graph: Graph, outputs: Outputs, { result: { ids, home } }: Border): void {
  if (!home) return;
  const layers = layersIn(graph, home);
  const span = layers.slice(
    layers.indexOf(ids[0]),
    layers.findLastIndex((id) => ids.includes(id)),
  );
  const between = span.filter((id) => !ids.includes(id));
  if (between.length === 0) return;
  throw new LayersApart(
    `${listTitles(outputs, between)} ${between.length > 1 ? 'lie' : 'lies'} between the selected layers, so the picture could change. Select all of them, or bring the selected ones together.`,
    (now) => replaceLayers(now, home, ids, ids),
  );
}

/** The input that stands for a node outside. Its range holds back nothing that the options inside would let through. */
function inputFor(
  graph: Graph,
  outputs: Outputs,
  border: Border,
  from: string,
  nodes: Map<string, GraphNode>,
): GraphNode {
  const source = lookUp(outputs, from);
  const { node, kind, type = 'field' } = source;
  const uses = usesOf(graph, from).filter(({ to }) => border.inner.has(to));
  const stem =
    node.name ??
    (kind.family === 'time' ? 'clock' : uses[0] ? stemFor(graph, uses[0].to, uses[0].path) : 'shape');
  if (type === 'field')
    return newInput(nodes, type, stem, { default: addDefault(graph, outputs, from, nodes) });
  const slots = uses.map(({ to, path }) => slotAt(kindOf(graph, lookUp(graph.nodes, to)), path));
  const value = writtenValue(source, slots[0]);
  if (type === 'color') return newInput(nodes, type, stem, { default: value });

  const { unit, step } = commonMeasure(uses.map(({ to, path }) => measureAt(graph, to, path)));
  const own = isParam(kind.id) || isInput(kind.id) ? node.values : {};
  const hasRange = (own.min ?? own.max) !== undefined;
  const { min, max } = commonMeasure(hasRange ? [own] : slots);
  const fit = (number: Value | undefined) => fitToSlot({ min, max }, Number(number));
  const values = { min, max, step: own.step ?? step, unit: own.unit ?? unit };
  return newInput(nodes, type, stem, { default: isList(value) ? value.map(fit) : fit(value), ...values });
}

function typeOfResult(graph: Graph, outputs: Outputs, { result: { ids, home } }: Border): WireType {
  if (home && lookUp(graph.nodes, home).kind === 'output:field') return 'field';
  return (ids.length === 1 && lookUp(outputs, ids[0]).type) || 'layer';
}

/** The sheet of the new component, and the wires of its use. */
function cutOut(graph: Graph, outputs: Outputs, border: Border): { sheet: Sheet; use: GraphNode['values'] } {
  const { inner, outer, result } = border;
  const nodes = new Map<string, GraphNode>();
  const wires: [string, Value][] = [];
  const ids = new Map(Array.from(inner, (id) => [id, outer.has(id) ? newId() : id]));

  function within(from: string): string {
    if (!ids.has(from)) {
      const input = inputFor(graph, outputs, border, from, nodes);
      ids.set(from, newId());
      nodes.set(lookUp(ids, from), input);
      wires.push([input.name ?? '', { wire: from }]);
    }
    return lookUp(ids, from);
  }

  for (const [id, node] of graph.nodes)
    if (inner.has(id)) nodes.set(within(id), { ...node, values: renameWires(node.values, within) });
  const type = typeOfResult(graph, outputs, border);
  const layers = toWires(result.ids.map(within));
  nodes.set(SCENE, {
    kind: `output:${type}`,
    values: DRAWABLE.includes(type) ? { layers } : { value: layers[0] },
  });
  // A frame around all of it would say nothing inside.
  const frames = framesOf(graph).filter(
    ([, { members }]) =>
      members.every((id) => !outer.has(id)) &&
      ![...inner].every((id) => members.includes(id) || outer.has(id)),
  );
  return {
    sheet: sheetOf(layOut({ ...graph, nodes, frames: new Map(frames) })),
    use: Object.fromEntries(wires),
  };
}

/** `joining` names the nodes that went in besides the selected ones. */
export function makeComponent(
  graph: Graph,
  outputs: Outputs,
  selection: readonly string[],
): Added & { joining: string } {
  const border = findBorder(graph, outputs, selection);
  checkAdjacent(graph, outputs, border);
  const { result, outer } = border;
  const { sheet, use } = cutOut(graph, outputs, border);
  const top = result.ids[result.ids.length - 1];
  const frame = frameOf(graph, top);
  const name = freeComponentName(
    graph,
    (result.ids.length === 1 && lookUp(graph.nodes, top).name) || 'component',
  );

  const id = newId();
  const grown: Graph = {
    ...graph,
    components: new Map(graph.components).set(name, sheet),
    nodes: new Map(graph.nodes).set(id, { kind: USE + name, values: use }),
  };
  const gone = new Set([...graph.nodes.keys()].filter((own) => !outer.has(own)));
  const cut = withoutNodes(frame && !sheet.frames.has(frame) ? joinFrame(grown, frame, [id]) : grown, gone);
  const wired = result.home
    ? replaceLayers(cut, result.home, result.ids, [id])
    : replaceUses(cut, top, toWires([id]));
  return {
    id,
    graph: placeNear(wired, id, lookUp(graph.positions, top)),
    joining: listTitles(outputs, border.joining),
  };
}
