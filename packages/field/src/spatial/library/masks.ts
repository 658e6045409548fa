// Ways to turn a field's value, or any number, into ink: 1 where it is negative, and 0 where it is positive.
import { fnDivide } from '../../animate/functions/arithmetic.ts';
import { fnMax } from '../../animate/functions/limits.ts';
import type { Argument } from '../../graph/argument.ts';
import { derive, holdWithin } from '../../graph/derive.ts';
import { maskCrisp, maskHard, maskSoft } from '../../paint/masks.ts';
import type { Expression } from '../../tree/computed.ts';
import type { Field } from '../../tree/node.ts';
import type { Scalar } from '../../tree/options.ts';
import { ANYWHERE, pixelChange } from '../place.ts';
import { declare, type Numbers, type Operands } from './declare.ts';
import { type StripeMaskOptions, stripeOperands, stripesAcross } from './stripes.ts';

function mask<Signature, Name extends string>(
  name: string,
  help: string,
  own: Operands<Name>,
  inkOf: (value: Argument, numbers: Numbers<Name>) => Argument,
): Signature {
  return declare<Signature, Name | 'value'>({
    name,
    group: 'mask',
    help,
    place: ANYWHERE,
    operands: {
      value: { accepts: ['number', 'field'], help: 'A field, or a number that is negative inside.' },
      ...own,
    },
    // The range is said outright, since intervals can't find it in every mask's kernel.
    lower: (numbers) => [holdWithin({ min: 0, max: 1 }, inkOf(numbers.value[0], numbers))],
  });
}

/** 1 inside a field, or where a number is negative, and 0 elsewhere. It is not antialiased. */
export const hardMask: (value: Field | Scalar) => Expression<'number'> = /* @__PURE__ */ mask(
  'hardMask',
  '1 inside and 0 outside, with no antialiasing.',
  {},
  (value) => derive([value], maskHard),
);

/** Like {@link hardMask}, with an edge one pixel wide, however steep the value is and at any zoom. */
export const crispMask: (value: Field | Scalar) => Expression<'number'> = /* @__PURE__ */ mask(
  'crispMask',
  '1 inside and 0 outside, with an edge one pixel wide.',
  {},
  (value) => derive([value, pixelChange(value)], maskCrisp),
);

/** What {@link softMask} takes. */
export interface SoftMaskOptions {
  /** The width of the fade, in the value's own units. It is never less than a pixel. Default 16. */
  readonly softness?: Scalar;
}

/** Like {@link hardMask}, with a smooth fade across the edge. */
export const softMask: (value: Field | Scalar, options?: SoftMaskOptions) => Expression<'number'> =
  /* @__PURE__ */ mask(
    'softMask',
    '1 inside and 0 outside, with a smooth fade across the edge.',
    {
      softness: {
        default: 16,
        min: 0,
        unit: 'length',
        help: "The width of the fade, in the value's own units.",
      },
    },
    (value, { softness }) => derive([value, derive([...softness, pixelChange(value)], fnMax)], maskSoft),
  );

/** Stripes that follow a field's edge, or the levels of any number. One starts at each multiple of the spacing. */
export const stripeMask: (value: Field | Scalar, options?: StripeMaskOptions) => Expression<'number'> =
  /* @__PURE__ */ mask(
    'stripeMask',
    'Stripes that follow the edge, inside and out.',
    /* @__PURE__ */ stripeOperands(),
    (value, numbers) => stripesAcross(derive([value, ...numbers.spacing], fnDivide), numbers),
  );
