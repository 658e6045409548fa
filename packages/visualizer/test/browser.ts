import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, serveSource } from '@isofield/harness';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

/** Starts a browser for the file, and gives a function that opens the page for one test. */
export function useElementPage({ webgpu }) {
  const running = {};
  beforeAll(async () => {
    const folder = fileURLToPath(new URL('page', import.meta.url));
    [running.server, running.browser] = await Promise.all([serveSource(folder), launchBrowser({ webgpu })]);
  });
  afterAll(() => Promise.all(Object.values(running).map((part) => part.close())));

  return async (options = {}) => {
    const tab = await openTab(running.browser, running.server.url, options);
    onTestFinished(tab.close);
    const drawn = () => tab.page.evaluate(() => view.drawn());
    return { ...tab, drawn };
  };
}
