import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, serveStatic } from '@isofield/harness';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Serves the built demo to a browser, and gives a function that opens one of its pages until the test ends. */
export function useBuiltDemo(launchOptions = {}) {
  let server;
  let browser;
  beforeAll(async () => {
    server = await serveStatic(fileURLToPath(new URL('../dist', import.meta.url)));
    browser = await launchBrowser(launchOptions);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (path: string, options = {}) => {
    const tab = await openTab(browser, server.url + path, {
      viewport: { width: 360, height: 640 },
      ...options,
    });
    onTestFinished(() => tab.close());
    return tab;
  };
}
