import { LAYER_REGISTERS, type Register } from '@isofield/scene/internal/paint';
import { COLOR, COVERAGE, PAINT_PLANES, PICTURE, PLANE, POINTS, REGISTERS } from '../machine/memory.ts';
import type { LayerPaint } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { cover } from './coverage.ts';
import { paintPass, runSteps } from './steps.ts';

/** The planes that a push clears. */
const CLEARED = /* @__PURE__ */ Object.entries(LAYER_REGISTERS).flatMap(([name, length]) =>
  name === 'picture' ? [] : Array.from({ length }, (_, at) => PAINT_PLANES[name as Register] + at * PLANE),
);

/** Paints a tape's layers from the bottom up at `count` points, and returns the plane of their packed pixels. */
export function paintLayers(walker: Walker, { steps, length }: Tape, count: number): number {
  const { run } = walker.machine;
  const { background, layers } = walker.program;
  run.fillColor(count, PICTURE, background[0], background[1], background[2], background[3]);
  let open: LayerPaint['pop'];
  for (let start = 0, end = 0; end < length; end++) {
    if ((steps[end] & STEP_MASK) !== Step.layer) continue;
    const paint = layers.get(steps[end] >> STEP_BITS) as LayerPaint;
    // Any of a layer's passes may have been pruned, so a layer ends only where another starts.
    if (paint.pop !== open) {
      if (open) runSteps(walker, open, count);
      open = paint.pop;
      if (open) for (const plane of CLEARED) run.fill(count, plane, 0);
    }
    if (open) paintPass(walker, paint, steps, start, end, count);
    else {
      const color = paintPlain(walker, paint, steps, start, end, count);
      run.over(count, PICTURE, PICTURE, color, COVERAGE, paint.opacity);
    }
    start = end + 1;
  }
  if (open) runSteps(walker, open, count);
  run.packColor(count, PICTURE, PICTURE);
  return PICTURE;
}

/** Fills the coverage plane for a plain layer, and returns the planes of its colour. */
function paintPlain(
  walker: Walker,
  paint: LayerPaint,
  steps: Int32Array,
  start: number,
  end: number,
  count: number,
): number {
  const { run } = walker.machine;
  const { fill, color, slope } = paint;
  const isSolid = start === end;
  const wants = fill === 'shapes' ? Wants.color : Wants.value;
  const field = isSolid ? REGISTERS : walker.walk(steps, start, end, POINTS, count, wants);
  if (fill === 'flat') run.fillColor(count, field + COLOR, color[0], color[1], color[2], color[3]);
  if (fill === 'distance') {
    run.copy(count, PAINT_PLANES.value, field);
    runSteps(walker, paint.steps, count);
  }
  if (isSolid || fill === 'distance') run.fill(count, COVERAGE, 1);
  else cover(walker, steps, start, end, field, count, slope);
  return fill === 'distance' ? PAINT_PLANES.color : field + COLOR;
}
