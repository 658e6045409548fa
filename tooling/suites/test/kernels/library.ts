import { fileURLToPath } from 'node:url';
import { parseKernels } from '@isofield/compiler/internal/parser';
import { readKernelSources } from '@isofield/config/kernel-sources';
import type { Kernel } from '@isofield/field/internal/graph';

export interface Library {
  kernels: Kernel[];
  /** Runs a kernel's own TypeScript, which owes nothing to the compiler. */
  call(kernel: Kernel, row: number[]): number[];
}

/** Every kernel under some folders, both parsed and imported. */
export async function loadLibrary(...folders: URL[]): Promise<Library> {
  const files = readKernelSources(...folders.map((folder) => fileURLToPath(folder)));
  const modules = await Promise.all(
    files.filter(({ text }) => text.includes('@kernel')).map(({ path }) => import(path)),
  );
  // Declarations only: an expression's builder may be exported under a kernel's.
  const functions = Object.fromEntries(
    modules.flatMap(Object.entries).filter(([name, value]) => value.name === name),
  );
  return {
    kernels: parseKernels(files),
    call({ name, result, parameters }, row) {
      const operands = row.map((value, index) => (parameters[index].type === 'bool' ? value !== 0 : value));
      const out: number[] = [];
      const returned = functions[name](...operands, out);
      if (typeof result === 'number') return out;
      return [result === 'uint' ? returned >>> 0 : Number(returned)];
    },
  };
}

const inPackages = (path: string) => new URL(`../../../../packages/${path}`, import.meta.url);

export const loadField = () => loadLibrary(inPackages('field/src'));

/** Those of `field`, and paint's own. */
export const loadWithPaint = () => loadLibrary(inPackages('field/src'), inPackages('scene/kernels'));
