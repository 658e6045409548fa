import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Kernel } from '@isofield/compiler/internal';
import { parseKernels } from '@isofield/compiler/internal/parser';

export interface Library {
  kernels: Kernel[];
  /** Runs a kernel's own TypeScript, which owes nothing to the compiler. */
  call(kernel: Kernel, row: number[]): number[];
}

/** Every kernel under a folder, both parsed and imported. */
export async function loadLibrary(folder: URL): Promise<Library> {
  const root = fileURLToPath(folder);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => ({ path: join(root, name), text: readFileSync(join(root, name), 'utf8') }));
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

export const loadField = () => loadLibrary(new URL('../../../../packages/field/src/', import.meta.url));
