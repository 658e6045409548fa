// What reads and rewrites kernels: derivatives, traversals and names.

export { withPrefix } from '@isofield/field/internal/graph';
export { differentiate } from '../derivative/differentiate.ts';
export { dualProgram, paintProgram } from '../derivative/per-pixel.ts';
export { isAtom, isSame } from '../ir/expressions.ts';
export { memberOf } from '../ir/members.ts';
export { claimName } from '../ir/names.ts';
export { expressionsIn, findKernel, partsOf, statementsIn, withCallees } from '../ir/traversal.ts';
