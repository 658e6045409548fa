import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodePNG } from '@isofield/harness';
import { onTestFinished } from 'vitest';

const COMMAND = fileURLToPath(new URL('../bin/isofield.js', import.meta.url));

export const RED = [255, 0, 0, 255];
export const CLEAR = [0, 0, 0, 0];

/** A red disc of radius 10 at the origin. */
export const DOT = JSON.stringify({
  version: 1,
  params: { radius: { default: 10, min: 2, max: 20 }, at: [0, 0], fade: 1 },
  layers: [
    {
      opacity: { param: 'fade' },
      field: {
        type: 'circle',
        id: 'dot',
        radius: { param: 'radius' },
        center: { param: 'at' },
        color: 'red',
      },
    },
  ],
});

/** A folder that lasts for the test, with `dot.json` and some other files in it, and the built command to run there. */
export function openShell(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'isofield-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const given = { 'dot.json': DOT, ...files };
  for (const [name, content] of Object.entries(given)) writeFileSync(join(folder, name), content);

  return {
    folder,
    run: (line: string, { input = '', env = {} } = {}) =>
      new Promise((resolve) => {
        const options = { cwd: folder, encoding: 'buffer', env: { ...process.env, ...env } };
        execFile(process.execPath, [COMMAND, ...line.split(' ')], options, (error, stdout, stderr) =>
          resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr: String(stderr) }),
        ).stdin.end(input);
      }),
    image: (name: string) => decodePNG(readFileSync(join(folder, name))),
    made: () =>
      readdirSync(folder, { recursive: true })
        .filter((name) => !(name in given))
        .sort(),
  };
}
