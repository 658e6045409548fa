// The first release painted stripes with a ramp that has four colours for each. Such a ramp opens and saves as it is,
// and becomes a Stripe mask between two colours when the user asks.

import { adapt } from './adapting.ts';
import { add } from './adding.ts';
import { FORMULA } from './catalogue.ts';
import { socketOf } from './formula/body.ts';
import { toLine } from './formula/print.ts';
import { type Graph, type GraphNode, isWire, listIn, lookUp, withNode } from './graph.ts';
import { usesOf } from './wires.ts';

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

/** A ramp reads the field of whichever layer it fills, so one that fills none or several is refused. */
export function toStripeMask(graph: Graph, id: string): Graph {
  const stripes = stripesIn(lookUp(graph.nodes, id));
  const [use, another] = usesOf(graph, id);
  const field = use?.path[0] === 'fill' && lookUp(graph.nodes, use.to).values.field;
  if (!stripes || another || !isWire(field))
    throw new Error('A mask reads one field, so the stripes must be the fill of just one layer.');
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
