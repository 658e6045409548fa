// What reads and rewrites kernels: derivatives, traversals and names.
export { differentiate } from '../derivative/differentiate.ts';
export { isAtom, isSame } from '../ir/expressions.ts';
export { memberOf } from '../ir/members.ts';
export { claimName, withPrefix } from '../ir/names.ts';
export { expressionsIn, findKernel, partsOf, statementsIn, withCallees } from '../ir/traversal.ts';
