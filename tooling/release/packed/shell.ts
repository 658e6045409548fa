import { exec } from 'node:child_process';
import { promisify } from 'node:util';

/** The environment of a user's shell: without what pnpm and Vitest add, which would lead into the workspace. */
const PLAIN = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|.*proxy|cafile|userconfig)$)|NODE_(PATH|ENV)$)/.test(name),
  ),
);

/** Runs a command and gives its output. If it fails, the error holds all that it printed. */
export async function run(command: string, cwd: string, env = {}): Promise<string> {
  try {
    return (await promisify(exec)(command, { cwd, env: { ...PLAIN, ...env }, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
