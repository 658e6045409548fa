// The folder that snippets are checked and run in.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exportShader } from '@isofield/engines';
import { parseScene } from '@isofield/scene';
import type { Module } from './modules.ts';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const FOLDER = fromHere('../generated');
/** The site's root in a browser, and the working directory in Node. */
export const FILES = join(FOLDER, 'public');

const { resolve } = createRequire(import.meta.url);
const FONT = resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2');
const TSC = join(dirname(resolve('@typescript/native/package.json')), 'bin/tsc');

export function writeWorkspace(modules: Module[]): void {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FILES, { recursive: true });
  copyFileSync(FONT, join(FILES, 'inter.woff2'));
  const spinner = parseScene(readFileSync(fromHere('../../../../examples/spinner.json'), 'utf8'));
  const { files } = exportShader(spinner, { target: 'three', name: 'spinner' });
  writeFileSync(join(FOLDER, 'spinner.js'), files['spinner.js']);
  for (const { file, text } of modules) writeFileSync(join(FOLDER, file), text);

  const loaders = modules
    .filter(({ runs, needsNode }) => runs && !needsNode)
    .map(({ file }) => `'${file}': () => import('./${file}'),`);
  writeFileSync(
    join(FOLDER, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
    <script type="module">window.snippets = { ${loaders.join('\n')} };</script>`,
  );
}

/** What a strict user's compiler says of the modules and the givens, by file. */
export function typeErrors(): string[] {
  const compilerOptions = {
    lib: ['ES2023', 'DOM', 'DOM.Iterable'],
    types: ['node', '@webgpu/types'],
    jsx: 'react-jsx',
    allowJs: true,
    noUnusedLocals: false,
    noUnusedParameters: false,
  };
  const include = ['*.md.*', '../snippets/givens'];
  const project = { extends: fromHere('../../../../tsconfig.base.json'), compilerOptions, include };
  // Under its usual name, the bundler would read it too.
  writeFileSync(join(FOLDER, 'types.json'), JSON.stringify(project));
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [TSC, '--project', 'types.json', '--pretty', 'false'],
    { cwd: FOLDER, encoding: 'utf8' },
  );
  // The packages' own builds check their source.
  return `${stdout}${stderr}`
    .split(/\n(?! )/)
    .filter((error) => error && !/^[./]+\/packages\//.test(error))
    .map((error) => error.replace(/\.\d+\.\w+\((\d+),\d+\): error TS\d+:/, ':$1:'));
}
