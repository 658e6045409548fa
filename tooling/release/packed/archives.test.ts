import { readFileSync } from 'node:fs';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { assert, describe, expect, test } from 'vitest';
import { PACKAGES } from '../src/entry-points.ts';
import { tarballOf } from './app.ts';

/** What arethetypeswrong's `esm-only` profile looks at. */
const ESM_ONLY = ['node16-esm', 'bundler'] as const;

describe.each(PACKAGES)('the tarball of $name', ({ name, manifest }) => {
  const bytes = new Uint8Array(readFileSync(tarballOf(name)));
  const contents = createPackageFromTarballData(bytes);

  test('has a README and the licence, and no tests', () => {
    const files = contents.listFiles().map((file) => file.replace(`/node_modules/${manifest.name}/`, ''));
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE']));
    expect(files.filter((file) => file.startsWith('test/'))).toEqual([]);
  });

  test('passes publint', async () => {
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test('passes arethetypeswrong', async () => {
    const analysis = await checkPackage(contents);
    assert(analysis.types, 'the package has no types');
    const problems = ESM_ONLY.flatMap((resolutionKind) => filterProblems(analysis, { resolutionKind }));
    expect(problems).toEqual([]);
  });
});
