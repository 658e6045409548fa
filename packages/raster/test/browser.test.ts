import { fileURLToPath } from 'node:url';
import { launchBrowser, serveSource } from '@isofield/harness';
import { afterAll, beforeAll, expect, test } from 'vitest';

let server;
let browser;
beforeAll(async () => {
  server = await serveSource(fileURLToPath(new URL('page', import.meta.url)));
  browser = await launchBrowser({ webgpu: false });
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

const FORBIDDEN = /WebAssembly SIMD is not available/;

test.each([
  ["script-src 'self' 'wasm-unsafe-eval'; worker-src blob:", true, /runs/],
  ["script-src 'self'; worker-src blob:", true, FORBIDDEN],
  ["script-src 'self'", false, FORBIDDEN],
])('draws under the policy %s', async (policy, usedWorkers, wasm) => {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.route(server.url, async (route) => {
    const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await page.goto(server.url);
  const results = [await page.evaluate("drawDisc('circle')"), await page.evaluate("drawDisc('own')")];
  await page.close();
  for (const result of results) {
    expect(result).toMatchObject({ isSame: true, usedWorkers, wasm: expect.stringMatching(wasm) });
    expect(Math.abs(result.ink - Math.PI * 100 ** 2)).toBeLessThan(2);
  }
  expect(errors).toEqual([]);
});
