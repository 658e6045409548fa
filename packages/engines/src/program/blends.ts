import { differentiate, isSame } from '@isofield/compiler/internal';
import {
  type BlendDefinition,
  type Body,
  ColorRule,
  colorRuleOf,
  keepsColor,
  valueOfNothing,
} from '@isofield/field/internal';
import { kernelOfNode } from '../kernels.ts';
import type { Block } from './block.ts';
import { readColor } from './colors.ts';
import { forEachCopy } from './copies.ts';
import { type Sample, writeNode } from './nodes.ts';
import { readAll } from './numbers.ts';
import { op, type Scalar, type Scalars, toScalar } from './values.ts';

/** Folds a blend's list from the left. */
export function writeBlend(block: Block, node: Body, point: Scalars, wantsColor: boolean): Sample {
  const definition = node.definition as BlendDefinition;
  const options = readAll(block, node.args);
  const nothing = {
    value: toScalar(valueOfNothing(definition)),
    color: wantsColor ? readColor(block, 'black') : undefined,
  };
  let folded: Sample | undefined;
  for (const item of node.list) {
    const wantsItsColor = wantsColor && !(folded && keepsColor(definition));
    if (item.type === 'field') {
      const sample = writeNode(block, item, point, wantsItsColor);
      folded = folded ? join(block, definition, options, folded, sample) : sample;
      continue;
    }
    if (item.definition.type === 'shape' && item.count(block.program.fixed) === 0) continue;
    const isFirst = !folded;
    const before = folded ?? nothing;
    const value = block.start('d', before.value);
    const color = before.color && block.start('color', before.color);
    forEachCopy(block, item, point, wantsItsColor, (inner, sample, index) => {
      const joined = join(inner, definition, options, { value: value[0], color }, sample);
      // A smooth blend with the empty field would lose the other operand in an f32.
      const opens = isFirst && definition.support > 0 && index && op('equal', index, 0);
      const choose = (first: Scalar, later: Scalar) => (opens ? op('choose', opens, first, later) : later);
      if (color && joined.color !== color) {
        inner.assign(color, joined.color as Scalars);
        if (opens) inner.when(opens, (once) => once.assign(color, sample.color as Scalars));
      }
      inner.assign(value, choose(sample.value, joined.value));
    });
    folded = { value: value[0], color };
  }
  return folded ?? nothing;
}

function join(block: Block, definition: BlendDefinition, options: Scalars, a: Sample, b: Sample): Sample {
  const [value] = block.call('d', kernelOfNode(definition), a.value, b.value, options);
  const { color } = a;
  if (!color || !b.color || color.every((channel, at) => isSame(channel, (b.color as Scalars)[at])))
    return { value, color };
  const share = shareOfLater(block, definition, options, a.value, b.value);
  return { value, color: block.call('color', 'mixColors', color, b.color, share) };
}

/** How much of a blend's colour its later operand gives: as much as it moves the result. */
function shareOfLater(
  block: Block,
  definition: BlendDefinition,
  options: Scalars,
  a: Scalar,
  b: Scalar,
): Scalar {
  const { program } = block;
  const rule = colorRuleOf(definition);
  if (rule !== ColorRule.weighted) return block.call('share', 'colorShare', a, b, 0, rule)[0];
  const dual = program.once(definition, 'dual', () => {
    const derivative = differentiate(program.kernels, kernelOfNode(definition));
    program.kernels = derivative.kernels;
    return derivative.name;
  });
  return block.call('slopes', dual, a, b, options)[2];
}
