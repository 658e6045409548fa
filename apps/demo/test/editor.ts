import { readFileSync } from 'node:fs';
import { pixelAt } from '@isofield/harness';
import { eventually } from './site.ts';

export const DESKTOP = {
  viewport: { width: 1120, height: 520 },
  permissions: ['clipboard-read', 'clipboard-write'],
};

export const WHITE = [255, 255, 255, 255];

/** An empty drawing is shown from -200 to 200. */
const BLANK_SIDE = 400;

/** What a user does in the editor. */
export async function driveEditor({ page, screenshot }) {
  const stage = page.locator('.stage[data-backend]');
  await stage.waitFor();
  // Far quicker than asking by role, which works out the name of all that is on the page.
  const labelled = (selector, name) => page.locator(`${selector}[aria-label="${name}"]`);
  const button = (name) => labelled('button', name);
  const entry = (name) => labelled(':is(input[type=text], textarea, [role=textbox])', name);
  const card = (name) => labelled('.react-flow__node', name);

  /** Where a world point is on the page, in a view that has a square about the origin fitted. */
  async function at(x, y, side = BLANK_SIDE) {
    const box = await stage.boundingBox();
    const zoom = Math.min(box.width, box.height) / side;
    return [box.x + box.width / 2 + x * zoom, box.y + box.height / 2 + y * zoom];
  }

  async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  return {
    page,
    stage,
    button,
    entry,
    card,
    at,
    middleOf,
    cards: () =>
      page
        .locator('.card header')
        .allTextContents()
        .then((titles) => titles.sort()),
    alert: () => page.getByRole('alert').innerText(),
    whenSaved: () => page.locator('[data-status=saved]').waitFor({ state: 'attached' }),

    async add(search) {
      await page.locator('.graph .strong').press('a');
      await page.keyboard.insertText(search);
      await page.keyboard.press('Enter');
    },

    async set(values) {
      for (const [name, value] of Object.entries(values)) {
        await entry(name).fill(String(value));
        await page.keyboard.press('Enter');
      }
    },

    async drag(from, to, steps = 2) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps });
      await page.mouse.up();
    },

    /** Waits until the canvas has these colours at these points of the world. */
    async expectColors(expected, side = BLANK_SIDE) {
      const points = await Promise.all(expected.map(([x, y]) => at(x, y, side)));
      const colors = async () => {
        const image = await screenshot();
        const ratio = image.width / page.viewportSize().width;
        return points.map(([x, y]) => pixelAt(image, x * ratio, y * ratio));
      };
      await eventually(colors).toEqual(expected.map(([, , color]) => color));
    },

    async drop(name, content) {
      const dataTransfer = await page.evaluateHandle(
        ([name, base64]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
          return transfer;
        },
        [name, Buffer.from(content).toString('base64')],
      );
      await page.dispatchEvent('main', 'drop', { dataTransfer });
    },

    async download(buttonName) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(buttonName).click()]);
      return readFileSync(await file.path());
    },
  };
}
