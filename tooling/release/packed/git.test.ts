import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '@isofield/checks/workspace';
import { beforeAll, describe, inject } from 'vitest';
import { createApp, NPM_INSTALL, testMainJob } from './app.ts';
import { run } from './shell.ts';

/** A repository of one commit that holds the working tree, so that uncommitted changes are tested too. */
async function snapshot(): Promise<string> {
  const repository = join(inject('scratch'), 'isofield.git');
  await run(`git init --bare "${repository}"`, ROOT);
  const git = `git --git-dir="${repository}" --work-tree=. -c user.name=test -c user.email=test@example.com`;
  await run(`${git} add --all && ${git} commit --no-gpg-sign --no-verify --message=Snapshot`, ROOT);
  return repository;
}

/** Where turbo keeps this checkout's builds. Worktrees share the cache of the main one. */
async function turboCache(): Promise<string> {
  const git = existsSync(join(ROOT, '.git')) ? await run('git rev-parse --git-common-dir', ROOT) : '.git';
  return resolve(ROOT, git.trim(), '../.turbo/cache');
}

describe('installed from a git URL', () => {
  const app = createApp('from-git', 'isofield/');
  // npm clones, installs, builds and packs as it would for a user. Only the builds come from the cache, where they
  // are keyed by their inputs, so a file that git lacks still shows. TURBO_FORCE=true builds them afresh.
  beforeAll(async () => {
    const env = { TURBO_CACHE_DIR: await turboCache(), npm_config_prefer_offline: 'true' };
    await run(`${NPM_INSTALL} "git+${pathToFileURL(await snapshot())}"`, app, env);
  });

  // The DOM types of TypeScript 7 repeat those of @webgpu/types, which only this flag lets pass.
  const tsc = ['@typescript/native/bin/tsc', '--skipLibCheck'];
  // The code is that of the tarballs, so the GPU's slow compile is not repeated.
  testMainJob(app, { prefix: 'isofield/', tsc, backends: ['cpu'] });
});
