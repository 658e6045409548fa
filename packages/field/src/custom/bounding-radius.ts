import type { Formula } from '../graph/argument.ts';
import { callKernel, operation as op, variable } from '../graph/build.ts';
import { interpret } from '../graph/interpreter.ts';
import type { Expression, Kernel, Statement } from '../graph/kernel.ts';
import type { Part } from './part.ts';
import { ExpressionReader } from './read-expression.ts';

/** Reads a radius, which must be an expression of the kernel's parameters after x and y. */
export function readRadius(radius: Part, kernel: Kernel): Expression {
  const reader = new ExpressionReader(new Map());
  for (const { name } of kernel.parameters.slice(2)) reader.variables.set(name, variable(name));
  const expression = reader.expect(radius, 0, 'float');
  if (typeof radius.value === 'number' && radius.value < 0) radius.expected('0 or more');
  return expression;
}

const withBody = (kernel: Kernel, body: Statement[]): Kernel => ({
  ...kernel,
  name: `${kernel.name} bounded`,
  body,
});

/**
 * The kernel, but never below the signed distance to its bounding circle. Bounds and the query index rely on that,
 * and this makes it true whatever the kernel does. A NaN on either side leaves the kernel's own value.
 */
export function bounded(kernel: Kernel, radius: Expression): Kernel {
  const given = kernel.parameters.map(({ name }) => variable(name));
  // No name of a user's has a space in it.
  const [own, toCircle] = [variable('own value'), variable('to circle')];
  return withBody(kernel, [
    { kind: 'declare', variable: own, mutable: false, value: callKernel(kernel, given) },
    {
      kind: 'declare',
      variable: toCircle,
      mutable: false,
      value: op('subtract', op('hypot', given[0], given[1]), radius),
    },
    { kind: 'return', value: op('choose', op('greater', toCircle, own), toCircle, own) },
  ]);
}

/** The `extent` of a shape that has this radius. */
export function extentWithin(kernel: Kernel, radius: Expression): Formula {
  const reachOf = interpret([withBody(kernel, [{ kind: 'return', value: radius }])]);
  return (...numbers) => {
    const reach = reachOf(...numbers);
    return Number.isNaN(reach) ? Infinity : reach;
  };
}
