import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { launchBrowser, openTab, serveStatic } from '@isofield/harness';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

export const BACKENDS = [
  { name: 'with WebGPU', webgpu: true, backend: 'gpu' },
  { name: 'without WebGPU', webgpu: false, backend: 'cpu' },
];

export const eventually = (read, interval = 100) => expect.poll(read, { timeout: 120_000, interval });

/**
 * Serves the built site to a browser, and gives a function that opens an address. A new tab is costly, so tests take
 * turns in one unless they give options of their own. An error or a warning in any tab fails the run.
 */
export function serveBuiltSite({ webgpu }, sharedOptions = {}) {
  let server;
  let browser;
  let shared;
  beforeAll(async () => {
    [server, browser] = await Promise.all([serveStatic(DIST), launchBrowser({ webgpu })]);
  });
  afterAll(async () => {
    try {
      await shared?.close();
    } finally {
      await Promise.all([browser?.close(), server?.close()]);
    }
  });

  const newTab = (url, options) =>
    openTab(browser, url, { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce', ...options });

  return async (path: string, options?) => {
    const url = new URL(path, server.url).href;
    if (options) {
      const tab = await newTab(url, options);
      onTestFinished(() => tab.close());
      return tab;
    }
    if (shared) {
      // If only the fragment differs, the page stays and opens another drawing, on a new canvas.
      await shared.page.evaluate(() => document.querySelector('.stage')?.classList.add('old'));
      await shared.page.goto(url);
      await shared.page.locator('.stage.old').waitFor({ state: 'detached' });
    } else shared = await newTab(url, sharedOptions);
    return shared;
  };
}

/** The gzipped bytes of all that a page has fetched. */
export async function weigh(page) {
  await page.evaluate(() => document.fonts.ready);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  expect(fetched.length).toBeGreaterThan(4);
  const files = ['index.html', ...new Set(fetched)].map((path) => readFileSync(join(DIST, path)));
  return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}
