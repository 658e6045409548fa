import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The root of this repository. */
export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const NOT_SOURCE = new Set(['node_modules', 'dist', 'generated', 'cache', 'test']);

/** A folder with a package.json. */
export interface Project {
  /** The folder's name, which is the package's without its scope. */
  name: string;
  folder: string;
  manifest: {
    name: string;
    sideEffects?: unknown;
    exports?: Record<string, string | Record<string, string>>;
    dependencies?: Record<string, string>;
    peerDependencies?: Record<string, string>;
    optionalDependencies?: Record<string, string>;
  };
}

/** The projects in one of the workspace's groups. */
export function findProjects(root: string, group: 'packages' | 'apps'): Project[] {
  return listFolder(join(root, group)).flatMap(({ name }) => {
    const folder = join(root, group, name);
    const manifest = join(folder, 'package.json');
    return existsSync(manifest)
      ? [{ name, folder, manifest: JSON.parse(readFileSync(manifest, 'utf8')) }]
      : [];
  });
}

/** The hand-written scripts under a folder, tests left out. */
export function findSources(folder: string): string[] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.has(entry.name) ? [] : findSources(path);
    return /\.[cm]?[jt]sx?$/.test(entry.name) ? [path] : [];
  });
}

function listFolder(folder: string) {
  return existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
}
