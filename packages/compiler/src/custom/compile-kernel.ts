import type { KernelData } from '@isofield/field/custom';
import type { Kernel } from '@isofield/field/internal/graph';
import { asStandardFunction, STANDARD_SOURCE } from '../ir/standard-functions.ts';
import { calleesOf, withCallees } from '../ir/traversal.ts';
import { type FunctionDeclaration, parseProgram, readModule, refuse } from '../parser/modules.ts';
import { parseModules } from '../parser/parse-kernels.ts';
import { KernelSourceError } from '../parser/source-error.ts';
import { tighten } from './loose-source.ts';
import { toKernelFunction } from './to-data.ts';

const PATH = 'kernel';
const MAX_LENGTH = 100_000;

/** Reads every function of the source as a kernel, so that each keeps its name and has its mistakes reported. */
function parseSource(text: string) {
  const { program, exported } = tighten(parseProgram({ path: PATH, text }));
  const module = readModule({ path: PATH, text }, program);
  const standard = readModule({ path: 'standard', text: STANDARD_SOURCE });
  for (const name of standard.exports.keys()) {
    if (!module.declarations.has(name)) module.imports.set(name, { source: standard.path, name });
  }
  const functions = [...module.declarations.values()].filter(
    (declaration) => declaration.kind === 'function',
  );
  const tagged = functions.filter(({ doc }) => doc.isKernel);
  for (const declaration of functions) declaration.doc = { ...declaration.doc, isKernel: true };
  const marked = tagged.length > 0 ? tagged : functions.filter(({ name }) => exported.has(name));
  return { kernels: parseModules([module, standard]), candidates: marked.length > 0 ? marked : functions };
}

function chooseKernel(kernels: readonly Kernel[], candidates: readonly FunctionDeclaration[]): Kernel {
  const called = new Set(kernels.flatMap(calleesOf));
  const isHelper = (name: string) => called.has(name) || asStandardFunction(kernels, name);
  const [chosen, rival] =
    candidates.length > 1 ? candidates.filter(({ name }) => !isHelper(name)) : candidates;
  if (!chosen)
    throw new KernelSourceError(PATH, undefined, 'Write a function such as `function dot(x, y) { … }`.');
  if (rival) {
    const reason = `Either \`${chosen.name}\` or \`${rival.name}\` could be the kernel. Export only one of them.`;
    refuse(rival.module, rival.node, reason);
  }
  const kernel = kernels.find(({ name }) => name === chosen.name) as Kernel;
  const { parameters, result } = kernel;
  if (result !== 'float' || parameters.length < 2 || parameters.some(({ type }) => type !== 'float')) {
    refuse(
      chosen.module,
      chosen.node,
      'The kernel must take x, y and any further numbers, and return a number.',
    );
  }
  return kernel;
}

/**
 * Compiles a shape's source text to plain JSON data, for `defineShape` of `@isofield/field/custom`. It runs none of it.
 * The kernel is the function tagged `@kernel`, or else the exported one, or else the one that no other calls.
 *
 * @throws {@link KernelSourceError} with the line and column of a mistake.
 * @example compileKernel('function dot(x, y, radius) { return hypot(x, y) - radius; }')
 */
export function compileKernel(source: string): KernelData {
  if (typeof source !== 'string') {
    throw new TypeError(`compileKernel: the source must be a string, but its type is ${typeof source}`);
  }
  if (source.length > MAX_LENGTH) {
    throw new KernelSourceError(PATH, undefined, `The source is past the limit of ${MAX_LENGTH} characters.`);
  }
  try {
    const { kernels, candidates } = parseSource(source);
    return {
      functions: withCallees(kernels, [chooseKernel(kernels, candidates).name]).map(toKernelFunction),
    };
  } catch (error) {
    if (error instanceof RangeError)
      throw new KernelSourceError(PATH, undefined, 'The source is nested too deeply.');
    throw error;
  }
}
