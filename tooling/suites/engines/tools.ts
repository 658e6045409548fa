import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** A folder with some files in it, which lasts for the test. */
export function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'isofield-engines-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs a program in a folder, and gives all that it prints. Throws that if it fails. */
export async function runTool(folder: string, program: string, ...args: string[]): Promise<string> {
  try {
    const options = { cwd: folder, timeout: 170_000, maxBuffer: 2 ** 26 };
    const { stdout, stderr } = await promisify(execFile)(program, args, options);
    return stdout + stderr;
  } catch (error) {
    if (error.code === 'ENOENT') throw new Error(`Found no ${program}. Run .ci/engines, which installs it.`);
    throw new Error(`${program} failed:\n${`${error.stdout}${error.stderr}`.slice(-4000)}`);
  }
}
