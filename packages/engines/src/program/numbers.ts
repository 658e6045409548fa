// The numbers that nodes and paint take: fixed, read from a parameter, or worked out by an expression.
import { findKernel, isAtom, partsOf } from '@isofield/compiler/internal';
import {
  type Argument,
  type Clamped,
  clampToLink,
  clampToRange,
  type Derived,
  FAR,
  isLink,
  type Link,
  type Param,
  readArgument,
  withParamsOf,
} from '@isofield/field/internal';
import type { Channel } from '@isofield/scene/internal';
import { nameOfKernel, unknownKind } from '../kernels.ts';
import type { Program } from './program.ts';
import { op, type Scalar, type Scalars, toScalar } from './values.ts';

/** Arithmetic is written out in place until it has this many parts. */
const LONGEST = 12;

export const readAll = ({ program }: { program: Program }, args: readonly Argument[]): Scalars =>
  args.map((one) => read(program, one));

/** An argument that is the same for all instances. */
export function read(program: Program, argument: Argument): Scalar {
  if (program.changing(withParamsOf([argument])).length === 0)
    return toScalar(readArgument(argument, program.fixed));
  const number = program.numbers.get(argument) ?? workOut(program, argument as Exclude<Argument, number>);
  program.numbers.set(argument, number);
  return number;
}

function workOut(program: Program, argument: Exclude<Argument, number>): Scalar {
  if (isLink(argument)) return readLink(program, argument);
  if ('channel' in argument) return program.input((argument as Channel).color)[(argument as Channel).channel];
  if ('kernel' in argument) return applyKernel(program, argument as Derived);
  if (!('unclamped' in argument)) throw unknownKind('a formula in this scene');
  const { unclamped, range } = argument as Clamped;
  const ends = [-Infinity, Infinity].map((end) => clampToRange(range, end));
  return program.hoist('animated', heldWithin(program, read(program, unclamped), ends, range.integer));
}

function readLink(program: Program, link: Link): Scalar {
  const value = program.input(link.source as Param)[link.offset];
  return heldWithin(
    program,
    value,
    [-Infinity, Infinity].map((end) => clampToLink(link, end)),
    link.range.integer,
  );
}

function heldWithin(program: Program, given: Scalar, [low, high]: number[], isWhole = false): Scalar {
  let value = isWhole ? op('round', given) : given;
  if (low > -FAR && high < FAR) value = program.call('clamp', value, low, high);
  else if (low > -FAR) value = op('max', value, low);
  else if (high < FAR) value = op('min', value, high);
  return partsOf(value).length > LONGEST ? program.hoist('amount', value) : value;
}

function applyKernel(program: Program, { kernel, inputs }: Derived): Scalar {
  const name = nameOfKernel(kernel);
  const operands = readAll({ program }, inputs);
  const stem = `${name.replace(/^fn(.)/, (_, first) => first.toLowerCase())}Value`;
  const { body, parameters } = findKernel(program.kernels, name);
  const formula = body[0].kind === 'return' && body[0].value;
  // `fnAdd(a, b)` reads better as `a + b`.
  const isOneOperation =
    formula &&
    formula.kind === 'operation' &&
    formula.operands.length === parameters.length &&
    formula.operands.every((operand, at) => isAtom(operand) && operand.name === parameters[at].name);
  if (!isOneOperation) return program.hoist(stem, program.call(name, operands));
  const value = op(formula.operator, ...operands);
  return partsOf(value).length > LONGEST ? program.hoist('amount', value) : value;
}
