import type { Declaration, Module } from './modules.ts';

function normalize(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments.join('/').replace(/(\/index)?\.[jt]s$/, '');
}

function findModule(modules: readonly Module[], importer: Module, source: string): Module | undefined {
  const path = normalize(source.startsWith('.') ? `${importer.path}/../${source}` : source);
  return modules.find((module) => normalize(module.path) === path);
}

/** What a top-level name of a module stands for, following imports and re-exports. */
export function findDeclaration(
  modules: readonly Module[],
  start: Module,
  name: string,
): Declaration | undefined {
  const visited = new Set<string>();

  function local(module: Module, name: string): Declaration | undefined {
    const imported = module.imports.get(name);
    return imported?.source
      ? exported(module, imported.source, imported.name)
      : module.declarations.get(name);
  }

  function exported(importer: Module, source: string, name: string): Declaration | undefined {
    const module = findModule(modules, importer, source);
    if (!module || visited.has(`${name} ${module.path}`)) return undefined;
    visited.add(`${name} ${module.path}`);
    const reference = module.exports.get(name);
    if (!reference) return module.forwarded.map((next) => exported(module, next, name)).find(Boolean);
    return reference.source
      ? exported(module, reference.source, reference.name)
      : local(module, reference.name);
  }

  return local(start, name);
}
