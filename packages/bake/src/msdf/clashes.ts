// Between two texels of different colours, both offset channels can outvote the true one. At a corner that is the
// point; elsewhere it leaves a speck or a notch. The shape is at hand, so each doubt is settled by measuring.
import { clamp } from '@isofield/field/internal/geometry';
import type { Planes } from './planes.ts';
import type { Probe } from './probe.ts';

/** A smaller error than this, in texels, is left alone. */
const LEAST_ERROR = 0.05;

/** Of each two neighbours whose offsets do harm, takes away that of the one further from the edge. */
export function settleClashes(planes: Planes, probe: Probe, most: number): void {
  const { width, height, medians, offsets, colors } = planes;

  /** Looks where the two offset channels cross, which is where they pull the median furthest. */
  function settle(x: number, y: number, dx: number, dy: number): void {
    const here = y * width + x;
    const there = here + dy * width + dx;
    if (offsets[here] * offsets[there] <= 0) return;
    const along = offsets[here] / (offsets[here] + offsets[there]);
    const pull = offsets[there] * along;
    if (Math.abs(pull) < LEAST_ERROR) return;
    const plain = medians[here] + (medians[there] - medians[here]) * along;
    const error = plain - clamp(probe.ideal(x + along * dx, y + along * dy), -most, most);
    if (Math.abs(error + pull) < Math.abs(error) + LEAST_ERROR) return;
    offsets[Math.abs(medians[here]) > Math.abs(medians[there]) ? here : there] = 0;
  }

  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (offsets[at] === 0) continue;
      const color = colors[at];
      if (x + 1 < width && colors[at + 1] !== color) settle(x, y, 1, 0);
      if (y + 1 === height) continue;
      if (x > 0 && colors[at + width - 1] !== color) settle(x, y, -1, 1);
      if (colors[at + width] !== color) settle(x, y, 0, 1);
      if (x + 1 < width && colors[at + width + 1] !== color) settle(x, y, 1, 1);
    }
  }
}
