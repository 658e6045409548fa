import { pixelAt } from '@isofield/harness';
import { describe, expect, test } from 'vitest';
import { eventually, serveBuiltSite } from './site.ts';

describe('without WebGPU', () => {
  const openPage = serveBuiltSite({ webgpu: false });

  async function open(path) {
    const tab = await openPage(path);
    await tab.page.locator('.status').waitFor({ state: 'hidden' });
    await tab.page.locator('#backend', { hasText: /^The CPU$/ }).waitFor();
    return tab;
  }

  test('the many shapes move, report their frame time, and go up to 100,000', async () => {
    const { page, screenshot } = await open('blobs.html');
    const picture = async () => Buffer.from((await screenshot('canvas')).data);
    /** How often the colour changes sharply along a row, which grows with the square root of the count. */
    const edges = async () => {
      const image = await screenshot('canvas');
      const row = Array.from({ length: image.width }, (_, x) => pixelAt(image, x, 100));
      return row.filter(
        (color, x) => x > 0 && color.some((channel, index) => Math.abs(channel - row[x - 1][index]) > 40),
      ).length;
    };

    await page.getByLabel('Shapes', { exact: true }).fill('1');
    await eventually(edges).toBeLessThan(20);
    const still = await picture();
    await page.getByRole('button', { name: 'Play' }).click();
    await page.locator('#frame-time', { hasText: /^[\d,.]+ ms$/ }).waitFor();
    await page.getByRole('button', { name: 'Pause' }).click();
    expect(still.equals(await picture())).toBe(false);

    await page.getByLabel('Shapes', { exact: true }).fill('9');
    expect(await page.locator('#count-value').textContent()).toBe('100,000');
    await eventually(edges).toBeGreaterThan(120);
  });

  test('a shot in the game uses up a ball, which then falls', async () => {
    const { page, screenshot } = await open('bounce.html');
    const before = Buffer.from((await screenshot('canvas')).data);
    await page.locator('canvas').press('Space');
    expect(await page.locator('#balls').textContent()).toBe('7');
    await eventually(async () => before.equals((await screenshot('canvas')).data)).toBe(false);
  });

  test('asked for WebGPU, the page explains that there is none', async () => {
    const { page } = await openPage('blobs.html?backend=gpu');
    await page.getByRole('heading', { name: 'WebGPU is not available' }).waitFor();
    expect(await page.getByRole('slider').isDisabled()).toBe(true);
  });
});
