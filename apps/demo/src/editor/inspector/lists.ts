import { setValue } from '../graph/edits.ts';
import { isList, listIn, lookUp, type Path, type Value } from '../graph/graph.ts';
import type { Slot } from '../graph/slots.ts';
import { edit } from '../state/editor.ts';

/** What a list gains when it grows: a key a second later, a point halfway back to the first, or the last again. */
export function nextItem({ item }: Slot, items: readonly Value[]): Value {
  const [first, last] = [items[0], items.at(-1) ?? item?.default ?? 0];
  if (item?.holds === 'key' && isList(last)) return [(Number(last[0]) || items.length - 1) + 1, last[1]];
  return item?.holds === 'numbers'
    ? [0, 1].map((axis) => (Number(listIn(first)[axis]) + Number(listIn(last)[axis])) / 2 || 0)
    : last;
}

/** A gradient's colours and stops are as many as each other. */
export function setList(
  { id, path }: { id: string; path: Path },
  change: (items: readonly Value[], name: string) => Value[],
): void {
  edit((graph) => {
    const { kind, values } = lookUp(graph.nodes, id);
    const names = kind.startsWith('fill:') ? ['colors', 'stops'].filter((name) => values[name]) : [path[0]];
    return names.reduce(
      (next, name) => setValue(next, id, [name], change(listIn(values[name]), name)),
      graph,
    );
  });
}
