// Reads a backdrop's picture through its lens. Each tap's place and weights are a batch, and the look-ups go lane by lane.
import { LENS, PLANE, POINTS } from '../machine/memory.ts';
import type { Walker } from '../walk/walker.ts';
import { mixCells } from './images.ts';

const [TAP_COUNTS, TAP, WEIGHTS] = [LENS, LENS + PLANE, LENS + 5 * PLANE];

const color = /* @__PURE__ */ new Float64Array(4);

export function paintBackdrop(walker: Walker, count: number, out: number, operands: readonly number[]): void {
  const { floats, run } = walker.machine;
  const [below, bend, dispersion, blur] = operands;
  const picture = walker.program.blurs[blur];
  if (!picture) {
    run.copyColor(count, out, below);
    return;
  }
  run.lensTaps(count, TAP_COUNTS, bend, dispersion);
  let most = 0;
  for (let lane = 0; lane < count; lane++) most = Math.max(most, floats[TAP_COUNTS + lane]);
  run.fillColor(count, out, 0, 0, 0, 0);
  for (let plane = 0; plane < 3 * PLANE; plane += PLANE) run.fill(count, WEIGHTS + plane, 0);
  for (let index = -most; index <= most; index++) {
    run.lensTap(count, TAP, bend, dispersion, index);
    for (let lane = 0; lane < count; lane++) {
      if (floats[TAP_COUNTS + lane] < Math.abs(index)) continue;
      const along = floats[TAP + 3 * PLANE + lane];
      const x = floats[POINTS + lane] + along * floats[bend + lane];
      const y = floats[POINTS + PLANE + lane] + along * floats[bend + PLANE + lane];
      if (!mixCells(picture, x, y, color)) color.fill(0);
      for (let channel = 0, at = lane; channel < 3; channel++, at += PLANE) {
        floats[out + at] += floats[TAP + at] * color[channel];
        floats[WEIGHTS + at] += floats[TAP + at];
      }
      floats[out + 3 * PLANE + lane] += floats[TAP + PLANE + lane] * color[3];
    }
  }
  run.lensColor(count, out, out, WEIGHTS);
}
