// A user's kernel and its derivative go into the templates of `kernels/nodes.ts`, as the built-in ones do at build time.
import { differentiate, withPrefix } from '@isofield/compiler/internal/passes';
import {
  callKernel,
  guarded,
  type Kernel,
  literal,
  membersOf,
  operation as op,
  variable,
  vector,
} from '@isofield/field/internal/graph';
import { alignedValue, placedDual } from '../generated/placing.ts';
import type { NodeBatches } from './batch.ts';
import { instantiate, last } from './templates.ts';

/** How far aside slopes are taken along x and along y, as a share of the point's size: just over an f32's least step. */
const ASIDE = [2e-7, 1.3e-7];

/**
 * A kernel's value, and its slopes a hair aside. Pixels often lie right on a kink, where two terms of a formula may each
 * add the same slope.
 */
function withSlopes(values: readonly Kernel[], duals: readonly Kernel[]): Kernel[] {
  const value = last(values);
  const given = value.parameters.map(({ name }) => variable(name));
  const size = op('add', op('abs', given[0]), op('abs', given[1]));
  const aside = given.map((own, at) =>
    at < 2 ? op('add', own, op('multiply', size, literal(ASIDE[at]))) : own,
  );
  const dual = variable('dual aside', 3);
  const body: Kernel['body'] = [
    { kind: 'declare', variable: dual, mutable: false, value: callKernel(last(duals), aside) },
    { kind: 'return', value: vector([callKernel(value, given), ...membersOf(dual).slice(1)]) },
  ];
  return [...duals, value, { ...last(duals), name: `${value.name} with slopes`, body }];
}

/** The kernels of one of a shape's batches. The last takes a point, and then what `Leaf` holds from `origin` on. */
export function placed(program: readonly Kernel[], form: keyof NodeBatches, isGuarded: boolean): Kernel[] {
  const guard = (kernels: readonly Kernel[]) => (isGuarded ? guarded(kernels) : kernels);
  const values = guard(program);
  const kernels =
    form === 'value' ? values : withSlopes(values, guard(differentiate(program, last(program).name).kernels));
  const shape = withPrefix([...new Set(kernels)], 'own ');
  const [template, placeholder] = form === 'value' ? [alignedValue, 'shapeValue'] : [placedDual, 'shapeDual'];
  return [...shape, ...template, instantiate(last(template), placeholder, last(shape))];
}
