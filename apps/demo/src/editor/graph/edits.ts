// Changes to values and wires. Each takes a graph and gives another, or throws the reason why not.

import { adapt, adapterFor, stretcherFor } from './adapting.ts';
import {
  type Graph,
  isInput,
  isList,
  isParam,
  isWire,
  listIn,
  lookUp,
  type Path,
  type Value,
  withNode,
} from './graph.ts';
import { kindOf, slotAt, titleOf } from './kinds.ts';
import { measureOf } from './measures.ts';
import { numbersOf, type Output, type Outputs } from './outputs.ts';
import { acceptedBy, describeTypes, partOf, type Slot, takesMany, type WireType } from './slots.ts';
import { cannotVary } from './varying.ts';
import { inputsOf, upstream, usesOf, valueAt } from './wires.ts';

/** A slot's value as a list, also where it is left out or one number stands for all. */
export function partsOf(slot: Slot, value: Value | undefined): readonly Value[] {
  if (isList(value)) return value;
  return listIn(slot.default).map((part) => value ?? part);
}

function replaced(
  slot: Slot,
  old: Value | undefined,
  [index, ...rest]: number[],
  value: Value | undefined,
): Value | undefined {
  if (index === undefined) return value;
  const parts = [...partsOf(slot, old)];
  const part = replaced(partOf(slot, index), parts[index], rest, value);
  parts.splice(index, 1, ...(part === undefined ? [] : [part]));
  return parts;
}

/** Sets a value. With none, it leaves out the option or takes the entry out of its list. */
export function setValue(graph: Graph, id: string, [name, ...parts]: Path, value: Value | undefined): Graph {
  const node = lookUp(graph.nodes, id);
  const slot = kindOf(graph, node).slots[name];
  const whole = replaced(slot, node.values[name], parts, value);
  const isSpent = slot.most && listIn(whole).length === 0;
  return withNode(graph, id, { values: { ...node.values, [name]: isSpent ? undefined : whole } });
}

const suitsInType = (slot: Slot, source: Output) =>
  acceptedBy(slot).some((type) => type === source.type) || adapterFor(source, slot) !== undefined;

/** Whether a slot takes what a node gives, as it is or through an adapter. */
export function takes(slot: Slot, source: Output): boolean {
  const isForField = acceptedBy(slot).includes('field');
  const mustVary = !isForField && (source.varies || source.type === 'field');
  return suitsInType(slot, source) && (slot.varies || !mustVary);
}

/** Why a wire can't go from one node to a slot of another, if it can't. */
export function objection(
  graph: Graph,
  outputs: Outputs,
  from: string,
  to: string,
  path: Path,
): string | undefined {
  const [source, target] = [lookUp(outputs, from), lookUp(outputs, to)];
  const [giver, taker] = [source, target].map(({ node, kind }) => titleOf(node, kind));
  if (from === to) return `That would make a loop: ${giver} can’t feed itself.`;
  if (upstream(graph, from).has(to)) return `That would make a loop: ${taker} already feeds ${giver}.`;
  const slot = slotAt(target.kind, path);
  if (takes(slot, source)) return undefined;
  if (suitsInType(slot, source)) return cannotVary(target, slot.label, source);
  const given = source.type ? describeTypes([source.type]) : 'nothing';
  return `${slot.label} takes ${describeTypes(acceptedBy(slot))}, but ${giver} gives ${given}.`;
}

/** Puts a wire in a slot, or at the end of its list. It checks nothing. */
export function wire(graph: Graph, from: string, to: string, path: Path): Graph {
  const node = lookUp(graph.nodes, to);
  const isMany = takesMany(slotAt(kindOf(graph, node), path));
  return setValue(graph, to, isMany ? [...path, listIn(valueAt(node, path)).length] : path, { wire: from });
}

export const PLAIN_VALUES: Partial<Record<WireType, Value>> = { number: 0, point: [0, 0], color: '#3b6ff0' };

const CLEAR_IMAGE = { width: 1, height: 1, data: 'AAAAAA==' };

export const typeOfValue = (value: Value | undefined): WireType =>
  typeof value === 'number' ? 'number' : isList(value) && value.length === 2 ? 'point' : 'color';

/** Makes all that a function such as `mix` chooses between of one type, but for what is wired. */
export function retype(graph: Graph, id: string, type: WireType): Graph {
  const node = lookUp(graph.nodes, id);
  // Of a formula's names, only those that may be colours have to agree.
  const isOpen = ({ accepts }: Slot) => accepts.includes(node.formula ? 'color' : type);
  const change = (slot: Slot, value: Value): Value => {
    if (isWire(value)) return value;
    if (slot.holds === 'value' && isOpen(slot))
      return typeOfValue(value) === type ? value : (PLAIN_VALUES[type] ?? value);
    return slot.item && isList(value) ? value.map((part, index) => change(partOf(slot, index), part)) : value;
  };
  const slots = Object.entries(kindOf(graph, node).slots);
  const values = slots.map(([name, slot]) => [
    name,
    node.values[name] === undefined ? undefined : change(slot, node.values[name]),
  ]);
  return withNode(graph, id, { values: Object.fromEntries(values) });
}

export function connect(graph: Graph, outputs: Outputs, from: string, to: string, path: Path): Graph {
  const reason = objection(graph, outputs, from, to, path);
  if (reason) throw new Error(reason);
  const [source, target] = [lookUp(outputs, from), lookUp(outputs, to)];
  const slot = slotAt(target.kind, path);
  // A Mix that is in use as a colour has to stay one.
  const isInUse = target.type === 'color' && usesOf(graph, to).length > 0;
  const toShades =
    isInUse && slot.accepts.includes('color') && adapterFor(source, { ...slot, accepts: ['color'] });
  const adapter = toShades || adapterFor(source, slot);
  const last = adapt(graph, from, adapter ?? stretcherFor(source, slot, valueAt(target.node, path)));
  const wired = wire(last.graph, last.id, to, path);
  const type = adapter ? 'number' : source.type;
  const changesType =
    !toShades &&
    slot.holds === 'value' &&
    slot.accepts.includes('color') &&
    (type === 'color') !== (target.type === 'color');
  return changesType && type ? retype(wired, to, type) : measured(wired, from);
}

/** An input with no unit takes that of the first option that it feeds, so that its uses show it. */
function measured(graph: Graph, id: string): Graph {
  const node = lookUp(graph.nodes, id);
  if (!isInput(node.kind) || !kindOf(graph, node).slots.unit || usesOf(graph, id).length > 1) return graph;
  const { unit, step } = measureOf(graph, id);
  return withNode(graph, id, { values: { ...node.values, unit, step } });
}

/** The nearest number that a slot accepts. */
export function fitToSlot(
  { min = -1e18, max = 1e18, integer }: Pick<Slot, 'min' | 'max' | 'integer'>,
  value: number,
): number {
  return Math.min(max, Math.max(min, integer ? Math.round(value) : value));
}

/** Takes a wire away. An option keeps the value that the wire gave it, where that can be written down. */
export function disconnect(graph: Graph, outputs: Outputs, id: string, path: Path): Graph {
  const node = lookUp(graph.nodes, id);
  const slot = slotAt(kindOf(graph, node), path);
  const old = valueAt(node, path);
  if (slot.holds === 'wire' || !isWire(old)) return setValue(graph, id, path, undefined);
  return setValue(graph, id, path, writtenValue(lookUp(outputs, old.wire), slot));
}

/** What a node gives a slot at the start, as plain numbers or a colour. */
export function writtenValue(source: Output, slot: Slot): Value | undefined {
  if (source.type === 'texture')
    return slot.optional ? undefined : (source.node.values.default ?? CLEAR_IMAGE);
  if (isParam(source.kind.id) || isInput(source.kind.id)) return source.node.values.default;
  const { type, varies } = source;
  // A field or a value that varies has no one number to leave behind.
  if (type === 'field' || (varies && type !== 'color')) {
    const wanted = type === 'point' ? type : 'number';
    const typical = [slot.default, listIn(slot.default)[0], PLAIN_VALUES[wanted]];
    return typical.find((value) => typeOfValue(value) === wanted);
  }
  const numbers = numbersOf(source, 0);
  const tidy = (number: number) => fitToSlot(slot, Number(number.toPrecision(6)));
  const computed = typeof numbers === 'number' ? tidy(numbers) : numbers?.map(tidy);
  return computed ?? (slot.holds === 'color' && slot.default ? slot.default : PLAIN_VALUES.color);
}

/** Takes away each of a node's wires whose source passes a test. */
export function disconnectAll(
  graph: Graph,
  outputs: Outputs,
  id: string,
  test: (from: string) => boolean,
): Graph {
  // From the last, so that the others keep their places in a list.
  return inputsOf(lookUp(graph.nodes, id))
    .filter(({ from }) => test(from))
    .reduceRight((next, { path }) => disconnect(next, outputs, id, path), graph);
}
