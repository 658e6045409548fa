import { duals } from '../generated/duals.ts';
import { values } from '../generated/values.ts';
import { lookUp, type NodeKernel, type NodeKind } from './table.ts';

/** A node's kernel as a function that takes one `f32` for each of its numbers, and returns an `f32`. */
export function valueKernel(definition: NodeKind): NodeKernel {
  return lookUp(values, definition);
}

/**
 * Like {@link valueKernel}, but returns `vec3f(value, ∂/∂first, ∂/∂second)`, with the slope of one side at a kink.
 * For a modifier, the last member is 0.
 */
export function dualKernel(definition: NodeKind): NodeKernel {
  return lookUp(duals, definition);
}
