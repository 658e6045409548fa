import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openTab, pixelAt, serveSource } from '../src/index.ts';

let server;
let browser;
beforeAll(async () => {
  server = await serveSource(fileURLToPath(new URL('page', import.meta.url)));
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

test('a screenshot is in device pixels', async () => {
  const tab = await openTab(browser, server.url, { deviceScaleFactor: 2 });
  const image = await tab.screenshot();
  expect(pixelAt(image, 19, 19)).toEqual([255, 0, 0, 255]);
  expect(pixelAt(image, 20, 19)).toEqual([0, 0, 255, 255]);
  await tab.close();
});

test('closing a tab reports what its console and WebGPU complained of', async () => {
  const tab = await openTab(browser, server.url);
  const warned = tab.page.waitForEvent('console', (message) => message.type() === 'warning');
  await tab.page.evaluate(async () => {
    console.error('out of cheese');
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    device.createBuffer({ size: 4, usage: 0 });
    await device.queue.onSubmittedWorkDone();
  });
  await warned;
  await expect(tab.close()).rejects.toThrow(/out of cheese.*usage/s);
});

test('a browser without WebGPU has no adapter', async () => {
  const plain = await launchBrowser({ webgpu: false });
  onTestFinished(() => plain.close());
  const tab = await openTab(plain, server.url);
  expect(await tab.page.evaluate(async () => Boolean(await navigator.gpu?.requestAdapter()))).toBe(false);
  await tab.close();
});
