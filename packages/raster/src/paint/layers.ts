import { COLOR, COVERAGE, PAINT_PLANES, PICTURE, POINTS, REGISTERS } from '../machine/memory.ts';
import type { LayerPaint } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { cover } from './coverage.ts';
import { PictureStack } from './stack.ts';
import { paintPass, runSteps } from './steps.ts';

/** Paints a tape's layers from the bottom up at `count` points, and returns the plane of their packed pixels. */
export function paintLayers(walker: Walker, { steps, length }: Tape, count: number): number {
  const { run } = walker.machine;
  const { background, layers } = walker.program;
  run.fillColor(count, PICTURE, background[0], background[1], background[2], background[3]);
  const stack = new PictureStack(walker, count);
  for (let start = 0, end = 0; end < length; end++) {
    if ((steps[end] & STEP_MASK) !== Step.layer) continue;
    const paint = layers.get(steps[end] >> STEP_BITS) as LayerPaint;
    if (paint.scale > 0) {
      stack.moveTo(paint.group, paint.pop);
      if (paint.pop) paintPass(walker, paint, steps, start, end, count);
      else {
        const color = paintPlain(walker, paint, steps, start, end, count);
        run.over(count, PICTURE, PICTURE, color, COVERAGE, paint.opacity);
      }
    }
    start = end + 1;
  }
  stack.moveTo(undefined, undefined);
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
  const { fill, color, edgeSlope } = paint;
  const isSolid = start === end;
  const needsGradient = edgeSlope === Infinity && fill !== 'distance';
  const wants = (fill === 'shapes' ? Wants.color : Wants.value) | (needsGradient ? Wants.gradient : 0);
  const field = isSolid ? REGISTERS : walker.walk(steps, start, end, POINTS, count, wants);
  if (fill === 'flat') run.fillColor(count, field + COLOR, color[0], color[1], color[2], color[3]);
  if (fill === 'distance') {
    run.scaleValue(count, PAINT_PLANES.value, field, 1 / paint.scale);
    runSteps(walker, paint.steps, count);
  }
  if (isSolid || fill === 'distance') run.fill(count, COVERAGE, 1);
  else cover(walker, paint, steps, start, end, field, count);
  return fill === 'distance' ? PAINT_PLANES.color : field + COLOR;
}
