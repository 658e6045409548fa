import {
  type Expression,
  type Kernel,
  literal,
  type Parameter,
  variable,
} from '@isofield/field/internal/graph';
import { claimName } from '../ir/names.ts';
import { assignedIn, findKernel } from '../ir/traversal.ts';
import { type Activity, changesAlong, DIRECTIONS, influenceAmong } from './activity.ts';
import { declareMutableTangents, deriveBlock } from './statements.ts';
import { type Derivation, Tape, widen } from './tape.ts';

/** What {@link differentiate} gives. */
export interface Derivative {
  /** The kernel that gives the value and the two partial derivatives. */
  name: string;
  /** The kernels that were given, then the new ones. */
  kernels: Kernel[];
}

/** With `seeded`, each active parameter's tangent is 1. Otherwise the caller passes it in. */
function deriveKernel(derivation: Derivation, kernel: Kernel, activities: Activity[], seeded: boolean) {
  const tape = new Tape(derivation, kernel, activities);
  const assigned = assignedIn(kernel.body);
  // The tangents follow all of the kernel's own parameters: those along one direction, and then the other's.
  const passed: Parameter[][] = DIRECTIONS.map(() => []);
  const [prologue] = tape.record(() => {
    for (const [index, { name, vector }] of kernel.parameters.entries()) {
      const tangents = DIRECTIONS.map((direction): Expression => {
        if (!changesAlong(activities[index], direction)) return literal(0);
        if (seeded) return literal(1);
        const input = tape.freshTangent(name, direction).name;
        const isWhole = kernel.parameters.every(
          (other, at) => other.vector !== vector || changesAlong(activities[at], direction),
        );
        passed[direction].push({
          name: input,
          type: 'float',
          ...(vector && isWhole && { vector: `${vector}_d${'ab'[direction]}` }),
        });
        return variable(input);
      });
      if (assigned.has(name)) declareMutableTangents(tape, name, tangents);
      else tape.tangents.set(name, tangents);
    }
  });
  const parameters = [...kernel.parameters, ...passed.flat()];
  return { parameters, result: widen(kernel.result), body: [...prologue, ...deriveBlock(tape, kernel.body)] };
}

/**
 * Differentiates a kernel f(a, b, …) in forward mode, through everything that it calls. The new kernel takes the
 * same arguments, and gives the vector (f, ∂f/∂a, ∂f/∂b). With one variable, the last member is 0.
 *
 * At a kink it gives the slope of one side: `abs` takes the positive one, a tie in `min` or `max` takes the first
 * operand, and `hypot(0, 0)` takes the operand that changes faster. A slope that would be infinite is large and finite.
 */
export function differentiate(kernels: readonly Kernel[], name: string, variables: 1 | 2 = 2): Derivative {
  const original = findKernel(kernels, name);
  const inputs = original.parameters.slice(0, variables);
  if (
    original.result !== 'float' ||
    inputs.length < variables ||
    inputs.some(({ type }) => type !== 'float')
  ) {
    throw new Error(
      `To be differentiated, ${name} must return a number and start with ${variables} number parameters.`,
    );
  }
  const all = [...kernels];
  const derivation: Derivation = {
    kernels,
    influence: influenceAmong(kernels),
    specialise(kernel, activities) {
      // No kernel from source can have a space in its name, so an earlier call's specialisation is safe to reuse.
      const name = `${kernel.name} dual${activities.join('').replace(/0+$/, '')}`;
      if (!all.some((other) => other.name === name)) {
        all.push({ name, doc: '', exported: false, ...deriveKernel(derivation, kernel, activities, false) });
      }
      return name;
    },
  };
  const seeds = original.parameters.map((_, index) => (index < variables ? 1 << index : 0));
  const dual: Kernel = {
    name: claimName(`${name}Dual`, new Set(kernels.map((kernel) => kernel.name))),
    doc: `The value of ${name}, then its slope along ${inputs.map((input, at) => (input.vector ? `${input.vector}.${'xy'[at]}` : input.name)).join(' and ')}.`,
    exported: original.exported,
    ...deriveKernel(derivation, original, seeds, true),
  };
  return { name: dual.name, kernels: [...all, dual] };
}
