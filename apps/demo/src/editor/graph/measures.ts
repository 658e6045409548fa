// A number's measure is its unit, range and step. It travels up the wires from the option that the number is for.

import type { Kind } from './catalogue.ts';
import { type Graph, isInput, isParam, lookUp, type Path, type Values } from './graph.ts';
import { kindOf, slotAt } from './kinds.ts';
import type { Slot } from './slots.ts';
import { usesOf } from './wires.ts';

export type Measure = Pick<Slot, 'min' | 'max' | 'step' | 'unit'>;

/** Functions that choose between their operands, which therefore have the range of the result. */
const CHOOSING = ['mix', 'keyframes', 'smoothKeyframes', 'min', 'max', 'clamp'];
/** Functions whose operands have only the unit of the result. */
const SHIFTING = ['add', 'subtract', 'negate', 'abs', 'mod'];

const declaredBy = ({ min, max, step, unit }: Values | Measure): Measure =>
  Object.fromEntries(Object.entries({ min, max, step, unit }).filter(([, value]) => value !== undefined));

/** A slot's own measure. One of whole numbers steps by 1. */
function ofSlot(slot: Slot): Measure {
  return declaredBy({ ...slot, step: slot.step ?? (slot.integer ? 1 : undefined) });
}

/** What suits all of some measures: the widest range, and any unit or step that they agree on. */
export function commonMeasure(measures: readonly Measure[]): Measure {
  if (measures.length === 0) return {};
  const agreed = <Key extends 'unit' | 'step'>(key: Key) =>
    new Set(measures.map((measure) => measure[key])).size === 1 ? measures[0][key] : undefined;
  const end = (key: 'min' | 'max') => {
    const ends = measures.flatMap((measure) => measure[key] ?? []);
    return ends.length === measures.length ? Math[key](...ends) : undefined;
  };
  return declaredBy({ min: end('min'), max: end('max'), step: agreed('step'), unit: agreed('unit') });
}

function ofOperand({ name }: Kind, [operand, , part]: Path, slot: Slot, result: () => Measure): Measure {
  if (operand === 'angle') return { unit: 'angle' };
  if (CHOOSING.includes(name)) return operand === 't' || operand === 'moment' || part === 0 ? {} : result();
  return SHIFTING.includes(name) ? declaredBy({ unit: result().unit }) : ofSlot(slot);
}

/** The measure of the numbers in a slot. */
export function measureAt(graph: Graph, id: string, path: Path): Measure {
  const node = lookUp(graph.nodes, id);
  const kind = kindOf(graph, node);
  const slot = slotAt(kind, path);
  if (kind.family === 'function') return ofOperand(kind, path, slot, () => measureOf(graph, id));
  if (!isParam(kind.id) && !isInput(kind.id)) return ofSlot(slot);
  const measure = measureOf(graph, id);
  if (path[0] === 'default') return measure;
  return { ...ofSlot(slot), ...declaredBy({ unit: measure.unit }) };
}

const known = new WeakMap<Graph, Map<string, Measure>>();

/** The measure of what a node gives: what it declares, and for the rest that of the options that it feeds. */
export function measureOf(graph: Graph, id: string): Measure {
  const measures = known.get(graph) ?? new Map<string, Measure>();
  known.set(graph, measures);
  if (!measures.has(id)) {
    const { kind, values } = lookUp(graph.nodes, id);
    const fed = usesOf(graph, id).map(({ to, path }) => measureAt(graph, to, path));
    const measured = commonMeasure(fed.filter((measure) => Object.keys(measure).length > 0));
    measures.set(id, { ...measured, ...((isParam(kind) || isInput(kind)) && declaredBy(values)) });
  }
  return lookUp(measures, id);
}

export const withMeasure = (slot: Slot, measure: Measure): Slot => ({
  ...slot,
  ...measure,
  integer: slot.integer || (measure.unit === 'count' && (measure.step ?? 1) % 1 === 0),
});
