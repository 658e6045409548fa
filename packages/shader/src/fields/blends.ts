import { isSame } from '@isofield/compiler/internal/passes';
import {
  type BlendDefinition,
  type Body,
  ColorRule,
  colorRuleOf,
  keepsColor,
  valueOfNothing,
} from '@isofield/field/internal/tree';
import type { Block } from '../code/shader.ts';
import { op, type Scalar, type Scalars, toScalar } from '../code/values.ts';
import { kernelOfNode } from '../kernels.ts';
import { findRuns, forEachInRun } from './runs.ts';
import { type Sample, type Walk, type WriteNode, withoutColor } from './sample.ts';

/** Folds a blend's list from the left. Instances, copies and long runs become loops. */
export function writeBlend(block: Block, node: Body, point: Scalars, walk: Walk, write: WriteNode): Sample {
  const { shader } = block;
  const definition = node.definition as BlendDefinition;
  const nothing = {
    value: toScalar(valueOfNothing(definition)),
    color: walk.palette && [0, 0, 0, 1].map(toScalar),
  };
  const steps = shader.records ? findRuns(node) : node.list;
  const [first] = steps as Body[];
  if (!first) return nothing;
  // An option that is never read must not be declared, or an automatic layout would lack its binding.
  const options = steps.length > 1 || first.type === 'instances' ? block.readAll(node.args) : [];
  // A smooth blend with the empty field would lose the other operand in an f32, and instances may number none.
  let isStarted =
    first.type === 'instances' && definition.support > 0 ? block.start('started', toScalar(0)) : undefined;
  let folded: Sample = first.type === 'instances' ? nothing : write(block, first, point, walk);

  function join(inner: Block, a: Sample, b: Sample): Sample {
    const [joined] = inner.call('d', kernelOfNode(definition), a.value, b.value, options);
    const orFirst = (later: Scalar, otherwise: Scalar | number) =>
      isStarted ? op('choose', op('equal', isStarted[0], 0), otherwise, later) : later;
    const [value] = inner.define('d', orFirst(joined, b.value));
    const [earlier, later] = [a.color, b.color];
    if (!earlier || !later || earlier.every((channel, at) => isSame(channel, later[at])))
      return { value, color: earlier };
    const share = orFirst(shareOfLater(inner, definition, a.value, b.value, options), 1);
    return { value, color: inner.call('color', 'mixColors', earlier, later, share) };
  }

  const later = keepsColor(definition) ? withoutColor(walk) : walk;
  for (const step of first.type === 'instances' ? steps : steps.slice(1)) {
    if (!Array.isArray(step) && step.type === 'field') {
      folded = join(block, folded, write(block, step, point, later));
      isStarted = undefined;
      continue;
    }
    const [value, color] = [
      block.start('d', folded.value),
      folded.color && block.start('color', folded.color),
    ];
    const running = { value: value[0], color };
    const take = (inner: Block, sample: Sample) => {
      const joined = join(inner, running, sample);
      if (color && joined.color !== color) inner.assign(color, joined.color as Scalars);
      inner.assign(value, joined.value);
      if (isStarted) inner.assign(isStarted, toScalar(1));
    };
    if (Array.isArray(step)) forEachInRun(block, step, point, write, take);
    else shader.forEachCopy(block, step, (inner) => take(inner, write(inner, step, point, later)));
    folded = running;
  }
  return folded;
}

/** How much of a blend's colour its later operand gives. */
function shareOfLater(
  block: Block,
  definition: BlendDefinition,
  a: Scalar,
  b: Scalar,
  options: Scalars,
): Scalar {
  const rule = colorRuleOf(definition);
  if (rule !== ColorRule.weighted) return block.call('share', 'colorShare', a, b, 0, rule)[0];
  return block.call('slopes', block.shader.derivativeOf(kernelOfNode(definition)), a, b, options)[2];
}
