import { EFFECTS } from '@isofield/scene/internal';
import { COLOR, COVERAGE, PICTURE, POINTS, REGISTERS } from '../machine/memory.ts';
import type { LayerPaint, PassEffects } from '../program/resolved.ts';
import { STEP_BITS, STEP_MASK, Step, type Tape } from '../program/tape.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { cover } from './coverage.ts';
import { beginLayer, endLayer, paintPass } from './effects.ts';
import { paintSource } from './sources.ts';

/** Paints a tape's layers from the bottom up at `count` points, and returns the plane of their packed pixels. */
export function paintLayers(walker: Walker, { steps, length }: Tape, count: number): number {
  const { run } = walker.machine;
  const { background, layers } = walker.program;
  run.fillColor(count, PICTURE, background[0], background[1], background[2], background[3]);
  let open: PassEffects | undefined;
  for (let start = 0, end = 0; end < length; end++) {
    if ((steps[end] & STEP_MASK) !== Step.layer) continue;
    const paint = layers.get(steps[end] >> STEP_BITS) as LayerPaint;
    const { effects } = paint;
    if (effects?.shared !== open?.shared) {
      if (open) endLayer(walker, open, count);
      if (effects) beginLayer(walker, effects, count);
      open = effects;
    }
    if (effects) paintPass(walker, paint, effects, steps, start, end, count);
    else
      run.over(
        count,
        PICTURE,
        PICTURE,
        paintLayer(walker, paint, steps, start, end, count),
        COVERAGE,
        paint.opacity,
      );
    start = end + 1;
  }
  if (open) endLayer(walker, open, count);
  run.packColor(count, PICTURE, PICTURE);
  return PICTURE;
}

/** Fills the coverage plane for a layer with no effects, and returns the planes of its colour. */
function paintLayer(
  walker: Walker,
  { fill, color, distance, slope }: LayerPaint,
  steps: Int32Array,
  start: number,
  end: number,
  count: number,
): number {
  const { run } = walker.machine;
  const isSolid = start === end;
  const wants = fill === 'shapes' ? Wants.color : Wants.value;
  const field = isSolid ? REGISTERS : walker.walk(steps, start, end, POINTS, count, wants);
  if (fill === 'flat') run.fillColor(count, field + COLOR, color[0], color[1], color[2], color[3]);
  if (distance) paintSource(walker, distance, EFFECTS.words, field, field + COLOR, count);
  if (isSolid || fill === 'distance') run.fill(count, COVERAGE, 1);
  else cover(walker, steps, start, end, field, count, slope);
  return field + COLOR;
}
