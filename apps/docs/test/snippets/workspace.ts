// The folder that snippets are checked and run in.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { exportShader } from '@isofield/engines';
import { parseScene } from '@isofield/scene';
import ts from 'typescript';
import type { Module } from './modules.ts';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const FOLDER = fromHere('../generated');
/** The site's root in a browser, and the working directory in Node. */
export const FILES = join(FOLDER, 'public');

const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
);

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
export function typeErrors(modules: Module[]): string[] {
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...ts.readConfigFile(fromHere('../../../../tsconfig.base.json'), ts.sys.readFile).config
        .compilerOptions,
      lib: ['ES2023', 'DOM', 'DOM.Iterable'],
      types: ['node', '@webgpu/types'],
      jsx: 'react-jsx',
      allowJs: true,
      noUnusedLocals: false,
      noUnusedParameters: false,
    },
    FOLDER,
    join(FOLDER, 'tsconfig.json'),
  );
  const givens = readdirSync(fromHere('givens')).map((file) => fromHere(`givens/${file}`));
  const files = [...modules.map(({ file }) => join(FOLDER, file)), ...givens];
  const program = ts.createProgram(files, options);
  return files.flatMap((path) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ start = 0, messageText }) => {
        const line = file.getLineAndCharacterOfPosition(start).line + 1;
        return `${basename(path).replace(/\.\d+\.tsx?$/, '')}:${line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
      },
    );
  });
}
