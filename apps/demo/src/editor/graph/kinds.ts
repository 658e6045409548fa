// The kind of a node: a built-in one, a formula, a shape of the user's, or a use of a component.

import { kindOfShape } from '@isofield/field/catalogue';
import { defineShape, type KernelData } from '@isofield/field/custom';
import { BUILT_IN, groupGiving, INSTANCES, type Kind, ofField } from './catalogue.ts';
import { kindOfFormula } from './formula/kind.ts';
import { type Graph, type GraphNode, lookUp, type Path, SCENE, type Sheet, type Values } from './graph.ts';
import { canScale, givesOf, slotsOfUse, USE, usedName } from './interface.ts';
import { partOf, type Slot, toLabel } from './slots.ts';

// A new definition would make the renderer compile its shaders again.
const ownKinds = new WeakMap<Values, Kind[]>();

/** The kinds for one of the user's shapes: itself, and its instances. */
export function kindsOfOwn(name: string, declaration: Values): Kind[] {
  let kinds = ownKinds.get(declaration);
  if (kinds?.[0].name !== name) {
    const { kernel, ...options }: Record<string, unknown> = declaration;
    const shape = defineShape(kernel as KernelData, { ...options, name });
    kinds = ofField(kindOfShape(shape), shape);
    ownKinds.set(declaration, kinds);
  }
  return kinds;
}

/** The name of the user's shape that a kind is of, if any. */
export const ownNameOf = (kind: string): string | undefined => /^(?:instances:)?own:(.*)$/s.exec(kind)?.[1];

const useKinds = new WeakMap<Sheet['nodes'], Kind>();

/** The kind of a component's uses. */
export function kindOfUse(name: string, sheet: Sheet): Kind {
  let kind = useKinds.get(sheet.nodes);
  if (kind?.name !== name) {
    const gives = givesOf(sheet);
    const help = String(lookUp(sheet.nodes, SCENE).values.help ?? '');
    const [label, group, slots] = [toLabel(name), groupGiving(gives), slotsOfUse(sheet)];
    kind = { id: USE + name, name, label, help, family: 'use', group, slots, gives };
    useKinds.set(sheet.nodes, kind);
  }
  return kind;
}

export function kindOf(
  graph: Pick<Graph, 'shapes' | 'components'>,
  { kind, formula }: Pick<GraphNode, 'kind' | 'formula'>,
): Kind {
  if (formula) return kindOfFormula(formula);
  const [used, own] = [usedName(kind), ownNameOf(kind)];
  if (used !== undefined) return kindOfUse(used, lookUp(graph.components, used));
  if (own === undefined) return lookUp(BUILT_IN, kind);
  return kindsOfOwn(own, lookUp(graph.shapes, own).declaration)[Number(kind.startsWith(INSTANCES))];
}

export const isScaledUse = ({ slots }: Kind, { scale }: { scale?: unknown }) =>
  canScale(slots) && scale !== undefined;

export function slotAt(kind: Kind, [name, ...parts]: Path): Slot {
  return parts.reduce(partOf, kind.slots[name]);
}

/** What code calls one of a node's slots. */
export const wordOf = ({ family, slots }: Kind, name: string) =>
  family === 'formula' ? slots[name].label : name;

/** The values that a new node must have. */
export function firstValues({ slots }: Kind): Values {
  const required = Object.entries(slots).filter(([, slot]) => !slot.optional && slot.default !== undefined);
  return { ...noValues(slots), ...Object.fromEntries(required.map(([name, slot]) => [name, slot.default])) };
}

/** Values in which nothing is set, even for an input with a name such as `constructor`, which all objects inherit. */
export const noValues = (slots: Kind['slots']): Values =>
  Object.fromEntries(Object.keys(slots).flatMap((name) => (name in {} ? [[name, undefined]] : [])));

/** What a node is called on screen. */
export function titleOf(node: GraphNode, kind: Kind): string {
  const { id } = node.values;
  const text = node.source?.type === 'text' ? node.source.text.trim() || 'Text' : undefined;
  return node.name || (typeof id === 'string' && id) || text || kind.label;
}
