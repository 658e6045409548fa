import { fileURLToPath } from 'node:url';
import { readKernelSources } from '@isofield/config/kernel-sources';
import { expect, test } from 'vitest';
import { parseKernels } from '../../compiler/src/internal/parser.ts';
import { loadKernels, storeKernels } from '../src/graph/stored.ts';

test('every kernel comes back from storage as it was, with its prose or without', () => {
  const kernels = parseKernels(readKernelSources(fileURLToPath(new URL('../src', import.meta.url))));
  const withoutProse = (key, value) => (key === 'comment' ? undefined : key === 'doc' ? '' : value);
  const plain = JSON.stringify(kernels, withoutProse);
  expect(loadKernels(storeKernels(kernels))).toEqual(JSON.parse(plain));
  expect(loadKernels(storeKernels(kernels, true))).toEqual(JSON.parse(JSON.stringify(kernels)));
  expect(storeKernels(kernels).length).toBeLessThan(plain.length / 2);
});
