// Stripes that follow an edge are a ramp gradient with steps, so files and exports need nothing new for them.
import { type GraphNode, listIn } from './graph.ts';

export interface Stripes {
  readonly count: number;
  /** How much of the way to the next stripe each one fills. */
  readonly share: number;
  readonly color: string;
  readonly gap: string;
}

/** Each takes four of a gradient's 64 colours. */
export const MOST_STRIPES = 16;

export function toGradient({ count, share, color, gap }: Stripes) {
  const starts = Array.from({ length: count }, (_, index) => index);
  const stopsOf = (start: number) => [start, start + share, start + share, start + 1];
  return {
    colors: starts.flatMap(() => [color, color, gap, gap]),
    stops: starts.flatMap(stopsOf).map((stop) => Number((stop / count).toFixed(7))),
  };
}

/** The stripes that a node paints, if it is a ramp of just that pattern. */
export function stripesIn({ kind, values: { colors, stops } }: GraphNode): Stripes | undefined {
  const [color, , gap] = listIn(colors);
  if (kind !== 'fill:ramp' || typeof color !== 'string' || typeof gap !== 'string') return undefined;
  const count = listIn(colors).length / 4;
  const stripes = { count, share: Number((Number(listIn(stops)[1]) * count).toFixed(3)), color, gap };
  return JSON.stringify(toGradient(stripes)) === JSON.stringify({ colors, stops }) ? stripes : undefined;
}
