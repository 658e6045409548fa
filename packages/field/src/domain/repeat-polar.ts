import { blend } from '../blends/blend.ts';
import { unionDefinition } from '../blends/hard.ts';
import { copyIndex } from '../graph/argument.ts';
import { derive } from '../graph/derive.ts';
import { readArgument } from '../graph/read.ts';
import { rotateDefinition } from '../transforms/affine.ts';
import { type CompositeDefinition, composeOne } from '../tree/composite.ts';
import { checkNames } from '../tree/errors.ts';
import { type Field, Node } from '../tree/node.ts';
import { type Scalar, toArguments } from '../tree/options.ts';
import { toSpatial } from '../tree/spatial.ts';

/**
 * How far one of `count` copies is turned, if they are spread evenly about the origin. The first is copy 0.
 * @kernel
 */
export function polarAngle(copy: number, count: number): number {
  return (2 * Math.PI * copy) / Math.max(count, 1);
}

export const repeatPolarDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'repeatPolar',
  help: 'Copies of a field, turned evenly about the origin.',
  options: {
    count: {
      default: 6,
      min: 0,
      max: 1000,
      integer: true,
      unit: 'count',
      help: 'How many, with the original.',
    },
  },
  takes: 'one',
  expand(operands, given) {
    const [copies] = toArguments('repeatPolar', repeatPolarDefinition.options, given);
    const { exactOutside } = operands[0];
    return blend(unionDefinition, [
      new Node({
        definition: rotateDefinition,
        options: given,
        args: [derive([copyIndex, copies], polarAngle)],
        operands,
        copies,
        cell: toSpatial(operands[0].needsCell)?.polarCell(),
        count: (params) => readArgument(copies, params),
        exactOutside,
      }),
    ]);
  },
};

/** What {@link repeatPolar} takes. */
export interface RepeatPolarOptions {
  /** How many, with the original: up to 1,000. */
  readonly count: Scalar;
}

/** The union of copies of a field, turned evenly about the origin. They may overlap. */
export function repeatPolar(field: Field, options: RepeatPolarOptions): Field {
  checkNames('repeatPolar', options, ['count']);
  return composeOne(repeatPolarDefinition, field, { ...options });
}
