import { isBuiltin } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { CONTRACTS } from './contracts.ts';
import { LAYERS, reach } from './layers.ts';
import { findRings } from './rings.ts';
import { type Import, readSource, type Source } from './source.ts';
import { findProjects, findSources, type Project } from './workspace.ts';

const SCOPE = '@isofield/';

const isInternal = (specifier: string) => /^@isofield\/[^/]+\/internal(\/|$)/.test(specifier);

interface Violation {
  file: string;
  line?: number;
  reason: string;
}

/** Every breach of the workspace's rules, each as `file:line: reason`. */
export function findViolations(root: string): string[] {
  const violations = [
    ...findProjects(root, 'packages').flatMap((project) => [...checkPackage(project)]),
    ...findProjects(root, 'apps').flatMap((project) => [...checkApp(project)]),
  ];
  return violations.map(
    ({ file, line, reason }) => `${relative(root, file)}${line ? `:${line}` : ''}: ${reason}`,
  );
}

function* checkPackage(project: Project): Generator<Violation> {
  const file = join(project.folder, 'package.json');
  if (!Object.hasOwn(LAYERS, project.name)) {
    yield { file, reason: `give ${project.name} its place in tooling/checks/src/layers.ts` };
    return;
  }
  if (project.manifest.sideEffects !== false) yield { file, reason: 'needs "sideEffects": false' };
  const reachable = [...reach(project.name, { onDemand: true })].map((grant) => packageOf(SCOPE + grant));
  for (const dependency of dependenciesOf(project)) {
    if (dependency.startsWith(SCOPE) && !reachable.includes(dependency)) {
      yield { file, reason: `${project.name} may not depend on ${dependency}` };
    }
  }

  const sources = findSources(join(project.folder, 'src')).map(readSource);
  yield* checkSources(project, sources, (found) => objectToImport(project, found));
  for (const entry of LAYERS[project.name].selfContained ?? [])
    yield* checkSelfContained(project, sources, entry);
}

function checkApp(project: Project): Generator<Violation> {
  return checkSources(project, findSources(project.folder).map(readSource), ({ specifier }) =>
    isInternal(specifier) ? `apps use the public API, not ${specifier}` : undefined,
  );
}

function* checkSources(
  project: Project,
  sources: Source[],
  objectTo: (found: Import) => string | undefined,
): Generator<Violation> {
  for (const [file, ...others] of findRings(sources)) {
    const names = others.map((other) => relative(project.folder, other)).join(', ');
    yield { file, reason: `is in a ring of imports with ${names || 'itself'}` };
  }
  for (const { file, imports, evalLines } of sources) {
    for (const line of evalLines)
      yield { file, line, reason: 'eval and Function break under a content security policy' };
    for (const found of imports) {
      const { specifier, line } = found;
      if (!specifier.startsWith('.')) {
        const reason = objectTo(found);
        if (reason) yield { file, line, reason };
      } else if (!resolve(dirname(file), specifier).startsWith(project.folder + sep)) {
        yield { file, line, reason: `${specifier} reaches outside ${project.name}` };
      }
    }
  }
}

function objectToImport(project: Project, { specifier, kind }: Import): string | undefined {
  const { name } = project;
  if (isBuiltin(specifier)) {
    return kind === 'static' && !LAYERS[name].node
      ? `${name} also runs in browsers, which lack ${specifier}`
      : undefined;
  }
  if (specifier.startsWith(SCOPE)) {
    const isGranted = (grants: Set<string>) =>
      [specifier, packageOf(specifier)].some((wanted) => grants.has(wanted.slice(SCOPE.length)));
    if (!isGranted(reach(name, { onDemand: true }))) return `${name} may not import ${specifier}`;
    if (isInternal(specifier) && !CONTRACTS[specifier.slice(SCOPE.length)]?.includes(name))
      return `${specifier} is no contract with ${name}. See tooling/checks/src/contracts.ts`;
    if (kind === 'static' && !isGranted(reach(name, { onDemand: false }))) {
      return `${name} may load ${specifier} only on demand, through import()`;
    }
  }
  const dependency = packageOf(specifier);
  return dependenciesOf(project).includes(dependency)
    ? undefined
    : `${dependency} is not a dependency of ${name}`;
}

function* checkSelfContained(project: Project, sources: Source[], entry: string): Generator<Violation> {
  const loaded = new Set([join(project.folder, entry)]);
  for (const file of loaded) {
    for (const { specifier, kind, line } of sources.find((source) => source.file === file)?.imports ?? []) {
      if (kind === 'type') continue;
      if (specifier.startsWith('.')) loaded.add(resolve(dirname(file), specifier));
      else if (!specifier.startsWith(SCOPE))
        yield { file, line, reason: `${entry} may load nothing from outside, but loads ${specifier}` };
    }
  }
}

function dependenciesOf({ manifest }: Project): string[] {
  return Object.keys({
    ...manifest.dependencies,
    ...manifest.peerDependencies,
    ...manifest.optionalDependencies,
  });
}

function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}
