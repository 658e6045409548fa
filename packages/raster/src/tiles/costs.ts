import type { Drawing, Grid, Viewport } from '@isofield/scene';
import { checkViewport } from '@isofield/scene/internal/drawings';
import { machineFor } from '../machine/machine.ts';
import { resolve } from '../program/resolve.ts';
import { STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { Pruner } from '../walk/pruner.ts';
import { CELLS, FAN } from '../walk/split.ts';
import { Walker } from '../walk/walker.ts';
import { coveringSide, PROBE_REACH, TILE } from './blocks.ts';

function countShapes({ steps, length }: Tape): number {
  let count = 0;
  for (let at = 0; at < length; at++) if ((steps[at] & STEP_MASK) === Step.leaf) count++;
  return count;
}

/**
 * How many shapes pruning leaves in each tile of a picture, with one number for each `TILE` pixels along a side.
 * It prunes all the way down, where drawing stops as soon as a tile's tape is too short to be worth it.
 */
export function tileCosts(drawing: Drawing, viewport: Viewport): Grid {
  checkViewport(viewport);
  const { width, height } = viewport;
  const program = resolve(drawing, 'pixels', viewport);
  const pruner = new Pruner(new Walker(machineFor('auto'), program));
  const [columns, rows] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  const data = new Float32Array(columns * rows);

  function visit(tape: Tape, left: number, top: number, side: number, level: number): void {
    const part = side / FAN;
    const corners = Array.from({ length: CELLS }, (_, cell) => [
      left + (cell % FAN) * part,
      top + Math.floor(cell / FAN) * part,
    ]).filter(([x, y]) => x < width && y < height);
    for (const [x, y] of corners) {
      const [across, down] = [Math.min(part, width - x), Math.min(part, height - y)];
      pruner.addCell(x + (across - width) / 2, y + (down - height) / 2, across / 2, down / 2, PROBE_REACH);
    }
    const split = pruner.split(tape, level);
    corners.forEach(([x, y], cell) => {
      const kept = split.tapeOf(cell);
      const count = countShapes(kept);
      if (part === TILE) data[(y / TILE) * columns + x / TILE] = count;
      else if (count > 0) visit(kept, x, y, part, level + 1);
    });
  }

  visit(program.tape, 0, 0, Math.max(coveringSide(viewport), FAN * TILE), 0);
  return { data, width: columns, height: rows };
}
