import type { Kernel } from '../tree/definition.ts';
import { ExpressionChecker } from './check-expression.ts';
import type { KernelData, KernelTerm } from './data.ts';
import { Interpreter } from './interpreter.ts';
import type { Part } from './part.ts';

/** The names of a checked kernel's parameters after x and y. */
const numbersOf = ({ functions }: KernelData) =>
  functions[functions.length - 1].parameters.slice(2) as string[];

/** Throws unless a radius is an expression of the kernel's parameters after x and y. */
export function checkRadius(radius: Part, kernel: KernelData): void {
  const checker = new ExpressionChecker(new Map());
  for (const name of numbersOf(kernel)) checker.variables.set(name, 'float');
  checker.expect(radius, 0, 'float');
  if (typeof radius.value === 'number' && radius.value < 0) radius.expected('0 or more');
}

/** A function of a point and the kernel's numbers. No name in checked data has a space, so these can't clash. */
function withBody(kernel: KernelData, body: KernelTerm[]) {
  return { name: 'bounded shape', parameters: ['point x', 'point y', ...numbersOf(kernel)], body };
}

/**
 * The kernel, but never below the signed distance to its bounding circle. Bounds and the query index rely on that,
 * and this makes it true whatever the kernel does. A NaN on either side leaves the kernel's own value.
 */
export function bounded(kernel: KernelData, radius: KernelTerm): KernelData {
  const { functions } = kernel;
  const body: KernelTerm[] = [
    [
      'let',
      'own value',
      ['call', functions[functions.length - 1].name, 'point x', 'point y', ...numbersOf(kernel)],
    ],
    ['let', 'to circle', ['subtract', ['hypot', 'point x', 'point y'], radius]],
    ['return', ['choose', ['greater', 'to circle', 'own value'], 'to circle', 'own value']],
  ];
  return { functions: [...functions, withBody(kernel, body)] };
}

/** The `extent` of a shape that has this radius. */
export function extentWithin(kernel: KernelData, radius: KernelTerm): Kernel {
  const interpreter = new Interpreter({ functions: [withBody(kernel, [['return', radius]])] });
  return (_dx, _dy, ...options) => {
    interpreter.options.set(options);
    const reach = interpreter.run(0, 0);
    return Number.isNaN(reach) ? Infinity : reach;
  };
}
