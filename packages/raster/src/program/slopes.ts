// With no bound on its slope, any pixel may be on a field's edge: paint has no reach, and needs a gradient at each. So
// where users' shapes declare none, this bounds their derivatives over the view. That says nothing of jumps, and so
// nothing of how far a value strays in a tile.
import { FAR, largestStretch } from '@isofield/field/internal/geometry';
import type { Kernel } from '@isofield/field/internal/graph';
import { boundProgram } from '@isofield/field/internal/intervals';
import type { Viewport } from '@isofield/scene';
import { OPERATOR, type Program, Role } from '@isofield/scene/internal/program';
import { slopeProgram } from '../machine/slope-kernel.ts';
import { last } from '../machine/templates.ts';
import { Leaf, type Resolved } from './resolved.ts';
import { STEP_BITS, STEP_MASK, Step } from './tape.ts';

type Parts = Pick<Resolved, 'customs' | 'formulas' | 'tape' | 'leaves' | 'leafWords'>;

const slopePrograms = /* @__PURE__ */ new WeakMap<readonly Kernel[], Kernel[]>();

/** The steepest that any leaf of a kernel is in a view, per unit of its own. */
function slopeOfKernel(parts: Parts, kernel: number, program: readonly Kernel[], view: Viewport): number {
  const { leaves, leafWords } = parts;
  const ends = last(program).parameters.flatMap(() => [Infinity, -Infinity]);
  const include = (parameter: number, middle: number, margin: number) => {
    ends[2 * parameter] = Math.min(ends[2 * parameter], middle - margin);
    ends[2 * parameter + 1] = Math.max(ends[2 * parameter + 1], middle + margin);
  };
  for (let leaf = 0; leaf < leaves.length; leaf += leafWords) {
    if (leaves[leaf + Leaf.kernel] !== kernel) continue;
    for (let axis = 0; axis < 2; axis++) {
      const across = Math.abs(leaves[leaf + Leaf.right + axis]) * view.width;
      const down = Math.abs(leaves[leaf + Leaf.down + axis]) * view.height;
      include(axis, leaves[leaf + Leaf.origin + axis], (across + down) / 2);
    }
    for (let at = 2; 2 * at < ends.length; at++) include(at, leaves[leaf + Leaf.arguments + at - 2], 0);
  }
  if (!slopePrograms.has(program)) slopePrograms.set(program, slopeProgram(program));
  const steepest = boundProgram(slopePrograms.get(program) as Kernel[], ends, []).member(1);
  return steepest < FAR ? steepest : Infinity;
}

/** By their operators, the most that passes change across a pixel, for those that only blend shapes. */
export function findSlopes({ operators }: Program, parts: Parts, view: Viewport): Map<number, number> {
  const { customs, formulas, tape, leaves, leafWords } = parts;
  const found = new Map<number, number>();
  const slopes: number[] = [];
  for (const [kernel, { program, lipschitz, weight = 1 }] of customs) {
    // A long kernel's bound takes long to find, and is seldom tight.
    if (lipschitz === Infinity)
      slopes[kernel] = weight > 1 ? Infinity : slopeOfKernel(parts, kernel, program, view);
  }
  if (slopes.length === 0) return found;
  for (const kernel of formulas.keys()) slopes[kernel] = Infinity;

  function slopeOfLeaf(leaf: number): number {
    if (leaves[leaf + Leaf.warp] !== 0) return Infinity;
    const own = slopes[leaves[leaf + Leaf.kernel] | 0];
    if (own === undefined) return leaves[leaf + Leaf.slope];
    const step = leaf + Leaf.right;
    const stretch = largestStretch(leaves[step], leaves[step + 1], leaves[step + 2], leaves[step + 3]);
    return own * stretch * leaves[leaf + Leaf.scale];
  }

  let steepest = 0;
  for (let at = 0; at < tape.length; at++) {
    const kind = tape.steps[at] & STEP_MASK;
    const index = tape.steps[at] >> STEP_BITS;
    if (kind === Step.leaf) steepest = Math.max(steepest, slopeOfLeaf(index * leafWords));
    // A blend is no steeper than its operands, and any other join may be.
    else if (kind === Step.join && operators[index * OPERATOR.words + OPERATOR.at.role] > Role.mix)
      steepest = Infinity;
    else if (kind === Step.layer) {
      if (steepest < Infinity) found.set(index, steepest);
      steepest = 0;
    }
  }
  return found;
}
