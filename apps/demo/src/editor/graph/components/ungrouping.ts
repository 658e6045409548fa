// Puts a component's nodes in the place of one of its uses, so that the same is drawn.

import { fitToSlot, setValue } from '../edits.ts';
import { frameOf, joinFrame, withFreshIds } from '../frames.ts';
import {
  type Graph,
  type GraphNode,
  isInput,
  isList,
  isParam,
  isWire,
  listIn,
  lookUp,
  newId,
  SCENE,
  type Value,
  withNode,
} from '../graph.ts';
import { canScale, givesOf, PLACERS, usedName } from '../interface.ts';
import { kindOf, slotAt, titleOf } from '../kinds.ts';
import { isStacked } from '../layers.ts';
import { replaceUses, withoutNodes } from '../removing.ts';
import { inputsOf, upstream, usesOf, wiresIn } from '../wires.ts';
import { removeIfUnused } from './definitions.ts';

/** A sheet that gains nodes, and which those are. */
class Unpacking {
  readonly added = new Set<string>();

  constructor(public graph: Graph) {}

  add(node: GraphNode, id = newId()): Value {
    this.graph = { ...this.graph, nodes: new Map(this.graph.nodes).set(id, node) };
    this.added.add(id);
    return { wire: id };
  }

  /** Puts a value wherever a node was wired. An option would have held a number on a wire to its range. */
  substitute(id: string, value: Value): void {
    for (const { to, path } of usesOf(this.graph, id)) {
      const slot = slotAt(kindOf(this.graph, lookUp(this.graph.nodes, to)), path);
      const fit = (part: Value) =>
        typeof part === 'number' && slot.holds !== 'color' ? fitToSlot(slot, part) : part;
      this.graph = setValue(this.graph, to, path, isList(value) ? value.map(fit) : fit(value));
    }
    this.graph = withoutNodes(this.graph, new Set([id]));
  }

  /** A value as an input lets it through. One that changes is held to the input's range, unless it keeps to that anyway. */
  limited(input: string, value: Value): Value {
    if (isList(value)) return value.map((part) => this.limited(input, part));
    const { nodes } = this.graph;
    const { min, max } = lookUp(nodes, input).values;
    if (!isWire(value)) return value;
    const source = lookUp(nodes, value.wire);
    const slots = usesOf(this.graph, input).map(({ to, path }) =>
      slotAt(kindOf(this.graph, lookUp(nodes, to)), path),
    );
    const own = isParam(source.kind) || isInput(source.kind) ? source.values : {};
    const needs = (end: 'min' | 'max', limit: Value | undefined, sign: number) => {
      const holds = (range: { min?: Value; max?: Value }) => sign * (Number(range[end]) - Number(limit)) >= 0;
      return limit !== undefined && !holds(own) && !slots.every(holds);
    };
    const above = needs('min', min, 1)
      ? this.add({ kind: 'function:max', values: { a: value, b: min } })
      : value;
    return needs('max', max, -1) ? this.add({ kind: 'function:min', values: { a: above, b: max } }) : above;
  }
}

/** A use's result with its placement, as the wires or the value that take its place. */
function placedResult(unpacking: Unpacking, id: string, { kind, values }: GraphNode): readonly Value[] {
  const { graph } = unpacking;
  const use = lookUp(graph.nodes, id);
  const { center, rotation, scale, id: label } = use.values;
  const placement = { center, rotation, scale: canScale(kindOf(graph, use).slots) ? scale : undefined };
  const layers = listIn(values.layers);
  if (kind === 'output:layer') {
    const { name, note } = use;
    const fits = layers.length === 1 || usesOf(graph, id).every((outlet) => isStacked(graph, outlet));
    if (fits && [...Object.values(placement), label, name, note].every((part) => part === undefined))
      return layers;
    return [unpacking.add({ kind: 'group', name, note, values: { of: layers, ...placement, id: label } })];
  }
  if (kind !== 'output:field') return [values.value ?? 0];
  // A field from outside can't take the use's name.
  const isOwn = wiresIn(layers).every((own) => unpacking.added.has(own));
  const isBare = layers.length === 1 && (isOwn || !(use.name || use.note));
  const whole = isBare ? layers[0] : unpacking.add({ kind: 'union', values: { of: layers } });
  const placers = PLACERS.filter(({ option }) => placement[option] !== undefined);
  const place = (of: Value, placer: (typeof placers)[number]) =>
    unpacking.add({ kind: placer.kind, values: { of, [placer.argument]: placement[placer.option] } });
  return [placers.reduce(place, whole)];
}

/** Hands a use's name and note to the node that takes its place. Only shapes and uses have an id, so those take that. */
function handDown(unpacking: Unpacking, use: GraphNode, heir: string): void {
  const change = (id: string, more: (node: GraphNode) => Partial<GraphNode>) => {
    unpacking.graph = withNode(unpacking.graph, id, more(lookUp(unpacking.graph.nodes, id)));
  };
  if (unpacking.added.has(heir))
    change(heir, ({ kind, name, note }) => ({
      name: isParam(kind) ? name : (use.name ?? name),
      note: [use.note, note].filter(Boolean).join('\n') || undefined,
    }));
  const { id } = use.values;
  if (id === undefined) return;
  const { graph, added } = unpacking;
  for (const part of upstream(graph, heir)) {
    const node = lookUp(graph.nodes, part);
    if (kindOf(graph, node).slots.id && (added.has(part) || node.values.id === undefined))
      change(part, ({ values }) => ({ values: { ...values, id } }));
  }
}

function unpack(graph: Graph, id: string, name: string): { graph: Graph; ids: string[] } {
  const use = lookUp(graph.nodes, id);
  const sheet = withFreshIds(lookUp(graph.components, name));
  const unpacking = new Unpacking({ ...graph, frames: new Map([...graph.frames, ...sheet.frames]) });
  const output = newId();
  for (const [own, node] of sheet.nodes) unpacking.add(node, own === SCENE ? output : own);

  const defaults = new Set<string>();
  for (const [own, { kind, name: called = '', values }] of sheet.nodes) {
    if (isInput(kind)) {
      for (const from of wiresIn(values.default)) upstream(sheet, from, defaults);
      const value =
        use.values[called] ?? values.default ?? unpacking.add({ kind: 'union', values: { of: [] } });
      unpacking.substitute(own, unpacking.limited(own, value));
    } else if (isParam(kind) || kind === 'time') {
      const [twin] =
        [...graph.nodes].find(
          ([, node]) => node.kind === kind && (kind === 'time' || node.name === called),
        ) ?? [];
      if (twin) unpacking.substitute(own, { wire: twin });
    }
  }
  const heirs = placedResult(unpacking, id, lookUp(unpacking.graph.nodes, output));
  if (givesOf(sheet) !== 'layer' && isWire(heirs[0])) handDown(unpacking, use, heirs[0].wire);
  const isValue = !['field', 'layer'].includes(givesOf(sheet));
  if (isValue) unpacking.substitute(id, heirs[0]);
  const next = withoutNodes(replaceUses(unpacking.graph, id, heirs), new Set([id, output]));

  // The shapes of a default that the use did not need.
  const needed = new Set(heirs.flatMap(wiresIn));
  for (const [own, node] of next.nodes)
    if (!defaults.has(own)) for (const { from } of inputsOf(node)) needed.add(from);
  for (const own of needed) for (const { from } of inputsOf(lookUp(next.nodes, own))) needed.add(from);
  const kept = withoutNodes(next, new Set([...defaults].filter((own) => !needed.has(own))));
  const ids = [...unpacking.added].filter((own) => kept.nodes.has(own));
  const frame = frameOf(graph, id);
  return { graph: removeIfUnused(frame ? joinFrame(kept, frame, ids) : kept, name), ids };
}

function dissolve(graph: Graph, id: string): { graph: Graph; ids: string[] } {
  const node = lookUp(graph.nodes, id);
  const kind = kindOf(graph, node);
  const { of, id: _, ...options } = node.values;
  const given = Object.keys(options).filter((name) => options[name] !== undefined);
  const title = titleOf(node, kind);
  if (given.length > 0) {
    const labels = new Intl.ListFormat('en-GB').format(
      given.map((name) => kind.slots[name].label.toLowerCase()),
    );
    throw new Error(
      `The layers of ${title} would lose its ${labels}. To take them out all the same, delete it.`,
    );
  }
  if (!usesOf(graph, id).every((use) => isStacked(graph, use)))
    throw new Error(`${title} is a mask, which is one drawing.`);
  return { graph: withoutNodes(replaceUses(graph, id, listIn(of)), new Set([id])), ids: wiresIn(of) };
}

/** Ungroups each selected use, and each selected group that only holds its layers. A component goes with its last use. */
export function ungroup(graph: Graph, selection: readonly string[]): { graph: Graph; ids: string[] } {
  const ids = selection.filter((id) => canUngroup(lookUp(graph.nodes, id)));
  if (ids.length === 0) throw new Error('Select a component or a group to ungroup.');
  const last = ids.reduce(
    (sum, id) => {
      const name = usedName(lookUp(sum.graph.nodes, id).kind);
      const next = name === undefined ? dissolve(sum.graph, id) : unpack(sum.graph, id, name);
      return { graph: next.graph, ids: [...sum.ids, ...next.ids] };
    },
    { graph, ids: [] as string[] },
  );
  return { graph: last.graph, ids: [...new Set(last.ids)].filter((id) => last.graph.nodes.has(id)) };
}

export const canUngroup = ({ kind }: GraphNode) => kind === 'group' || usedName(kind) !== undefined;
