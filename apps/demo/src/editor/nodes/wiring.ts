// The menus for making a wire.
import type { Vec2 } from '@isofield/field';
import { type Added, add, type Place, type Seed, slotsTaking } from '../graph/adding.ts';
import { build } from '../graph/build.ts';
import { BUILT_IN, FORMULA, type Kind, readsOf } from '../graph/catalogue.ts';
import { addInput } from '../graph/components/inputs.ts';
import { connect, objection, retype, setValue, takes, wire } from '../graph/edits.ts';
import { socketOf } from '../graph/formula/body.ts';
import { firstFormula } from '../graph/formula/starts.ts';
import { type Graph, isParam, isWire, lookUp, newId, type Path, type Value } from '../graph/graph.ts';
import { addParam, addSwing, insert, plainValue } from '../graph/insert.ts';
import { INPUT_TYPES } from '../graph/interface.ts';
import { kindOf, slotAt, titleOf } from '../graph/kinds.ts';
import type { Output } from '../graph/outputs.ts';
import { allNodes } from '../graph/sheets.ts';
import { acceptedBy, type Slot, type WireType } from '../graph/slots.ts';
import { valueAt } from '../graph/wires.ts';
import { asLabel } from '../inputs/label.ts';
import { edit, useEditor } from '../state/editor.ts';
import { type Choice, pick } from '../state/workspace.ts';
import { lookOf } from '../ui/looks.ts';
import { pickKind, placedAt, seedOf } from './palette.ts';

function wireUp({ graph, id }: Added, from: string, to: string, path: Path): Added {
  return { id, graph: connect(graph, build(graph, useEditor.getState().outputs), from, to, path) };
}

const takesAsItIs = (slot: Slot, source: Output) =>
  takes(slot, source) && acceptedBy(slot).some((type) => type === source.type);

/** Any number can be made a field, but only one that varies is offered as one. */
const isOffered = (slot: Slot, source: Output) =>
  source.varies || source.type === 'field' ? takes(slot, source) : takesAsItIs(slot, source);

/** Offers the nodes that can take a wire which was let go at a point. */
export function offerTargets(from: string, at: Vec2): void {
  const source = lookUp(useEditor.getState().outputs, from);
  const { type } = source;
  const slotIn = ({ slots, family }: Kind) =>
    Object.keys(slots).find((name) => takesAsItIs(slots[name], source)) ??
    Object.keys(slots).find((name) => family === 'function' && isOffered(slots[name], source));
  const suits = (kind: Kind) =>
    kind.id === FORMULA
      ? type === 'number' || type === 'field'
      : (kind.group !== 'shape' || kind.id === 'formula') &&
        kind.family !== 'input' &&
        slotIn(kind) !== undefined;
  const place: Place = (graph, seed) => {
    const kind = kindOf(graph, seed);
    const { family, group, slots } = kind;
    const inserted = () => placedAt(insert(graph, useEditor.getState().outputs, seed, [from]), at);
    const isOperator =
      type === 'field' && family !== 'use' && (group !== 'value' || slots.value?.accepts.includes(type));
    if (family === 'group' || kind.id === 'formula' || isOperator) return inserted();
    const added = placedAt(
      family === 'use' ? insert(graph, useEditor.getState().outputs, seed, []) : add(graph, seed),
      at,
    );
    if (type === 'texture')
      return { ...added, graph: wire(added.graph, from, added.id, [slotIn(kind) ?? '']) };
    return wireUp(added, from, added.id, [slotIn(kind) ?? socketOf('k')]);
  };
  pickKind('Wire to a new node', suits, Object.assign(place, { bringsImage: type === 'texture' }));
}

/** Wires one node to another that it was let go over, and asks which option is meant if that is not clear. */
export function offerSlots(from: string, to: string): void {
  const { graph, outputs } = useEditor.getState();
  const { node, kind } = lookUp(outputs, to);
  const source = lookUp(outputs, from);
  const { type } = source;
  const plain = slotsTaking(graph, to, type);
  // A number that is let go over a card is not meant to push its operand out.
  const isFree = (name: string) =>
    type === 'field' || kind.slots[name].holds !== 'wire' || !node.values[name] || plain.includes(name);
  const offered = Object.keys(kind.slots).filter(
    (name) => isFree(name) && isOffered(kind.slots[name], source),
  );
  // A field is meant as an operand wherever it can be one.
  const names = (type === 'field' && plain.length > 0) || offered.length === 0 ? plain : offered;
  const join = (name: string) => edit((now) => connect(now, outputs, from, to, [name]));
  const [first = Object.keys(kind.slots).find(isFree) ?? Object.keys(kind.slots)[0]] = names;
  if (!first || (names.length === 0 && !isFree(first) && !objection(graph, outputs, from, to, [first])))
    return;
  if (names.length < 2 || objection(graph, outputs, from, to, [first])) join(first);
  else if (kind.family === 'layer' && type === 'field' && !node.values.field) join(first);
  else if (type === 'field' && kind.family === 'field' && names === plain)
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

/** A formula that suits a slot, and starts from the number that is in it. */
function formulaFor(graph: Graph, to: string, path: Path, types: readonly WireType[]): Seed {
  const { varies = false } = slotAt(kindOf(graph, lookUp(graph.nodes, to)), path);
  const value = plainValue(graph, to, path);
  const formula = firstFormula(types.includes('number') ? 'number' : types[0], varies);
  return { kind: FORMULA, formula, values: typeof value === 'number' ? { [socketOf('k')]: value } : {} };
}

/** Adds a node that feeds a slot. A function that gives what it is given is set to the slot's type. */
function feed(to: string, path: Path, types: readonly WireType[], at?: Vec2): Place {
  return (graph, given) => {
    const seed = given.kind === FORMULA ? formulaFor(graph, to, path, types) : given;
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
    .filter(([from, output]) => isOffered(slot, output) && !objection(graph, outputs, from, to, path))
    .map(
      ([from, output]): Choice => ({
        id: from,
        label: titleOf(output.node, output.kind),
        help: output.kind.label,
        group: 'In the graph',
        look: lookOf(output.kind),
        preview: () => (output.kind.group === 'value' && !output.varies ? undefined : output),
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
  function suits(kind: Kind): boolean {
    const { gives, slots } = kind;
    if (kind.id === FORMULA) return ['number', 'point', 'color'].includes(types[0]);
    // A colour takes a noise or a pattern as shades of grey.
    if (readsOf({ kind, values: {} }))
      return (
        slot.varies === true &&
        types.some((type) => type === gives || (type === 'color' && gives === 'number'))
      );
    if (gives) return types.includes(gives);
    return Object.values(slots).some((own) =>
      (own.item?.item ?? own).accepts.some((type) => types.includes(type)),
    );
  }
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
