// Reads a backdrop's picture through its lens. Each tap's place and weights are a batch, and the look-ups go lane by lane.
import type { Machine } from '../machine/machine.ts';
import { LENS, PLANE, POINTS } from '../machine/memory.ts';
import type { BlurredPicture } from '../program/resolved.ts';
import type { Walker } from '../walk/walker.ts';
import { mixCells } from './images.ts';

const [TAP_COUNTS, TAP, WEIGHTS] = [LENS, LENS + PLANE, LENS + 5 * PLANE];

const color = /* @__PURE__ */ new Float64Array(4);

/** Adds the taps of one side of a ridge to the sums in `out`. `isFar` says whether that side has the `shares`, or the rest. */
function addTaps(
  { floats, run }: Machine,
  picture: BlurredPicture,
  count: number,
  out: number,
  [bend, shares, dispersion]: readonly number[],
  isFar: boolean,
): void {
  run.lensTaps(count, TAP_COUNTS, bend, dispersion);
  let most = -1;
  for (let lane = 0; lane < count; lane++) {
    if (isFar && floats[shares + lane] === 0) floats[TAP_COUNTS + lane] = -1;
    most = Math.max(most, floats[TAP_COUNTS + lane]);
  }
  for (let index = -most; index <= most; index++) {
    run.lensTap(count, TAP, bend, dispersion, index);
    for (let lane = 0; lane < count; lane++) {
      if (floats[TAP_COUNTS + lane] < Math.abs(index)) continue;
      const along = floats[TAP + 3 * PLANE + lane];
      const x = floats[POINTS + lane] + along * floats[bend + lane];
      const y = floats[POINTS + PLANE + lane] + along * floats[bend + PLANE + lane];
      if (!mixCells(picture, x, y, color)) color.fill(0);
      const share = isFar ? floats[shares + lane] : 1 - floats[shares + lane];
      for (let channel = 0, at = lane; channel < 3; channel++, at += PLANE) {
        floats[out + at] += share * floats[TAP + at] * color[channel];
        floats[WEIGHTS + at] += share * floats[TAP + at];
      }
      floats[out + 3 * PLANE + lane] += share * floats[TAP + PLANE + lane] * color[3];
    }
  }
}

export function paintBackdrop(walker: Walker, count: number, out: number, operands: readonly number[]): void {
  const { machine, program } = walker;
  const { run } = machine;
  const [below, bend, farBend, farShare, dispersion, blur] = operands;
  const picture = program.blurs[blur];
  if (!picture) {
    run.copyColor(count, out, below);
    return;
  }
  run.fillColor(count, out, 0, 0, 0, 0);
  for (let plane = 0; plane < 3 * PLANE; plane += PLANE) run.fill(count, WEIGHTS + plane, 0);
  addTaps(machine, picture, count, out, [bend, farShare, dispersion], false);
  addTaps(machine, picture, count, out, [farBend, farShare, dispersion], true);
  run.lensColor(count, out, out, WEIGHTS);
}
