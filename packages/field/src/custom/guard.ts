import { callKernel, literal, membersOf, operation as op, variable, vector } from '../graph/build.ts';
import type { Expression, Kernel, Statement, Variable } from '../graph/kernel.ts';
import { FAR } from '../scalar.ts';

/**
 * Where a kernel gives NaN, it is tried once more, at `[x, y] + (|x| + |y| + floor) · along`. Most NaNs are a 0/0 at
 * one point, such as the centre, and pruning judges a whole tile by one point.
 */
const NUDGE = { along: [1e-6, 4e-7], floor: 1e-3 } as const;

const declare = (variable: Variable, value: Expression): Statement => ({
  kind: 'declare',
  variable,
  mutable: false,
  value,
});

const isNumber = (value: Expression) => op('not', op('notEqual', value, value));

/**
 * Some kernels and then one more, which every back end runs in place of the last, and which is always finite. Where
 * that has no value there is nothing, as in the empty field. If it also gives slopes, one that is not finite becomes 0.
 */
export function guarded(kernels: readonly Kernel[]): Kernel[] {
  const kernel = kernels[kernels.length - 1];
  const given = kernel.parameters.map(({ name }) => variable(name));
  // No name of a user's has a space in it.
  const [result, size] = [variable('own result', kernel.result), variable('nudge size')];
  const [value, ...slopes] = membersOf(result);
  const far = literal(FAR);
  const together = (first: Expression, others: Expression[]) =>
    others.length > 0 ? vector([first, ...others]) : first;
  const isModest = (slope: Expression) => op('and', isNumber(slope), op('less', op('abs', slope), far));
  const finite = together(
    op('min', op('max', value, literal(-FAR)), far),
    slopes.map((slope) => op('choose', isModest(slope), slope, literal(0))),
  );
  const attempt: Statement[] = [
    declare(result, callKernel(kernel, given)),
    {
      kind: 'if',
      condition: isNumber(value),
      consequent: [{ kind: 'return', value: finite }],
      alternate: [],
    },
    declare(size, op('add', op('add', op('abs', given[0]), op('abs', given[1])), literal(NUDGE.floor))),
    ...NUDGE.along.map(
      (along, axis): Statement => ({
        kind: 'assign',
        target: given[axis],
        value: op('add', given[axis], op('multiply', size, literal(along))),
      }),
    ),
  ];
  const nothing = together(
    far,
    slopes.map(() => literal(0)),
  );
  return [
    ...kernels,
    {
      ...kernel,
      name: `${kernel.name} guarded`,
      doc: 'Where the kernel gives NaN, tries once more close by, and then counts the point as far outside.',
      // A loop, since a shader's compiler copies the kernel to each place that calls it.
      body: [
        { kind: 'loop', counter: 'tries made', from: 0, until: 2, step: 1, body: attempt },
        { kind: 'return', value: nothing },
      ],
    },
  ];
}
