import { fnSubtract } from '../animate/functions/arithmetic.ts';
import { FINITE_POINT } from '../animate/operands.ts';
import { type Argument, withParamsOf } from '../graph/argument.ts';
import { derive } from '../graph/derive.ts';
import { translate } from '../transforms/affine.ts';
import type { Body, Field } from '../tree/node.ts';
import { optionArguments, type Point } from '../tree/options.ts';
import { type Part, partsInOrder } from './parts.ts';

/** A number whose whole pattern is moved, as `translate` moves a field. */
export function move(number: Argument, offset: Point): Argument {
  const shift = optionArguments('translate', FINITE_POINT, offset);
  const fields = new Map<object, Body>();
  const moved = new Map<Argument, Argument>();

  function movePart(part: Part): Argument {
    if (part.kind !== 'place') {
      const operands = part.operands.map((operand) => moved.get(operand) ?? operand);
      return { ...part, operands, paramSet: withParamsOf(operands) };
    }
    const { source, axis } = part;
    if (typeof source === 'string') return source === 'cell' ? part : derive([part, shift[axis]], fnSubtract);
    const field = fields.get(source) ?? (translate(source as Field, offset) as Body);
    fields.set(source, field);
    return { ...part, source: field, paramSet: field.paramSet };
  }

  for (const part of partsInOrder([number])) moved.set(part, movePart(part));
  return moved.get(number) ?? number;
}
