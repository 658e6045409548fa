import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, pixelAt, serveSource } from '@isofield/harness';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

export const RED = [255, 0, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const WHITE = [255, 255, 255, 255];

/** Runs a browser for the file's tests, and gives a function that opens the test page until the test ends. */
export function useTestPage(launchOptions = {}) {
  let server;
  let browser;
  beforeAll(async () => {
    server = await serveSource(fileURLToPath(new URL('page', import.meta.url)));
    browser = await launchBrowser(launchOptions);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  // The tests' GPU is software, which 'auto' would pass over. It takes seconds to compile for each page.
  return async ({ backend = 'gpu', ...options } = {}) => {
    const tab = await openTab(browser, `${server.url}?backend=${backend}`, options);
    onTestFinished(() => tab.close());
    const colorsAt = async (...points: number[][]) => {
      const image = await tab.screenshot();
      return points.map(([x, y]) => pixelAt(image, x, y));
    };
    return { ...tab, colorsAt };
  };
}

/** The coverage of red on white along part of a row, left to right. */
export function coverageAlong(image, y: number, fromX: number, toX: number): number[] {
  return Array.from({ length: toX - fromX }, (_, step) => 1 - pixelAt(image, fromX + step, y)[1] / 255);
}
