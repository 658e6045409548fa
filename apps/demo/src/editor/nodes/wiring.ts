// The menus for making a wire.
import type { Vec2 } from '@isofield/field';
import { build } from '../graph/build.ts';
import { BUILT_IN, type Kind } from '../graph/catalogue.ts';
import { addInput } from '../graph/components/inputs.ts';
import { acceptedBy, connect, objection, retype, setValue } from '../graph/edits.ts';
import { type Graph, isParam, isWire, lookUp, newId, type Path, type Value } from '../graph/graph.ts';
import {
  type Added,
  add,
  addParam,
  addSwing,
  insert,
  type Place,
  plainValue,
  slotsTaking,
} from '../graph/insert.ts';
import { INPUT_TYPES } from '../graph/interface.ts';
import { kindOf, slotAt, titleOf } from '../graph/kinds.ts';
import { allNodes } from '../graph/sheets.ts';
import type { WireType } from '../graph/slots.ts';
import { valueAt } from '../graph/wires.ts';
import { asLabel } from '../inputs/label.ts';
import { edit, useEditor } from '../state/editor.ts';
import { type Choice, pick } from '../state/workspace.ts';
import { lookOf } from '../ui/looks.ts';
import { pickKind, placedAt, seedOf } from './palette.ts';

function wireUp({ graph, id }: Added, from: string, to: string, path: Path): Added {
  return { id, graph: connect(graph, build(graph, useEditor.getState().outputs), from, to, path) };
}

/** Offers the nodes that can take a wire which was let go at a point. */
export function offerTargets(from: string, at: Vec2): void {
  const { type } = lookUp(useEditor.getState().outputs, from);
  const suits = ({ slots, group, family }: Kind) =>
    group !== 'shape' &&
    family !== 'input' &&
    Object.values(slots).some((slot) => type && acceptedBy(slot).includes(type));
  const place: Place = (graph, seed) => {
    const { family } = kindOf(graph, seed);
    const inserted = () => placedAt(insert(graph, useEditor.getState().outputs, seed, [from]), at);
    if (family === 'group' || (type === 'field' && family !== 'use')) return inserted();
    const added = placedAt(
      family === 'use' ? insert(graph, useEditor.getState().outputs, seed, []) : add(graph, seed),
      at,
    );
    return wireUp(added, from, added.id, [slotsTaking(added.graph, added.id, type)[0]]);
  };
  pickKind('Wire to a new node', suits, place);
}

/** Wires one node to another that it was let go over, and asks which option is meant if that is not clear. */
export function offerSlots(from: string, to: string): void {
  const { graph, outputs } = useEditor.getState();
  const { node, kind } = lookUp(outputs, to);
  const { type } = lookUp(outputs, from);
  const names = slotsTaking(graph, to, type);
  const join = (name: string) => edit((now) => connect(now, outputs, from, to, [name]));
  const [first = Object.keys(kind.slots)[0]] = names;
  if (!first) return;
  if (names.length < 2 || objection(graph, outputs, from, to, [first])) join(first);
  else if (kind.family === 'layer' && type === 'field' && !node.values.field) join(first);
  else if (type === 'field' && kind.family === 'field')
    join(node.values[first] && kind.slots.with ? 'with' : first);
  else {
    const group = titleOf(node, kind);
    const choices = names.map((name) => ({ ...kind.slots[name], id: name, group, run: () => join(name) }));
    pick('Wire to an option', choices);
  }
}

/** Makes an input for one of a node's options, and asks which. */
export function offerInputs(to: string): void {
  const { node, kind } = lookUp(useEditor.getState().outputs, to);
  const choices = Object.entries(kind.slots)
    .filter(
      ([, slot]) => kind.family !== 'input' && acceptedBy(slot).some((type) => INPUT_TYPES.includes(type)),
    )
    .map(([name, { label, help }]) => ({
      id: name,
      label,
      help,
      group: titleOf(node, kind),
      look: 'input',
      run: () => edit((graph, outputs) => addInput(graph, outputs, to, [name])),
    }));
  pick('Make an input of an option', choices);
}

/** Adds a node that feeds a slot. A function that gives what it is given is set to the slot's type. */
function feed(to: string, path: Path, types: readonly WireType[], at?: Vec2): Place {
  return (graph, seed) => {
    const added = placedAt(add(graph, asLabel(seed, useEditor.getState().outputs, to)), at);
    const isOpen =
      seed.kind.startsWith('function:') && !lookUp(BUILT_IN, seed.kind).gives && !types.includes('number');
    return wireUp(
      isOpen ? { ...added, graph: retype(added.graph, added.id, types[0]) } : added,
      added.id,
      to,
      path,
    );
  };
}

export const addEffect = (to: string, path: Path, kind: WireType) =>
  edit((graph) => feed(to, path, [kind])(graph, seedOf(lookUp(BUILT_IN, kind))).graph);

/** Offers all that can feed a slot: a parameter, an animation, a node that is there already or a new one. */
export function offerSources(to: string, path: Path, at?: Vec2): void {
  const { graph, outputs } = useEditor.getState();
  const target = lookUp(outputs, to);
  const slot = slotAt(target.kind, path);
  const types = acceptedBy(slot);
  const value = plainValue(graph, to, path);
  const quick = (
    id: string,
    label: string,
    help: string,
    look: string,
    change: (now: Graph) => Graph | Added,
  ): Choice => ({
    id,
    label,
    help,
    look,
    group: slot.label,
    run: () => edit(change),
  });
  const ofValue = (plain: Value) => [
    quick(
      'param',
      'Make it a parameter',
      'A named value that other nodes can share.',
      'param',
      (now) => addParam(now, to, path, plain).graph,
    ),
    quick('swing', 'Animate', 'Swings between this value and another.', 'time', (now) =>
      addSwing(now, to, path, plain),
    ),
  ];
  const given = valueAt(target.node, path);
  const isSet = slot.optional && path.length === 1 && given !== undefined && !isWire(given);
  const reset = quick('reset', 'Reset', 'Leaves it at its default.', 'reset', (now) =>
    setValue(now, to, path, undefined),
  );
  const present = [...outputs]
    .filter(([from]) => !objection(graph, outputs, from, to, path))
    .map(
      ([from, output]): Choice => ({
        id: from,
        label: titleOf(output.node, output.kind),
        help: output.kind.label,
        group: 'In the graph',
        look: lookOf(output.kind),
        preview: () => (output.kind.group === 'value' ? undefined : output),
        run: () => edit((now) => connect(now, outputs, from, to, path)),
      }),
    );
  const here = new Set(Array.from(graph.nodes.values(), ({ kind, name }) => isParam(kind) && name));
  const elsewhere = allNodes(graph).filter((node) => isParam(node.kind) && !here.has(node.name));
  const params = [...new Map(elsewhere.map((node) => [node.name ?? '', node]))]
    .filter(([, node]) => types.some((type) => type === kindOf(graph, node).gives))
    .map(([name, node]): Choice => {
      const id = newId();
      const add = (now: Graph) => ({ id, graph: { ...now, nodes: new Map(now.nodes).set(id, node) } });
      const help = kindOf(graph, node).label;
      const choice = quick(id, name, help, 'param', (now) => wireUp(placedAt(add(now), at), id, to, path));
      return { ...choice, group: 'In the drawing' };
    });
  const suits = ({ gives, slots }: Kind) =>
    gives
      ? types.includes(gives)
      : Object.values(slots).some((own) =>
          (own.item?.item ?? own).accepts.some((type) => types.includes(type)),
        );
  const canBeInput =
    graph.inside && target.kind.family !== 'input' && types.some((type) => INPUT_TYPES.includes(type));
  const input = quick(
    'input',
    'Make it an input',
    'Each use of this component can then set it.',
    'input',
    (now) => placedAt(addInput(now, outputs, to, path), at),
  );
  const isNew = (kind: Kind) => kind.family !== 'input' && suits(kind);
  pickKind(`Wire ${slot.label.toLowerCase()}`, isNew, feed(to, path, types, at), (fresh) => [
    ...(canBeInput ? [input] : []),
    ...(value === undefined ? [] : ofValue(value)),
    ...(isSet ? [reset] : []),
    ...present,
    ...params,
    ...fresh.map((choice) => ({ ...choice, group: `New: ${choice.group.toLowerCase()}` })),
  ]);
}
