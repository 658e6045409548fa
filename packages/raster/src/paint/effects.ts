// Paints a layer with effects. Its passes gather in the ink planes, which are then blended into the picture at once.
import { FAR } from '@isofield/field/internal';
import { BevelOutput, EFFECTS, Effect, PAINT, Pass } from '@isofield/scene/internal';
import {
  BANDS,
  EDGE_FIELD,
  FILL,
  GRADIENT,
  INK,
  LEVELS,
  LIT,
  PASS_FIELD,
  PICTURE,
  PLANE,
  POINTS,
  STROKE,
  UNCLIPPED,
} from '../machine/memory.ts';
import type { LayerPaint, PassEffects } from '../program/resolved.ts';
import { type Walker, Wants } from '../walk/walker.ts';
import { coverBands } from './coverage.ts';
import { colorAt, paintSource } from './sources.ts';

const { at } = EFFECTS;

/** Clears the ink. A pass that this tile has dropped leaves its mask at 0. */
export function beginLayer({ machine: { run } }: Walker, { shared }: PassEffects, count: number): void {
  run.fillColor(count, INK, 0, 0, 0, 0);
  run.fill(count, LIT, 0);
  run.fill(count, UNCLIPPED, shared[at.used] & Effect.clip ? 0 : 1);
}

export function endLayer({ machine: { run } }: Walker, { own, shared }: PassEffects, count: number): void {
  run.blendLayer(count, PICTURE, PICTURE, INK, UNCLIPPED, own[PAINT.at.opacity], shared[at.blendMode]);
}

/** Paints one pass, whose field is the steps from `start` to `end`. With none, it is deep inside. */
export function paintPass(
  walker: Walker,
  { fill, color }: LayerPaint,
  { own, shared }: PassEffects,
  steps: Int32Array,
  start: number,
  end: number,
  count: number,
): void {
  const { run } = walker.machine;
  if (start === end) {
    run.fill(count, PASS_FIELD, -FAR);
    for (const plane of [0, PLANE]) run.fill(count, PASS_FIELD + GRADIENT + plane, 0);
  } else {
    // Copied out, because the probes' walks use the same registers.
    const field = walker.walk(
      steps,
      start,
      end,
      POINTS,
      count,
      Wants.gradient | (fill === 'shapes' ? Wants.color : 0),
    );
    for (let plane = 0; plane < (fill === 'shapes' ? 7 : 3) * PLANE; plane += PLANE)
      run.copy(count, PASS_FIELD + plane, field + plane);
  }
  if (fill === 'distance') {
    paintSource(walker, shared, EFFECTS.words, PASS_FIELD, INK, count);
    return;
  }

  const { lengths, pixels, softness, purpose } = PAINT.at;
  run.strokeLevels(
    count,
    LEVELS,
    PASS_FIELD + GRADIENT,
    own[lengths],
    own[lengths + 1],
    own[pixels],
    own[pixels + 1],
  );
  coverBands(walker, steps, start, end, count, own[softness]);
  const mask = BANDS + PLANE;
  if (own[purpose] === Pass.clip) run.copy(count, UNCLIPPED, mask);
  else if (own[purpose] === Pass.innerShadow) run.copy(count, LIT, mask);
  else if (own[purpose] === Pass.shadow) run.shadowOver(count, INK, INK, mask, 0, ...color);
  else paintBody(walker, shared, count);
}

function paintBody(walker: Walker, shared: readonly number[], count: number): void {
  const { run } = walker.machine;
  const used = shared[at.used];
  paintSource(walker, shared, EFFECTS.words, PASS_FIELD, FILL, count);
  if (used & Effect.stroke) paintSource(walker, shared, shared[at.stroke], PASS_FIELD, STROKE, count);
  else run.fillColor(count, STROKE, 0, 0, 0, 0);
  if (used & Effect.glow) {
    const glow = [shared[at.glowRadius], shared[at.glowFalloff], ...colorAt(shared, at.glowColor)];
    run.glowOver(count, INK, INK, PASS_FIELD, LEVELS + PLANE, ...glow);
  }
  if (used & Effect.bevel) paintBevel(walker, shared, count);
  if (used & Effect.innerShadow)
    run.shadowOver(count, FILL, FILL, LIT, 1, ...colorAt(shared, at.innerShadowColor));
  run.paintStroke(count, INK, BANDS, FILL, STROKE, INK);
}

function paintBevel(walker: Walker, shared: readonly number[], count: number): void {
  const { run } = walker.machine;
  const shape = [shared[at.bevelWidth], shared[at.bevelProfile]];
  const surface = EDGE_FIELD;
  run.difference(count, surface, PASS_FIELD, LEVELS);
  if (shared[at.bevelOutput] === BevelOutput.height) {
    run.bevelHeight(count, surface, surface, ...shape);
    run.grey(count, FILL, surface);
    return;
  }
  const { step } = walker.program.view;
  run.bevelNormals(
    count,
    surface,
    surface,
    PASS_FIELD + GRADIENT,
    ...step,
    ...shape,
    shared[at.bevelSteepness],
  );
  if (shared[at.bevelOutput] === BevelOutput.normal) run.paintNormal(count, FILL, surface);
  else {
    const colors = [...colorAt(shared, at.bevelHighlight), ...colorAt(shared, at.bevelShade)];
    run.paintLight(count, FILL, FILL, surface, ...shared.slice(at.bevelLight, at.bevelLight + 3), ...colors);
  }
}
