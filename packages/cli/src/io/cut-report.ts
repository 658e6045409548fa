// What the command says about the paths that it wrote.
import type { CutLayer, Loss } from '@isofield/contour';
import { counted, say } from './messages.ts';

const LOSSES = { gap: 'closes a gap', hole: 'loses a hole', neck: 'breaks a neck', part: 'loses a part' };
const MOST_PLACES = 10;

export function warnOfLosses(losses: readonly Loss[], mmPerUnit: number): void {
  for (const [kind, words] of Object.entries(LOSSES)) {
    const all = losses
      .filter((loss) => loss.kind === kind)
      .map(({ at }) => `(${at.map((part) => Number((part * mmPerUnit).toFixed(2))).join(', ')})`);
    const places = [...new Set(all)];
    const more = places.length > MOST_PLACES ? `, and at ${places.length - MOST_PLACES} more places` : '';
    if (places.length > 0)
      say(`warning: the offset ${words} at ${places.slice(0, MOST_PLACES).join(', ')} mm${more}`);
  }
}

export function summarize(layers: readonly CutLayer[], tolerance: number): string {
  const paths = layers.flatMap(({ contours, lines = [] }) => [...contours, ...lines]);
  const edges = paths.reduce((sum, { points, closed }) => sum + points.length - Number(!closed), 0);
  const arcs = paths.flatMap(({ bulges = [] }) => bulges).filter(Boolean).length;
  const open = paths.filter(({ closed }) => !closed).length;
  const counts = {
    layer: layers.length > 1 ? layers.length : 0,
    loop: paths.length - open,
    'open curve': open,
    line: edges - arcs,
    arc: arcs,
  };
  const parts = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? counted(count, name) : []));
  return `${parts.join(', ')}, within ${Number(tolerance.toPrecision(3))} mm`;
}
