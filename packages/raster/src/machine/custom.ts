// Runs a user's shape.
import { FAR } from '@isofield/field/internal/geometry';
import { type CustomKernel, Leaf } from '../program/resolved.ts';
import type { Batch, NodeBatches, StartModule } from './batch.ts';
import { placed } from './custom-kernels.ts';
import { mayOverflow } from './kernel-cost.ts';
import { compileBatch, interpretBatch } from './run-time.ts';

/**
 * `exp` and `pow` soon leave the range of an f32, as in an exponential smooth minimum. The guard then gives a value
 * that is far away, and those lanes are worked out again in f64.
 */
function withFallback(quick: Batch, exact: Batch, floats: Float32Array): Batch {
  return (count, out, points, uniforms) => {
    quick(count, out, points, uniforms);
    const far = (FAR / 2) * Math.abs(floats[uniforms + Leaf.scale - Leaf.origin]);
    for (let lane = 0; lane < count; lane++)
      if (Math.abs(floats[out + lane]) >= far) exact(1, out + lane, points + lane, uniforms);
  };
}

/** The batches of a user's shape. Each is made when it is first run, since a grid of values needs no derivative. */
export function customBatches(custom: CustomKernel, floats: Float32Array, start?: StartModule): NodeBatches {
  const firstRun =
    (form: keyof NodeBatches): Batch =>
    (...addresses) => {
      const source = { kernels: placed(custom, form), planes: [2] };
      const quick = compileBatch(source, start);
      if (!quick) batches[form] = interpretBatch(source, floats);
      else if (!mayOverflow(custom.program)) batches[form] = quick;
      else batches[form] = withFallback(quick, interpretBatch(source, floats), floats);
      batches[form](...addresses);
    };
  const batches = { value: firstRun('value'), dual: firstRun('dual') };
  return batches;
}
