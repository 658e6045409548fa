import { join } from 'node:path';
import { findProjects, type Project, ROOT } from '@isofield/checks/workspace';

/** A module that users may import. */
export interface EntryPoint {
  /** Its specifier without the scope, such as `field/math`. */
  name: string;
  project: Project;
  /** The path of its built declarations. */
  types: string;
}

/** Every published package. */
export const PACKAGES = findProjects(ROOT, 'packages');

/** Every module under the promise of a stable API, but for those behind a `*`, which repeat their package's index. */
export const ENTRY_POINTS: EntryPoint[] = PACKAGES.flatMap((project) =>
  Object.entries(project.manifest.exports ?? {}).flatMap(([subpath, target]) =>
    typeof target === 'string' || subpath.startsWith('./internal') || subpath.includes('*')
      ? []
      : [{ name: project.name + subpath.slice(1), project, types: join(project.folder, target.types) }],
  ),
);
