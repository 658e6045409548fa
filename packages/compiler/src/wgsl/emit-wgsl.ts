import type { Kernel } from '../ir/kernel.ts';
import { claimName } from '../ir/names.ts';
import { Frame, type Library } from './frame.ts';
import { polyfills, squared } from './polyfills.ts';
import { isFreeWGSLName, spellForWGSL } from './reserved.ts';
import { emitBlock, indent } from './statements.ts';
import { spellComment, spellType } from './syntax.ts';

/** A kernel in WGSL. */
export interface EmittedKernel {
  /** The function's name: the kernel's, with `F32` added if WGSL has a use for that. */
  name: string;
  /** The function, after everything that it calls. It declares nothing but functions. */
  code: string;
}

function nameFunctions(kernels: readonly Kernel[]): Library {
  const taken = new Set([...Object.values(polyfills), squared].map(({ name }) => name));
  const functionNames = new Map<string, string>();
  const isKept = ({ name }: Kernel) => isFreeWGSLName(name) && !taken.has(name);
  const [kept, renamed] = [kernels.filter(isKept), kernels.filter((kernel) => !isKept(kernel))];
  for (const { name } of kept) functionNames.set(name, claimName(name, taken));
  for (const { name } of renamed) {
    const spelt = spellForWGSL(name);
    functionNames.set(
      name,
      claimName(isFreeWGSLName(spelt) && !taken.has(spelt) ? spelt : `${spelt}F32`, taken),
    );
  }
  return { kernels, functionNames, taken };
}

/** Emits kernels as WGSL, by their names. The list must hold every kernel that one of them calls. */
export function emitWGSL(kernels: readonly Kernel[]): Map<string, EmittedKernel> {
  const library = nameFunctions(kernels);
  const nameOf = (kernel: Kernel) => library.functionNames.get(kernel.name) as string;
  const functions = new Map<string, { code: string; calls: Iterable<string> }>();
  for (const kernel of kernels) {
    const frame = new Frame(library, kernel);
    const body = emitBlock(frame, kernel.body);
    const head = `fn ${nameOf(kernel)}(${frame.parameters.join(', ')}) -> ${spellType(kernel.result)} {`;
    const lines = [...spellComment(kernel.doc), head, ...indent([...frame.prologue, ...body]), '}'];
    functions.set(nameOf(kernel), { code: lines.join('\n'), calls: frame.calls });
    for (const { name, code } of frame.polyfills) functions.set(name, { code, calls: [] });
  }

  function collect(name: string, seen: Set<string>): string[] {
    const emitted = functions.get(name);
    if (!emitted || seen.has(name)) return [];
    seen.add(name);
    return [...[...emitted.calls].flatMap((callee) => collect(callee, seen)), emitted.code];
  }

  return new Map(
    kernels.map((kernel) => {
      const name = nameOf(kernel);
      return [kernel.name, { name, code: `${collect(name, new Set()).join('\n\n')}\n` }];
    }),
  );
}
