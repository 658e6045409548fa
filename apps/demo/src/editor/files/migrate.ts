// Version 1 of the `editor` key had samplers. Its edges were a layer's feather, which is as it was. Its stripes were a
// ramp with four colours for each, and become a Stripe mask between two colours.

import { adapt } from '../graph/adapting.ts';
import { add } from '../graph/adding.ts';
import { FORMULA } from '../graph/catalogue.ts';
import { socketOf } from '../graph/formula/body.ts';
import { toLine } from '../graph/formula/print.ts';
import { type Graph, type GraphNode, isWire, listIn, lookUp, withNode } from '../graph/graph.ts';
import { rearrange } from '../graph/layout.ts';
import { usesOf } from '../graph/wires.ts';

/** What a ramp was made from, if it is just what the Stripes sampler wrote and its ends are fixed. */
export function stripesIn({ kind, values: { colors, stops, from, to } }: GraphNode) {
  const [color, , gap] = listIn(colors);
  const count = listIn(colors).length / 4;
  const share = Number((Number(listIn(stops)[1]) * count).toFixed(3));
  if (kind !== 'fill:ramp' || typeof color !== 'string' || typeof gap !== 'string') return undefined;
  if (typeof from !== 'number' || typeof to !== 'number' || from === to || !(share > 0 && share < 1))
    return undefined;
  const starts = Array.from({ length: count }, (_, index) => index);
  const written = {
    colors: starts.flatMap(() => [color, color, gap, gap]),
    stops: starts
      .flatMap((start) => [start, start + share, start + share, start + 1])
      .map((stop) => Number((stop / count).toFixed(7))),
  };
  const isSame = JSON.stringify(written) === JSON.stringify({ colors, stops });
  return isSame ? { color, gap, count, share, from, to } : undefined;
}

/** A ramp reads the field of whichever layer it fills, so one that fills none or several stays a ramp. */
function migrateStripes(graph: Graph, id: string): Graph {
  const stripes = stripesIn(lookUp(graph.nodes, id));
  const [use, another] = usesOf(graph, id);
  const field = use?.path[0] === 'fill' && lookUp(graph.nodes, use.to).values.field;
  if (!stripes || another || !isWire(field)) return graph;
  const { color, gap, count, share, from, to } = stripes;
  const spacing = Math.abs(to - from) / count;
  const input = { input: 'distance' };
  const depth = { subtract: to < from ? [from, input] : [input, from] };
  // Past its ends, a ramp keeps the colour of its first stripe and that of its last gap.
  const ends = [share / 2, count - (1 - share) / 2].map((end) => Number((end * spacing).toPrecision(6)));
  const body = { clamp: [depth, ...ends] };
  const value = adapt(graph, field.wire, [
    (wire) => ({ kind: 'function:fieldValue', values: { field: wire } }),
  ]);
  const held = add(value.graph, {
    kind: FORMULA,
    formula: { text: toLine(body), body },
    values: { [socketOf('distance')]: { wire: value.id } },
  });
  const mask = add(held.graph, {
    kind: 'function:stripeMask',
    values: { value: { wire: held.id }, spacing, share },
  });
  return withNode(mask.graph, id, {
    kind: 'function:mix',
    values: { a: gap, b: color, t: { wire: mask.id } },
  });
}

/** A sheet as version 1 of the `editor` key meant it. */
export function fromVersion1(graph: Graph): Graph {
  const migrated = [...graph.nodes.keys()].reduce(migrateStripes, graph);
  return migrated === graph ? graph : rearrange(graph, migrated);
}
