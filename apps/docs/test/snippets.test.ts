import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser, openTab, pixelAt, serveSource } from '@isofield/harness';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { modulesOf } from './snippets/modules.ts';
import { readPages, snippetsOf } from './snippets/pages.ts';
import { FILES, FOLDER, typeErrors, writeWorkspace } from './snippets/workspace.ts';

const fenced = (...blocks: string[]) => blocks.map((code) => `\`\`\`ts\n${code}\n\`\`\``).join('\n\n');

const pages = new Map([...readPages()].map(([page, snippets]) => [page, modulesOf(page, snippets)]));
const faulty = modulesOf(
  'faulty.md',
  snippetsOf(
    fenced("import { evaluate } from '@isofield/field';", 'evaluate(blob, 100, 0); // 31', 'evaluate(blob);'),
  ),
);
const modules = [...faulty, ...[...pages.values()].flat()];

const start = process.cwd();
beforeAll(() => {
  writeWorkspace(modules);
  process.chdir(FILES);
});
afterAll(() => {
  process.chdir(start);
  rmSync(FOLDER, { recursive: true });
});

test('every snippet has the right types, and a faulty one is found at its line', () => {
  expect(typeErrors()).toEqual([expect.stringMatching(/^faulty.md:10: Expected 3-4 arguments/)]);
});

test('a comment that claims the wrong value fails', async () => {
  await expect(import(join(FOLDER, faulty[1].file))).rejects.toThrow('says 31, but the value is 30');
});

describe('running', () => {
  let server;
  let browser;
  let tab;
  beforeAll(async () => {
    [server, browser] = await Promise.all([serveSource(FOLDER), launchBrowser()]);
    tab = await openTab(browser, server.url);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** What some pages must then show. */
  const PICTURES = {
    async 'apps/docs/guide/react.md'() {
      const colorAt = async (x, y) => pixelAt(await tab.screenshot('canvas'), x, y);
      await expect.poll(() => colorAt(160, 100), { timeout: 60_000 }).toEqual([255, 99, 71, 255]);
      expect(await colorAt(230, 100)).toEqual([255, 255, 255, 255]);
      await tab.page.locator('input').fill('90');
      await expect.poll(() => colorAt(230, 100), { timeout: 60_000 }).toEqual([255, 99, 71, 255]);
    },
    async 'apps/docs/guide/three-texture.md'() {
      for (const index of [0, 1]) {
        const colorAt = async (x, y) => pixelAt(await tab.screenshot(`canvas >> nth=${index}`), x, y);
        // The pie fills the lower right quarter, so a flipped picture fails, as does one in the wrong colour space.
        await expect.poll(() => colorAt(145, 145), { timeout: 60_000 }).toEqual([255, 99, 71, 255]);
        expect(await colorAt(145, 110)).toEqual([0, 0, 128, 255]);
      }
    },
  };

  test.each([...pages.keys()])('%s', async (page) => {
    const running = pages.get(page).filter(({ runs }) => runs);
    for (const { file } of running.filter(({ needsNode }) => needsNode)) await import(join(FOLDER, file));

    const files = running.filter(({ needsNode }) => !needsNode).map(({ file }) => file);
    try {
      for (const file of files) await tab.page.evaluate(`snippets['${file}']().then(() => {})`);
      await PICTURES[page]?.();
    } finally {
      // A snippet that draws leaves elements and loops behind. Let it have a frame first.
      const hasDrawn = await tab.page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return document.body.querySelector(':not(script)') !== null;
      });
      if (hasDrawn) await tab.page.reload();
    }
  });

  test('none of them logged an error or a warning', () => tab.close());
});
