// Runs paint steps on planes. Each kind has a batch, which the build makes from its declaration in `scene`.
import { FAR, mix } from '@isofield/field/internal/geometry';
import {
  BANDS,
  COLOR,
  GRADIENT,
  LEVELS,
  PAINT_PLANES,
  PASS_FIELD,
  PLANE,
  POINTS,
  SCRATCH,
} from '../machine/memory.ts';
import type { LayerPaint, ResolvedStep } from '../program/resolved.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { coverBands } from './coverage.ts';

export function runSteps(walker: Walker, steps: readonly ResolvedStep[], count: number): void {
  const { run } = walker.machine;
  for (const { kind, out, operands } of steps) {
    if (kind === 'image') paintImage(walker, count, out, operands);
    else if (kind === 'place') {
      // In f64, where deep zoom loses nothing.
      const { center, step } = walker.program.view;
      run.placePaint(count, out, POINTS, center[0] - operands[0], center[1] - operands[1], ...step);
    } else run[`${kind} step`](count, out, ...operands);
  }
}

/** Measures a pass, whose field is the tape from `start` to `end`, and runs its steps. With no tape, it is deep inside. */
export function paintPass(
  walker: Walker,
  { fill, color, levels, softness, steps }: LayerPaint,
  tape: Int32Array,
  start: number,
  end: number,
  count: number,
): void {
  const { run } = walker.machine;
  if (start === end) {
    run.fill(count, PASS_FIELD, -FAR);
    for (const plane of [0, PLANE]) run.fill(count, PASS_FIELD + GRADIENT + plane, 0);
  } else {
    const wants = Wants.gradient | (fill === 'shapes' ? Wants.color : 0);
    const field = walker.walk(tape, start, end, POINTS, count, wants);
    // Copied out, because the probes' walks use the same registers.
    for (let plane = 0; plane < COLOR; plane += PLANE) run.copy(count, PASS_FIELD + plane, field + plane);
    if (fill === 'shapes') run.copyColor(count, PAINT_PLANES.color, field + COLOR);
  }
  if (fill === 'flat') run.fillColor(count, PAINT_PLANES.color, ...color);
  run.strokeLevels(count, LEVELS, PASS_FIELD + GRADIENT, ...levels);
  if (fill === 'distance') for (const plane of [0, PLANE, 2 * PLANE]) run.fill(count, BANDS + plane, 1);
  else coverBands(walker, tape, start, end, count, softness);
  runSteps(walker, steps, count);
}

/** Texels are fetched lane by lane, since a batch can't look anything up. */
function paintImage(walker: Walker, count: number, out: number, operands: readonly number[]): void {
  const { floats, run } = walker.machine;
  const { tables, view } = walker.program;
  const [position, sizeX, sizeY, width, height, isNearest, repeats, table] = operands;
  const texels = tables.get(table) as Float32Array;
  // Along each axis: two texels, and the second one's share.
  const [across, down] = [SCRATCH, SCRATCH + 3 * PLANE];
  run.imageTexels(count, across, position, sizeX, width, view.step[0], isNearest, repeats);
  run.imageTexels(count, down, position + PLANE, sizeY, height, view.step[1], isNearest, repeats);
  const premultiplied = (column: number, row: number, channel: number) => {
    const at = 2 * (row * width + column);
    const byte = (texels[at + (channel >> 1)] >> (8 * (channel & 1))) & 255;
    return (byte * (channel === 3 ? 255 : texels[at + 1] >> 8)) / (255 * 255);
  };
  const alongRow = (lane: number, row: number, channel: number) =>
    mix(
      premultiplied(floats[across + lane], row, channel),
      premultiplied(floats[across + PLANE + lane], row, channel),
      floats[across + 2 * PLANE + lane],
    );
  for (let lane = 0; lane < count; lane++)
    for (let channel = 0; channel < 4; channel++)
      floats[out + channel * PLANE + lane] = mix(
        alongRow(lane, floats[down + lane], channel),
        alongRow(lane, floats[down + PLANE + lane], channel),
        floats[down + 2 * PLANE + lane],
      );
}
