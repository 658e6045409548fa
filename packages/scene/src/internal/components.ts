// Components as the shader writer sees them: which use lies behind a node, a group or a number, and any body filled in.
export { numbersOfInput, paramsOfInput } from '../components/inputs.ts';
export { originOf } from '../components/placeholder.ts';
export { templateOf } from '../components/template.ts';
export { type BoundUse, boundUseOf, placementArguments, useBehind, useUnder } from '../components/uses.ts';
