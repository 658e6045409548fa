import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findChromium, INSTRUCTIONS } from './locate.ts';

/** Installs Chromium unless the machine has it. Vitest runs this once, before any worker starts. */
export function setup(): void {
  if (findChromium()) return;
  console.log('Installing Chromium for the GPU and browser tests…');
  if (isRootOnDebian()) installWithApt();
  if (!findChromium()) downloadWithPlaywright();
  if (!findChromium()) throw new Error(`Could not install Chromium.\n${INSTRUCTIONS}`);
}

function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

function installWithApt(): void {
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', 'chromium']);
}

function downloadWithPlaywright(): void {
  const manifest = createRequire(import.meta.url).resolve('playwright-core/package.json');
  run(process.execPath, [join(dirname(manifest), 'cli.js'), 'install', '--no-shell', 'chromium']);
}

// A command that fails says why itself; the caller only needs to know whether a browser turned up.
function run(command: string, args: string[]): void {
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
