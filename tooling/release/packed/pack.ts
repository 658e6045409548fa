import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '@isofield/checks/workspace';
import { run } from './shell.ts';

/** Packs every package once, into a folder outside the checkout where the tests also make their apps. */
export async function setup({ provide }) {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'isofield-packed-')));
  await run(`pnpm --filter "./packages/*" pack --out "${join(scratch, '%s.tgz')}"`, ROOT);
  provide('scratch', scratch);
  return () => rm(scratch, { recursive: true });
}
