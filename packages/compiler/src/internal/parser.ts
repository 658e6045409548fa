// An entry of its own, so that only builds load the parser.
export type { SourceFile } from '../parser/modules.ts';
export { parseKernels } from '../parser/parse-kernels.ts';
