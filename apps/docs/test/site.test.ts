// The built site, as a reader gets it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, pixelAt, serveStatic } from '@isofield/harness';
import { parse } from 'node-html-parser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const SITE = fileURLToPath(new URL('../dist', import.meta.url));
const PHONE = { width: 390, height: 700 };
const PATIENT = { timeout: 60_000 };

let server;
let pages: string[];
beforeAll(async () => {
  server = await serveStatic(SITE);
  pages = readdirSync(SITE, { recursive: true }).filter(
    (path) => path.endsWith('.html') && !path.startsWith('demo'),
  );
});
afterAll(() => server?.close());

/** A new tab is costly, so tests take turns in one. An error or a warning in it fails the run. */
function useTab(launchOptions, tabOptions = {}) {
  let browser;
  let tab;
  beforeAll(async () => {
    browser = await launchBrowser(launchOptions);
    tab = await openTab(browser, 'about:blank', { reducedMotion: 'reduce', ...tabOptions });
  });
  afterAll(() => tab?.close().finally(() => browser.close()));
  return async (path: string, viewport = PHONE) => {
    await tab.page.setViewportSize(viewport);
    await tab.page.goto(new URL(path, server.url).href);
    return tab;
  };
}

/** Goes to a page as a reader does, by a link. Unlike a fresh load, that runs the whole of the page's module. */
async function follow(page, path: string) {
  await page.evaluate(
    async ([href, name]) => {
      document.body.appendChild(Object.assign(document.createElement('a'), { href })).click();
      while (!document.querySelector(`.vp-doc.${CSS.escape(name)}`)) await new Promise(requestAnimationFrame);
    },
    [`/${path}`, `_${path.replace(/(index)?\.html$/, '').replace(/[./]+/g, '_')}`],
  );
}

const hydrated = (page) => page.waitForFunction(() => document.querySelector('#app').__vue_app__);

test('every link leads to a file, and to an anchor in it', () => {
  const documents = new Map(
    pages.map((page) => [join(SITE, page), parse(readFileSync(join(SITE, page), 'utf8'))]),
  );
  const anchors = new Map(
    [...documents].map(([file, html]) => [file, new Set(html.querySelectorAll('[id]').map(({ id }) => id))]),
  );
  const links = pages.flatMap((page) =>
    documents
      .get(join(SITE, page))
      .querySelectorAll('[href], [src]')
      .map((element) => ({
        page,
        url: new URL(element.getAttribute('href') ?? element.getAttribute('src'), server.url + page),
      }))
      .filter(({ url }) => url.href.startsWith(server.url)),
  );
  const dead = links.filter(({ url }) => {
    const file = join(SITE, decodeURIComponent(url.pathname).replace(/\/$/, '/index.html'));
    const anchor = decodeURIComponent(url.hash.slice(1));
    return !existsSync(file) || (anchor && anchors.get(file)?.has(anchor) === false);
  });
  expect(links.length).toBeGreaterThan(1000);
  expect(dead.map(({ page, url }) => `${page}: ${url.pathname}${url.hash}`)).toEqual([]);
});

describe('without WebGPU', () => {
  const open = useTab({ webgpu: false });

  test('every page opens with a quiet console, and fits a phone', async () => {
    const { page } = await open('');
    await hydrated(page);
    for (const path of pages.filter((name) => name.includes('/'))) {
      await follow(page, path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
    }
  });

  test.each([
    '',
    'guide/what-is-a-distance-field.html',
    'guide/examples.html',
    'guide/kit.html',
    'reference/shapes.html',
    'reference/operators.html',
  ])('every figure of /%s is drawn when it comes into view', async (path) => {
    const { page } = await open(path, { width: 340, height: 3000 });
    await hydrated(page);
    const blank = await page.evaluate(async () => {
      const hasInk = (canvas) => {
        const copy = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
        copy.drawImage(canvas, 0, 0, 32, 32);
        return copy.getImageData(0, 0, 32, 32).data.some(Boolean);
      };
      for (const canvas of document.querySelectorAll('canvas')) {
        for (const start = performance.now(); !hasInk(canvas); await new Promise(requestAnimationFrame)) {
          if (performance.now() - start > 60_000) return canvas.ariaLabel;
          canvas.scrollIntoView();
        }
      }
      return document.querySelector('canvas') ? null : 'There is no figure';
    });
    expect(blank).toBeNull();
  });

  test('a lesson follows its point, and every choice of every lesson draws', async () => {
    const { page } = await open('guide/what-is-a-distance-field.html');
    await hydrated(page);
    const disc = page.locator('[data-lesson=disc]');
    await disc.locator('input').fill('50');
    await disc.getByRole('application').click();
    for (const key of ['Right', 'Right', 'Right', 'Down', 'Down', 'Down', 'Down'])
      await page.keyboard.press(`Arrow${key}`);
    expect(await disc.locator('output').textContent()).toMatch(/= 20 − 50 = −30$/);

    for (const button of await page.locator('[data-lesson] button[aria-pressed=false]').elementHandles()) {
      await button.click();
    }
  });

  test("an entry's picture, code and link follow its slider, and only what is in view has a stage", async () => {
    const tab = await open('reference/shapes.html#circle');
    const { page } = tab;
    const entry = page.locator('[data-kind=circle]');
    await entry.locator('canvas[data-backend]').waitFor();
    expect(await page.locator('canvas[data-backend]').count()).toBeLessThan(5);

    const isBlueNearRim = async () => {
      const [red, , blue] = pixelAt(await tab.screenshot('[data-kind=circle] canvas'), 210, 120);
      return blue > red;
    };
    expect(await isBlueNearRim()).toBe(false);
    await entry.locator('input').fill('77');
    await expect.poll(isBlueNearRim, PATIENT).toBe(true);

    const CODE = { TypeScript: 'circle({ radius: 77 })', WGSL: 'p: vec2f', GLSL: 'vec2 p', HLSL: 'float2 p' };
    for (const [name, code] of Object.entries(CODE)) {
      await entry.getByRole('button', { name }).click();
      await expect.poll(() => entry.locator('pre').textContent(), PATIENT).toContain(code);
    }

    const link = await entry.getByRole('link', { name: 'Open in the editor' }).getAttribute('href');
    const editor = await open(link.slice(1), { width: 1000, height: 600 });
    await editor.page.locator('.react-flow__node header', { hasText: 'circle' }).click();
    await editor.page.waitForFunction(() =>
      [...document.querySelectorAll('input')].some(({ value }) => value === '77'),
    );
  });

  test('search finds guides, gallery entries and the API', async () => {
    const { page } = await open('');
    await hydrated(page);
    await page.getByRole('button', { name: 'Search' }).click();
    const FINDS = {
      strict: 'guide/react',
      horseshoe: 'reference/shapes.html#horseshoe',
      samplePoints: 'api/raster',
    };
    for (const [words, address] of Object.entries(FINDS)) {
      await page.locator('#localsearch-input').fill(words);
      await page.locator(`a.result[href*="${address}"]`).first().waitFor();
    }
  });
});

describe('with WebGPU', () => {
  const open = useTab({ webgpu: true }, { deviceScaleFactor: 0.5 });

  test('the figures of a page share one device', async () => {
    const tab = await open('about:blank');
    const { page } = tab;
    await page.addInitScript(() => {
      // Stages pass over a software adapter, which is all that a test machine has.
      Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });
      const { requestDevice } = GPUAdapter.prototype;
      window.devices = 0;
      GPUAdapter.prototype.requestDevice = function (...args) {
        window.devices++;
        return requestDevice.apply(this, args);
      };
    });
    // Only two figures come into view. They have the same kinds of shape, so their shaders are compiled once.
    await open('guide/what-is-a-distance-field.html', { width: 340, height: 200 });
    await hydrated(page);
    await page.locator('[data-lesson=outside] canvas').evaluate((canvas) => canvas.scrollIntoView());
    await page.setViewportSize({ width: 340, height: 900 });
    await page.locator('canvas[data-backend=gpu]').nth(1).waitFor();
    const isBlueInside = async () => {
      const [red, , blue] = pixelAt(await tab.screenshot('[data-lesson=inside] canvas'), 72, 40);
      return blue > red + 100;
    };
    await expect.poll(isBlueInside, PATIENT).toBe(true);
    expect(await page.evaluate('devices')).toBe(1);
  });
});
