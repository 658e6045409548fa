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

/** The signed distance to the circle about the origin that holds a shape. It takes what the shape's kernel does. */
export function circleAround(kernel: Kernel, radius: Expression): Kernel {
  const [x, y] = kernel.parameters.map(({ name }) => variable(name));
  const value = op('subtract', op('hypot', x, y), radius);
  // No name of a user's has a space in it.
  return { ...kernel, name: `${kernel.name} circle`, body: [{ kind: 'return', value }] };
}

/**
 * The kernel, but never below the distance to its circle. Bounds and the query index rely on that, and this makes it
 * true whatever the kernel does. A NaN on either side leaves the kernel's own value.
 */
export function bounded(kernel: Kernel, circle: Kernel): Kernel {
  const given = kernel.parameters.map(({ name }) => variable(name));
  const [own, toCircle] = [variable('own value'), variable('to circle')];
  const body: Statement[] = [
    { kind: 'declare', variable: own, mutable: false, value: callKernel(kernel, given) },
    { kind: 'declare', variable: toCircle, mutable: false, value: callKernel(circle, given) },
    { kind: 'return', value: op('choose', op('greater', toCircle, own), toCircle, own) },
  ];
  return { ...kernel, name: `${kernel.name} bounded`, body };
}

/** The `extent` of a shape that has this circle. */
export function extentWithin(circle: Kernel): Formula {
  const distance = interpret([circle]);
  return (_dx, _dy, ...options) => {
    const reach = 0 - distance(0, 0, ...options);
    return Number.isNaN(reach) ? Infinity : reach;
  };
}
