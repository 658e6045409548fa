// An exported shader has no CPU side, so it works out each changing argument itself, from the parameters.
import { FAR } from '@isofield/field/internal/geometry';
import { clampToLink, type Formula, type Link, soleOperator } from '@isofield/field/internal/graph';
import * as formulas from '@isofield/field/internal/kernels';
import type { Shader } from '../code/shader.ts';
import { op, type Scalar, type Scalars } from '../code/values.ts';

/** A number from a link's source, brought into the link's range. */
export function heldToLink(shader: Shader, link: Link, given: Scalar): Scalar {
  const [low, high] = [-Infinity, Infinity].map((end) => clampToLink(link, end));
  const value = link.range.integer ? op('round', given) : given;
  if (low > -FAR && high < FAR) return shader.call('clamp', value, low, high);
  if (low > -FAR) return op('max', value, low);
  return high < FAR ? op('min', value, high) : value;
}

/** The name of a kernel, which a bundler may have taken from the function itself. */
export function nameOfFormula(formula: Formula): string {
  return Object.entries(formulas).find(([, candidate]) => candidate === formula)?.[0] as string;
}

/** A call of a kernel. `fnAdd(a, b)` reads better as `a + b`. */
export function applyKernel(shader: Shader, name: string, operands: Scalars): Scalar {
  const operator = soleOperator(shader.kernel(name));
  return operator ? op(operator, ...operands) : shader.call(name, operands);
}
