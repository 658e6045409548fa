import { pixelAt } from '@isofield/harness';
import { describe, expect, test } from 'vitest';
import { FRAME } from '../src/melt/scene.ts';
import { useBuiltDemo } from './site.ts';

const GREEN = [0x1f, 0xb2, 0x5a, 255];
const RED = [0xf0, 0x3e, 0x3e, 255];
const BLUE = [0x1f, 0x6f, 0xe5, 255];
const WHITE = [255, 255, 255, 255];

const eventually = (read) => expect.poll(read, { timeout: 60_000 });

describe.each([
  { name: 'with WebGPU', webgpu: true, query: '?backend=gpu', using: /^WebGPU/ },
  { name: 'without WebGPU', webgpu: false, query: '', using: /^The CPU$/ },
])('$name', ({ webgpu, query, using }) => {
  const openPage = useBuiltDemo({ webgpu });

  async function open(path, options = {}) {
    const tab = await openPage(path + query, options);
    await tab.page.locator('.status').waitFor({ state: 'hidden' });
    await tab.page.locator('#backend', { hasText: using }).waitFor();
    return tab;
  }

  async function openThreeShapes() {
    const { page, screenshot } = await open('');
    const { x: left, y: top, width, height } = await page.locator('canvas').boundingBox();
    const [minX, minY, maxX, maxY] = FRAME;
    const zoom = Math.min(width / (maxX - minX), height / (maxY - minY));
    /** Where a world point is in the first view. */
    const at = (x, y) => [
      left + width / 2 + (x - (minX + maxX) / 2) * zoom,
      top + height / 2 + (y - (minY + maxY) / 2) * zoom,
    ];
    const colorsAt = async (...points) => {
      const image = await screenshot();
      return points.map(([x, y]) => pixelAt(image, ...at(x, y)));
    };
    const drag = async (from, to) => {
      await page.mouse.move(...at(...from));
      await page.mouse.down();
      await page.mouse.move(...at(...to), { steps: 2 });
      await page.mouse.up();
    };
    return { page, colorsAt, drag };
  }

  test('the shapes melt, and follow the pointer, the slider and the view switch', async () => {
    const { page, colorsAt, drag } = await openThreeShapes();
    const gap = [-22, 84];
    const [square, red, blue, paper, join] = await colorsAt(
      [30, 30],
      [140, -110],
      [-150, 100],
      [-180, -150],
      gap,
    );
    expect([square, red, blue, paper]).toEqual([GREEN, RED, BLUE, WHITE]);
    // Midway between the square and the blue circle, the colour is midway too.
    expect(Math.abs(join[2] - (GREEN[2] + BLUE[2]) / 2)).toBeLessThan(10);
    expect(join[0]).toBeLessThan(60);

    await page.getByLabel('Blend width').fill('0');
    await eventually(() => colorsAt(gap)).toEqual([WHITE]);

    await drag([115, -85], [-180, -130]);
    await eventually(() => colorsAt([-180, -150], [140, -110], [-150, 100])).toEqual([RED, WHITE, BLUE]);

    await page.getByLabel('Distance').check();
    const hues = async (...points) =>
      (await colorsAt(...points)).map(([r, g, b]) =>
        b > g && g > r ? 'blue' : r === b && r < 80 ? 'grey' : 'other',
      );
    await eventually(() => hues([-180, -130], [140, -110])).toEqual(['blue', 'grey']);

    await page.getByLabel('Colour').check();
    await drag([50, -170], [230, -170]);
    await eventually(() => colorsAt([30, 100], [-150, 100])).toEqual([BLUE, WHITE]);
  });

  test('the keyboard moves shapes and the view', async () => {
    const { page, colorsAt } = await openThreeShapes();
    await page.locator('canvas').focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Shift+ArrowUp');
    await eventually(() => colorsAt([-50, -115], [50, 60])).toEqual([GREEN, WHITE]);

    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('-');
    await eventually(() => colorsAt([-50, -115])).toEqual([WHITE]);
    await page.keyboard.press('Home');
    await eventually(() => colorsAt([-50, -115])).toEqual([GREEN]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('the many shapes move, report their frame time, and go up to 100,000', async () => {
    const { page, screenshot } = await open('blobs.html', { reducedMotion: 'reduce' });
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
});

describe('asked for WebGPU where there is none', () => {
  const open = useBuiltDemo({ webgpu: false });

  test('the page explains itself', async () => {
    const { page } = await open('?backend=gpu');
    await page.getByRole('heading', { name: 'WebGPU is not available' }).waitFor();
    expect(await page.getByRole('slider').isDisabled()).toBe(true);
  });
});
