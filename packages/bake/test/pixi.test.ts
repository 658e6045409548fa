import { fileURLToPath } from 'node:url';
import { evaluate } from '@isofield/field';
import { launchBrowser, openTab, pixelAt, serveSource } from '@isofield/harness';
import { text } from '@isofield/text';
import { expect, onTestFinished, test } from 'vitest';
import { INTER_FILE, inter } from './fonts.ts';

const [WIDTH, HEIGHT, ZOOM] = [600, 640, 6];

test("an atlas baked on a browser's worker draws in PixiJS's BitmapText", async () => {
  const [server, browser] = await Promise.all([serveSource(fileURLToPath(new URL('page', import.meta.url))), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const tab = await openTab(browser, server.url, { viewport: { width: 640, height: 700 } });
  const { page } = tab;
  await page.route('**/font', (route) => route.fulfill({ path: INTER_FILE }));
  const string = 'AV g4';
  const { replies, layouts, png } = await page.evaluate(`bake('font', '${string}')`);
  expect(replies).toBeGreaterThan(1);
  await page.context().route('**/atlas.png', (route) => route.fulfill({ body: Buffer.from(png), contentType: 'image/png' }));
  await page.route('**/text.fnt', (route) => route.fulfill({ body: layouts[0] }));
  await page.route('**/xml.fnt', (route) => route.fulfill({ body: layouts[1] }));
  await page.evaluate(`draw('${string}', ${32 * ZOOM}, ${WIDTH}, ${HEIGHT})`);
  const image = await tab.screenshot('canvas');
  await tab.close();

  // Inter's advances at 32 px, each rounded: A 22 less 2 of kerning, V 22, the space 9 less 2, and g 20.
  const pens = { A: 0, V: 20, g: 49, 4: 69 };
  // PixiJS puts the baseline a line's height down.
  const baseline = Math.round(32 * inter.lineHeight) * ZOOM;
  const glyphs = Object.entries(pens).map(([character, pen]) => text(inter, character, { size: 32 * ZOOM, center: [pen * ZOOM, baseline] }));
  let [inked, wrong] = [0, 0];
  for (let y = 0; y < HEIGHT / 2; y += 2) {
    for (let x = 0; x < WIDTH; x += 2) {
      const distance = Math.min(...glyphs.map((glyph) => evaluate(glyph, x + 0.5, y + 0.5)));
      if (Math.abs(distance) < 1.5) continue;
      if (distance < 0) inked++;
      for (const top of [0, HEIGHT / 2]) if (Math.abs(pixelAt(image, x, top + y)[0] - (distance < 0 ? 0 : 255)) > 64) wrong++;
    }
  }
  expect(inked).toBeGreaterThan(3000);
  expect(wrong).toBe(0);
});
