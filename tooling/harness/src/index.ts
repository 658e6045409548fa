/** Real GPUs and real browsers for tests. Nothing heavy loads until it is asked for. */

export type { Browser, Page } from 'playwright-core';
export { launchBrowser } from './chromium/launch.ts';
export { requestAdapter, requestDevice, sharedDevice } from './gpu.ts';
export { type Server, serveSource, serveStatic } from './pages/server.ts';
export { openTab, type Tab } from './pages/tab.ts';
export { decodePNG, type Image, pixelAt, writePNG } from './png.ts';
