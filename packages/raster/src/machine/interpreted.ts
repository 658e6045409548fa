import type { KernelData } from '@isofield/field/custom';
import { FAR, hypot, Interpreter } from '@isofield/field/internal';
import { Leaf } from '../program/resolved.ts';
import type { Batch, NodeBatches } from './machine.ts';
import { GRADIENT, PLANE } from './memory.ts';

/** A difference across a crease would mix its sides, so it starts this many steps away, where no symmetry is. */
const ASIDE_X = 8.3;
const ASIDE_Y = 3.1;

const interpreters = /* @__PURE__ */ new WeakMap<KernelData, Interpreter>();

/** The batches of a user's own shape. They do what `placedValue` and `placedDual` do, one lane at a time and in f64. */
export function interpretedBatches(floats: Float32Array, kernel: KernelData): NodeBatches {
  const shape = interpreters.get(kernel) ?? new Interpreter(kernel);
  interpreters.set(kernel, shape);

  const batch =
    (wantsGradient: boolean): Batch =>
    (count, out, points, uniforms) => {
      const leaf = uniforms - Leaf.origin;
      const [originX, originY, rightX, rightY, downX, downY, scale] = floats.subarray(
        uniforms,
        leaf + Leaf.arguments,
      );
      for (let index = 0; index < shape.options.length; index++)
        shape.options[index] = floats[leaf + Leaf.arguments + index];
      const leastStep = 1e-7 * hypot(rightX, rightY);
      for (let lane = 0; lane < count; lane++) {
        const right = floats[points + lane];
        const down = floats[points + PLANE + lane];
        const x = originX + rightX * right + downX * down;
        const y = originY + rightY * right + downY * down;
        const value = shape.valueAt(x, y);
        floats[out + lane] = scale * value;
        if (!wantsGradient) continue;

        const step = Math.max(leastStep, 1e-9 * Math.max(Math.abs(x), Math.abs(y), Math.abs(value)));
        const baseX = x + ASIDE_X * step;
        const baseY = y + ASIDE_Y * step;
        const base = shape.valueAt(baseX, baseY);
        const slopeX = (shape.valueAt(baseX + step, baseY) - base) / step;
        const slopeY = (shape.valueAt(baseX, baseY + step) - base) / step;
        const hasSlope = Math.abs(value) < FAR && Math.abs(slopeX) + Math.abs(slopeY) < FAR;
        floats[out + GRADIENT + lane] = hasSlope ? scale * (slopeX * rightX + slopeY * rightY) : 0;
        floats[out + GRADIENT + PLANE + lane] = hasSlope ? scale * (slopeX * downX + slopeY * downY) : 0;
      }
    };
  return { value: batch(false), dual: batch(true) };
}
