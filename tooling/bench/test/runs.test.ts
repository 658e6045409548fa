import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

async function run(name) {
  const script = fileURLToPath(new URL(`../dist/${name}.js`, import.meta.url));
  return (await promisify(execFile)(process.execPath, [script, '--quick'])).stdout;
}

test('the GPU benchmark checks and times every row', async () => {
  const rows = (await run('gpu'))
    .split('\n')
    .filter((line) => /^(blobs|widgets|layers|formula|glass).* ms .* 10000$/.test(line));
  expect(rows).toHaveLength(13);
});

test('the CPU benchmark checks and times every row', async () => {
  const rows = (await run('cpu')).split('\n').filter((line) => / ms .* (10000|100)$/.test(line));
  expect(rows).toHaveLength(21);
});
