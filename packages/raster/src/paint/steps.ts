// Runs paint steps on planes. Each kind has a batch, which the build makes from its declaration in `scene`.
import { FAR } from '@isofield/field/internal/geometry';
import {
  BANDS,
  COLOR,
  GRADIENT,
  LEVELS,
  PAINT_PLANES,
  PASS_FIELD,
  PLANE,
  POINTS,
} from '../machine/memory.ts';
import type { LayerPaint, ResolvedStep } from '../program/resolved.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { paintBackdrop } from './backdrop.ts';
import { coverBands } from './coverage.ts';
import { paintBlurred } from './images.ts';
import { findRidges } from './ridges.ts';
import { fillSlots, runPaintBatch } from './slots.ts';
import { paintImage } from './textures.ts';

export function runSteps(walker: Walker, steps: readonly ResolvedStep[], count: number): void {
  const { run } = walker.machine;
  for (const { kind, out, operands } of steps) {
    if (kind === 'image') paintImage(walker, count, out, operands);
    else if (kind === 'blurred') paintBlurred(walker, count, out, operands[0]);
    else if (kind === 'backdrop') paintBackdrop(walker, count, out, operands);
    else if (kind === 'place') run.placePaint(count, out, POINTS, ...operands);
    else runPaintBatch(walker.machine, `${kind} step`, count, out, operands);
  }
}

/** Measures a pass, whose field is the tape from `start` to `end`, and runs its steps. With no tape, it is deep inside. */
export function paintPass(
  walker: Walker,
  paint: LayerPaint,
  tape: Int32Array,
  start: number,
  end: number,
  count: number,
): void {
  const { fill, color, levels, softness, steps, scale, slots, ridgeDepth } = paint;
  const { run } = walker.machine;
  if (start === end) {
    run.fill(count, PASS_FIELD, -FAR);
    for (const plane of [0, PLANE]) run.fill(count, PASS_FIELD + GRADIENT + plane, 0);
  } else {
    const wants = Wants.gradient | (fill === 'shapes' ? Wants.color : 0);
    const field = walker.walk(tape, start, end, POINTS, count, wants);
    // Copied out, because the probes' walks use the same registers.
    run.scaleField(count, PASS_FIELD, field, 1 / scale);
    if (fill === 'shapes') run.copyColor(count, PAINT_PLANES.color, field + COLOR);
  }
  if (fill === 'flat') run.fillColor(count, PAINT_PLANES.color, ...color);
  if (slots) fillSlots(walker, slots, count);
  runPaintBatch(walker.machine, 'strokeLevels', count, LEVELS, [PASS_FIELD + GRADIENT, ...levels]);
  if (fill === 'distance') for (const plane of [0, PLANE, 2 * PLANE]) run.fill(count, BANDS + plane, 1);
  else coverBands(walker, tape, start, end, count, softness, scale);
  if (ridgeDepth >= 0) findRidges(walker, paint, tape, start, end, count);
  runSteps(walker, steps, count);
}
