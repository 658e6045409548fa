// The root's `prepare` script. npm installs only the root of a git repository, so this fills the root's dist/ with
// every package, installed from its tarball, and a file for each entry point: `isofield/field` is `@isofield/field`.
// It is JavaScript because it runs on every install, whatever else is installed by then.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const INSTALLED = 'dist/node_modules/@isofield';

// Work in a clone uses pnpm and has no use for the umbrella. npm runs this twice in its own fresh clone.
const isNpm = basename(process.env.npm_execpath ?? '') === 'npm-cli.js';
if (isNpm && !existsSync(INSTALLED)) {
  installPackages();
  for (const name of readdirSync(INSTALLED)) expose(name);
}

function installPackages() {
  run(`npx -y ${readManifest('.').packageManager} run tarballs`, '.');
  const tarballs = readdirSync('tarballs').map((file) => `../tarballs/${file}`);
  write('dist/package.json', JSON.stringify({ type: 'module', sideEffects: false }));
  // The flags undo those of the user's own command, which reach this one through the environment.
  run(`npm install --prefix . --global=false --no-save --no-audit --no-fund ${tarballs.join(' ')}`, 'dist');
}

/** @param {string} name A package's name, without its scope. */
function expose(name) {
  const folder = join(INSTALLED, name);
  for (const [subpath, target] of Object.entries(readManifest(folder).exports)) {
    if (subpath === './package.json' || subpath.startsWith('./internal')) continue;
    const entry = name + subpath.slice(1);
    if (typeof target === 'string') {
      // An export may not point into node_modules, so data files are copied out.
      cpSync(join(folder, target.replace('*', '')), `dist/${entry.replace('*', '')}`, { recursive: true });
    } else {
      for (const module of expand(entry, join(folder, target.default))) {
        for (const extension of ['js', 'd.ts'])
          write(`dist/${module}.${extension}`, `export * from '@isofield/${module}';\n`);
      }
    }
  }
}

/**
 * The modules that an entry point stands for: itself, or with a `*` each script in its target's folder.
 * @type {(entry: string, target: string) => string[]}
 */
function expand(entry, target) {
  if (!entry.includes('*')) return [entry];
  const scripts = readdirSync(dirname(target)).filter((file) => file.endsWith('.js'));
  return scripts.map((file) => entry.replace('*', basename(file, '.js')));
}

/** @param {string} folder */
function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** @type {(command: string, cwd: string) => void} */
function run(command, cwd) {
  // With CI set, pnpm replaces the node_modules that npm made without asking.
  execSync(command, { cwd, stdio: 'inherit', env: { ...process.env, CI: 'true' } });
}

/** @type {(file: string, text: string) => void} */
function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
