// Interval arithmetic, as a change of one program into another, which every back end runs like any kernel. Pruning by
// intervals follows Duff, "Interval Arithmetic and Recursive Subdivision for Implicit Functions" (1992), and Keeter's Fidget.
import { variable, vector } from '../graph/build.ts';
import type { Kernel, Parameter } from '../graph/kernel.ts';
import { withCallees } from '../graph/traversal.ts';
import { FAR } from '../scalar.ts';
import { compact } from './compact.ts';
import { ANY_BACK_END } from './precision.ts';
import { type Span, SpanTape } from './spans.ts';
import type { Value } from './tape.ts';
import { Walk } from './walk.ts';

/** The ends of one member of the result, as floats within ±FAR. */
function toFloats(tape: SpanTape, span: Span): Span {
  const { type } = span.low.atom;
  if (type === 'float') return tape.clamped(tape.outward(tape.finite(span)), -FAR, FAR);
  const convert = (end: Value) => (type === 'bool' ? tape.op('choose', end, 1, 0) : tape.op('toFloat', end));
  return tape.span(convert(span.low), convert(span.high));
}

/**
 * A program that bounds the last of some kernels. It takes a low and a high for each of the first `wide` parameters,
 * and then the others as they are, all within ±FAR. It gives a low and a high for each member of the result, which
 * hold all that the kernel gives there, once that is held within ±FAR. Where it may give NaN, they are ±FAR.
 */
export function intervalProgram(
  program: readonly Kernel[],
  wide: number,
  precision = ANY_BACK_END,
): Kernel[] {
  const kernel = program[program.length - 1];
  const tape = new SpanTape(precision);
  const parameters: Parameter[] = [];
  const take = (parameter: Parameter) => {
    parameters.push(parameter);
    const { name, type } = parameter;
    return tape.valueOf(variable(name, type), type === 'float' ? { min: -FAR, max: FAR } : undefined);
  };
  const wideVectors = new Set(kernel.parameters.slice(0, wide).map((parameter) => parameter.vector));
  const operands = kernel.parameters.map((parameter, at) => {
    const { name, type } = parameter;
    if (at >= wide) return tape.single(take(wideVectors.has(parameter.vector) ? { name, type } : parameter));
    return tape.span(take({ name: `${name} low`, type }), take({ name: `${name} high`, type }), tape.false);
  });
  const members = new Walk(tape, program, kernel).call(operands).map((span) => toFloats(tape, span));
  const ends = members.flatMap(({ low, high }) => [
    tape.op('choose', tape.fault, -FAR, low).atom,
    tape.op('choose', tape.fault, FAR, high).atom,
  ]);
  const name = `${kernel.name} interval`;
  const body = compact([...tape.block, { kind: 'return', value: vector(ends) }]);
  return withCallees(
    [...program, { name, doc: '', exported: false, parameters, result: ends.length, body }],
    [name],
  );
}
