// Runs a user's shape. Its guard would cost more than a circle does, so it runs bare, and again with the guard only if
// any result needs that.
import { FAR } from '@isofield/field/internal/geometry';
import type { Kernel } from '@isofield/field/internal/graph';
import { Leaf } from '../program/resolved.ts';
import type { Batch, NodeBatches, StartModule } from './batch.ts';
import { placed } from './custom-kernels.ts';
import { mayOverflow } from './kernel-cost.ts';
import { compileBatch, interpretBatch } from './run-time.ts';

type Form = keyof NodeBatches;

/** A value from this size on is what the guard makes of one that is too large, or none. */
const farIn = (floats: Float32Array, uniforms: number) =>
  (FAR / 2) * Math.abs(floats[uniforms + Leaf.scale - Leaf.origin]);

/**
 * `exp` and `pow` soon leave the range of an f32, as in an exponential smooth minimum. The guard then gives a value
 * that is far away, and those lanes are worked out again in f64.
 */
function withFallback(quick: Batch, exact: Batch, floats: Float32Array): Batch {
  return (count, out, points, uniforms) => {
    quick(count, out, points, uniforms);
    const far = farIn(floats, uniforms);
    for (let lane = 0; lane < count; lane++)
      if (Math.abs(floats[out + lane]) >= far) exact(1, out + lane, points + lane, uniforms);
  };
}

function guardedBatch(
  program: readonly Kernel[],
  form: Form,
  floats: Float32Array,
  start?: StartModule,
): Batch {
  const source = { kernels: placed(program, form, true), planes: [2] };
  const quick = compileBatch(source, start);
  if (!quick) return interpretBatch(source, floats);
  return mayOverflow(program) ? withFallback(quick, interpretBatch(source, floats), floats) : quick;
}

function batchOf(program: readonly Kernel[], form: Form, floats: Float32Array, start?: StartModule): Batch {
  const bare =
    start && compileBatch({ kernels: placed(program, form, false), planes: [2], returnsTotal: true }, start);
  if (!bare) return guardedBatch(program, form, floats);
  let guarded: Batch | undefined;
  return (count, out, points, uniforms) => {
    const total = bare(count, out, points, uniforms) as unknown as number;
    if (total < farIn(floats, uniforms)) return;
    guarded ??= guardedBatch(program, form, floats, start);
    guarded(count, out, points, uniforms);
  };
}

/** The batches of a user's shape. Each is made when it is first run, since a grid of values needs no derivative. */
export function customBatches(
  program: readonly Kernel[],
  floats: Float32Array,
  start?: StartModule,
): NodeBatches {
  const firstRun =
    (form: Form): Batch =>
    (...addresses) => {
      batches[form] = batchOf(program, form, floats, start);
      batches[form](...addresses);
    };
  const batches = { value: firstRun('value'), dual: firstRun('dual') };
  return batches;
}
