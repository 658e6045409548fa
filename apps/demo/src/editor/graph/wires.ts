import type { Kind } from './catalogue.ts';
import {
  type GraphNode,
  isList,
  isWire,
  lookUp,
  type Path,
  type Sheet,
  type Value,
  type Values,
} from './graph.ts';
import { slotAt } from './kinds.ts';
import { type Slot, takesMany } from './slots.ts';

/** A wire into a node. */
export interface Input {
  readonly from: string;
  readonly path: Path;
}

/** Where wires arrive on a node's card. */
export interface Port {
  readonly id: string;
  readonly path: Path;
  readonly slot: Slot;
  /** The nodes that are wired to it. */
  readonly sources: readonly string[];
}

const found = new WeakMap<Values, Input[]>();

function findWires(value: Value | undefined, path: Path): Input[] {
  if (isWire(value)) return [{ from: value.wire, path }];
  return isList(value) ? value.flatMap((part, index) => findWires(part, [...path, index])) : [];
}

export function inputsOf({ values }: GraphNode): readonly Input[] {
  let inputs = found.get(values);
  if (!inputs) {
    inputs = Object.entries(values).flatMap(([name, value]) => findWires(value, [name]));
    found.set(values, inputs);
  }
  return inputs;
}

/** A wire out of a node. */
export interface Outlet {
  readonly to: string;
  readonly path: Path;
}

const outlets = new WeakMap<Sheet['nodes'], Map<string, Outlet[]>>();

/** The wires that leave a node. */
export function usesOf({ nodes }: Sheet, id: string): readonly Outlet[] {
  let bySource = outlets.get(nodes);
  if (!bySource) {
    bySource = new Map();
    for (const [to, node] of nodes) {
      for (const { from, path } of inputsOf(node)) {
        if (!bySource.has(from)) bySource.set(from, []);
        bySource.get(from)?.push({ to, path });
      }
    }
    outlets.set(nodes, bySource);
  }
  return bySource.get(id) ?? [];
}

/** A node, and all that feeds it. Each comes after its inputs. */
export function upstream(graph: Sheet, id: string, seen = new Set<string>()): Set<string> {
  if (seen.has(id)) return seen;
  for (const { from } of inputsOf(lookUp(graph.nodes, id))) upstream(graph, from, seen);
  return seen.add(id);
}

/** Whether a node can have a value back: what was wired to it is still there, and would make no loop. */
export const canReturn = (graph: Sheet, id: string, value: Value | undefined) =>
  inputsOf({ kind: '', values: { value } }).every(
    ({ from }) => graph.nodes.has(from) && !upstream(graph, from).has(id),
  );

/** A path as one word. An input's name may be any text. */
export const pathId = ([name, ...parts]: Path) =>
  [name.replace(/\W/g, (letter) => `-${letter.charCodeAt(0)}-`), ...parts].join('.');

export function toPath(id: string): Path {
  const [name, ...parts] = id.split('.');
  return [name.replace(/-(\d+)-/g, (_, code) => String.fromCharCode(code)), ...parts.map(Number)];
}

export const portId = (kind: Kind, path: Path) => pathId(takesMany(kind.slots[path[0]]) ? [path[0]] : path);

/** A card always shows a port for each operand, and shows those of its options once they are wired. */
export function portsOf(node: GraphNode, kind: Kind): Port[] {
  const inputs = inputsOf(node);
  return Object.entries(kind.slots).flatMap(([name, slot]): Port[] => {
    const own = inputs.filter(({ path }) => path[0] === name);
    const whole = { id: pathId([name]), path: [name] as const, slot, sources: own.map(({ from }) => from) };
    if (takesMany(slot)) return slot.optional && own.length === 0 ? [] : [whole];
    if (own.length > 0)
      return own.map(({ from, path }) => ({
        id: pathId(path),
        path,
        slot: slotAt(kind, path),
        sources: [from],
      }));
    const isOperand =
      slot.holds === 'wire'
        ? !slot.optional || kind.family === 'use'
        : kind.family === 'formula' ||
          (kind.family === 'function' && slot.holds !== 'list' && !slot.optional);
    return isOperand ? [whole] : [];
  });
}

export function valueAt({ values }: GraphNode, [name, ...parts]: Path): Value | undefined {
  return parts.reduce((value, index) => (isList(value) ? value[index] : undefined), values[name]);
}

/** The sources of the wires in a list. */
export const wiresIn = (value: Value | undefined) => findWires(value, ['']).map(({ from }) => from);

export const toWires = (ids: readonly string[]): Value[] => ids.map((wire) => ({ wire }));

/** A node's values, with each wire's source changed. */
export function renameWires(values: Values, rename: (from: string) => string): Values {
  const change = (value: Value): Value =>
    isWire(value) ? { wire: rename(value.wire) } : isList(value) ? value.map(change) : value;
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value && change(value)]));
}
