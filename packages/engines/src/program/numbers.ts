// The numbers that nodes and paint take: fixed, read from a parameter, or worked out by an expression.
import { findKernel, isAtom, partsOf } from '@isofield/compiler/internal';
import {
  type Argument,
  type Body,
  clampToLink,
  FAR,
  type Formula,
  type Link,
  type Param,
  readArgument,
  withParamsOf,
} from '@isofield/field/internal';
import { nameOfKernel, unknownKind } from '../kernels.ts';
import { cannotChange } from './limits.ts';
import { fieldFunction } from './nodes.ts';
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
  if (argument.kind === 'link') return readLink(program, argument);
  if (argument.kind === 'measure') return boxOf(program.opening, argument.subject as Body)[argument.index];
  if (argument.kind === 'call')
    return applyKernel(program, argument.kernel, readAll({ program }, argument.operands));
  if (argument.kind === 'copy') throw unknownKind('a copy');
  const value = op(argument.operator, ...readAll({ program }, argument.operands));
  return argument.range || partsOf(value).length > LONGEST ? program.hoist('animated', value) : value;
}

/** From this many times its size away, a field's value tells how far it reaches to within a small part of that. */
const FAR_OFF = 1024;

/** The box around a field that changes. The shader measures it from far off on each side. */
function boxOf({ program }: { program: Program }, node: Body): Scalars {
  if (node.lipschitz > 1)
    throw cannotChange('a warped field inside a repeat', program.changing(node.paramSet));
  const far = FAR_OFF * Math.max(...program.bounds.map(Math.abs));
  const field = fieldFunction(program, node);
  return [
    op('subtract', program.call(field, -far, 0), far),
    op('subtract', program.call(field, 0, -far), far),
    op('subtract', far, program.call(field, far, 0)),
    op('subtract', far, program.call(field, 0, far)),
  ].map((side) => program.hoist('side', side));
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

function applyKernel(program: Program, kernel: Formula, operands: Scalars): Scalar {
  const name = nameOfKernel(kernel);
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
