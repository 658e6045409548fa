import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, serveStatic } from '@isofield/harness';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

export const BACKENDS = [
  { name: 'with WebGPU', webgpu: true, backend: 'gpu' },
  { name: 'without WebGPU', webgpu: false, backend: 'cpu' },
];

export const eventually = (read) => expect.poll(read, { timeout: 120_000, interval: 200 });

/**
 * Serves the built site to a browser, and gives a function that opens an address until the test ends. The test fails
 * if that page logs an error or a warning.
 */
export function serveBuiltSite({ webgpu }) {
  let server;
  let browser;
  beforeAll(async () => {
    server = await serveStatic(DIST);
    browser = await launchBrowser({ webgpu });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (path: string, options = {}) => {
    const url = new URL(path, server.url);
    // Left to itself, a page takes the CPU over a software GPU.
    if (webgpu) url.search = '?backend=gpu';
    const tab = await openTab(browser, url.href, {
      viewport: { width: 360, height: 640 },
      reducedMotion: 'reduce',
      ...options,
    });
    onTestFinished(() => tab.close());
    return tab;
  };
}
