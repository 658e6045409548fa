import { readdirSync, readFileSync } from 'node:fs';

/** The TypeScript files under some folders, in a fixed order, for the compiler to find kernels in. */
export function readKernelSources(...folders: string[]): { path: string; text: string }[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.endsWith('.ts'))
        .sort()
        .map((name) => `${folder}/${name}`),
    )
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}
