import { expect, onTestFinished, test, vi } from 'vitest';
import { setup } from '../src/chromium/install.ts';

test('a setting that names no browser fails with instructions', () => {
  vi.stubEnv('ISOFIELD_CHROMIUM', '/no/such/chrome');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(setup).toThrow(/\/no\/such\/chrome.*apt-get install chromium/s);
});
