// Reading and writing a node's numbers as they are on screen: at a time, through wires and under transforms.

import { partsOf, setValue } from '../graph/edits.ts';
import { type Graph, isList, isRecord, isWire, lookUp, type Path, type Value } from '../graph/graph.ts';
import { slotAt } from '../graph/kinds.ts';
import { numbersOf, type Outputs } from '../graph/outputs.ts';
import { valueAt } from '../graph/wires.ts';

/** A drawing at one time, as the canvas shows it. */
export interface Moment {
  readonly graph: Graph;
  readonly outputs: Outputs;
  readonly time: number;
  /** The node that the canvas shows by itself. Without one, it shows the whole scene. */
  readonly root?: string;
}

/** The numbers in a slot now, with one that stands for several written out. One that varies counts as 0. */
export function numbersAt({ outputs, time }: Moment, id: string, path: Path): number[] {
  const { node, kind } = lookUp(outputs, id);
  const slot = slotAt(kind, path);
  const read = (value: Value | undefined): number[] =>
    isWire(value)
      ? [
          numbersOf(lookUp(outputs, value.wire), time) ??
            (lookUp(outputs, value.wire).varies ? 0 : Number.NaN),
        ].flat()
      : isList(value)
        ? value.flatMap(read)
        : [Number(value)];
  const numbers = read(valueAt(node, path) ?? slot.default);
  return slot.holds === 'numbers' && numbers.length === 1 ? partsOf(slot, numbers[0]).map(Number) : numbers;
}

/** Sets a slot's numbers, or those of the parameters that it is wired to. What a function gives is left alone. */
export function setNumbers(graph: Graph, id: string, path: Path, numbers: readonly number[]): Graph {
  const old = valueAt(lookUp(graph.nodes, id), path);
  if (isList(old))
    return numbers.reduce((next, number, index) => setNumbers(next, id, [...path, index], [number]), graph);
  if (!isWire(old))
    return setValue(
      graph,
      id,
      path,
      numbers.length === 1 || (typeof old === 'number' && new Set(numbers).size === 1) ? numbers[0] : numbers,
    );
  const source = lookUp(graph.nodes, old.wire);
  if (!source.kind.startsWith('param:')) return graph;
  const { min = -Infinity, max = Infinity } = source.values;
  const held = numbers.map((number) => Math.min(Number(max), Math.max(Number(min), number)));
  return setValue(graph, old.wire, ['default'], source.kind === 'param:number' ? held[0] : held);
}

/** Whether a drag can change anything in a value. */
export function isFree(graph: Graph, value: Value | undefined): boolean {
  if (isWire(value)) return ['param:number', 'param:point'].includes(lookUp(graph.nodes, value.wire).kind);
  return isList(value) ? value.some((part) => isFree(graph, part)) : !isRecord(value);
}
