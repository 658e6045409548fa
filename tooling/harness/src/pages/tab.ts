import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { decodePNG, type Image } from '../png.ts';

// Chromium's own remarks on a machine without a GPU, which no page can avoid.
const NOT_THE_PAGES_FAULT = /^No available adapters|GPU stall due to ReadPixels/;

/** A page in a browser context of its own. */
export interface Tab {
  page: Page;
  /** What is on screen, in device pixels: the viewport, or the element that the selector finds. */
  screenshot(selector?: string): Promise<Image>;
  /** Closes the page, and rejects if it threw or logged an error or a warning, as WebGPU's errors are. */
  close(): Promise<void>;
}

/** Opens a page and waits for it to load. */
export async function openTab(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Tab> {
  const context = await browser.newContext({ viewport: { width: 320, height: 240 }, ...options });
  const page = await context.newPage();
  // A software GPU on a busy machine is slow. This only catches hangs.
  page.setDefaultTimeout(120_000);

  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.stack || error.message));
  page.on('crash', () => problems.push('The page crashed.'));
  page.on('console', (message) => {
    const serious = message.type() === 'error' || message.type() === 'warning';
    if (serious && !NOT_THE_PAGES_FAULT.test(message.text())) {
      problems.push(`${message.text()} (${message.location().url})`);
    }
  });
  await page.goto(url);

  return {
    page,
    screenshot: async (selector) => decodePNG(await (selector ? page.locator(selector) : page).screenshot()),
    async close() {
      await context.close();
      if (problems.length > 0) throw new Error(`The page reported problems:\n${problems.join('\n')}`);
    },
  };
}
