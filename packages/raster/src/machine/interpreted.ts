import { FAR, type Formula, hypot, interpret } from '@isofield/field/internal';
import { guarded, type Kernel } from '@isofield/field/internal/graph';
import { Leaf } from '../program/resolved.ts';
import type { Batch, NodeBatches } from './machine.ts';
import { GRADIENT, PLANE } from './memory.ts';

/** A difference across a crease would mix its sides, so it starts this many steps away, where no symmetry is. */
const ASIDE_X = 8.3;
const ASIDE_Y = 3.1;

const interpreters = /* @__PURE__ */ new WeakMap<readonly Kernel[], Formula>();

/** The batches of a user's own shape. They do what `placedValue` and `placedDual` do, one lane at a time and in f64. */
export function interpretedBatches(floats: Float32Array, kernel: readonly Kernel[]): NodeBatches {
  const shape = interpreters.get(kernel) ?? interpret(guarded(kernel));
  interpreters.set(kernel, shape);

  const batch =
    (wantsGradient: boolean): Batch =>
    (count, out, points, uniforms) => {
      const leaf = uniforms - Leaf.origin;
      const [originX, originY, rightX, rightY, downX, downY, scale] = floats.subarray(
        uniforms,
        leaf + Leaf.arguments,
      );
      const first = leaf + Leaf.arguments;
      const options = [...floats.subarray(first, first + kernel[kernel.length - 1].parameters.length - 2)];
      const leastStep = 1e-7 * hypot(rightX, rightY);
      for (let lane = 0; lane < count; lane++) {
        const right = floats[points + lane];
        const down = floats[points + PLANE + lane];
        const x = originX + rightX * right + downX * down;
        const y = originY + rightY * right + downY * down;
        const value = shape(x, y, ...options);
        floats[out + lane] = scale * value;
        if (!wantsGradient) continue;

        const step = Math.max(leastStep, 1e-9 * Math.max(Math.abs(x), Math.abs(y), Math.abs(value)));
        const baseX = x + ASIDE_X * step;
        const baseY = y + ASIDE_Y * step;
        const base = shape(baseX, baseY, ...options);
        const slopeX = (shape(baseX + step, baseY, ...options) - base) / step;
        const slopeY = (shape(baseX, baseY + step, ...options) - base) / step;
        const hasSlope = Math.abs(value) < FAR && Math.abs(slopeX) + Math.abs(slopeY) < FAR;
        floats[out + GRADIENT + lane] = hasSlope ? scale * (slopeX * rightX + slopeY * rightY) : 0;
        floats[out + GRADIENT + PLANE + lane] = hasSlope ? scale * (slopeX * downX + slopeY * downY) : 0;
      }
    };
  return { value: batch(false), dual: batch(true) };
}
