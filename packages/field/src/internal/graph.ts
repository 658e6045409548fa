// The expression graph: kernels, the arguments that follow parameters, and the interpreter that runs both.
export { boxSide } from '../bounds/box-side.ts';
export { guarded } from '../custom/guard.ts';
export {
  type Argument,
  type Formula,
  isLink,
  isPerCopy,
  type Link,
  varies,
  withParamsOf,
} from '../graph/argument.ts';
export { callKernel, literal, member, membersOf, operation, variable, vector } from '../graph/build.ts';
export { measure, operate } from '../graph/derive.ts';
export { Identities } from '../graph/identities.ts';
export { clampToLink, clampToRange, sourceValue } from '../graph/inputs.ts';
export { Interpreter } from '../graph/interpreter.ts';
export type {
  Call,
  Expression,
  Kernel,
  Literal,
  Loop,
  Member,
  Operation,
  Parameter,
  ScalarType,
  Statement,
  Type,
  Variable,
} from '../graph/kernel.ts';
export { mathFunctions, type Operator, operators } from '../graph/operators.ts';
export { isPerPixel, MAX_FIELD_INPUTS, type PlaceCode } from '../graph/place.ts';
export { withPrefix } from '../graph/prefix.ts';
export { readArgument, readArguments } from '../graph/read.ts';
export { soleOperator } from '../graph/sole-operator.ts';
export { loadKernels, storeKernels } from '../graph/stored.ts';
export * from '../graph/traversal.ts';
export { isColorValue } from '../params/color-value.ts';
export { isParam, type Param } from '../params/param.ts';
export { ParamSet } from '../params/param-set.ts';
export { memoize } from '../params/snapshot.ts';
export { isTextureSource } from '../params/texture-source.ts';
export { paramValue } from '../params/values.ts';
export { type Compiled, compileVarying, rangeEverywhere, spatialOf } from '../tree/spatial.ts';
