// The expression graph, as the compiler and the back ends read it.
export { guarded } from './custom/guard.ts';
export { callKernel, literal, member, membersOf, operation, variable, vector } from './graph/build.ts';
export type * from './graph/kernel.ts';
export { mathFunctions, type Operator, operators } from './graph/operators.ts';
