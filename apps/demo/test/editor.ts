import { readFileSync } from 'node:fs';
import { decodePNG, pixelAt } from '@isofield/harness';
import { eventually } from './site.ts';

export const DESKTOP = {
  viewport: { width: 1120, height: 520 },
  permissions: ['clipboard-read', 'clipboard-write'],
};

export const WHITE = [255, 255, 255, 255];
export const RED = [255, 0, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const TEAL = [0, 128, 128, 255];

/** An empty drawing is shown from -200 to 200. */
const BLANK_SIDE = 400;

/** What a user does in the editor. */
export async function driveEditor({ page }) {
  const stage = page.locator('.stage[data-backend]');
  await stage.waitFor();
  // Far quicker than asking by role, which works out the name of all that is on the page.
  const labelled = (selector, name) => page.locator(`${selector}[aria-label="${name}"]`);
  const button = (name) => labelled('button', name);
  const entry = (name) => labelled(':is(input[type=text], textarea, [role=textbox])', name);
  const card = (name) => labelled('.react-flow__node', name);

  /** Where a world point is on the page, in the view of an empty drawing. */
  async function at(x, y) {
    const box = await stage.boundingBox();
    const zoom = Math.min(box.width, box.height) / BLANK_SIDE;
    return [box.x + box.width / 2 + x * zoom, box.y + box.height / 2 + y * zoom];
  }

  async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async function downloadBy(act) {
    const [file] = await Promise.all([page.waitForEvent('download'), act()]);
    return readFileSync(await file.path());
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
    alert: () => page.getByRole('alert').last().innerText(),
    whenSaved: () => page.locator('[data-status=saved]').waitFor({ state: 'attached' }),

    async add(search) {
      await stage.press('a');
      await page.keyboard.insertText(search);
      await page.keyboard.press('Enter');
    },

    async set(values) {
      for (const [name, value] of Object.entries(values)) {
        await entry(name).fill(String(value));
        await page.keyboard.press('Enter');
      }
    },

    /** `fill` selects the old text from outside, which CodeMirror may undo as it takes the focus. */
    async writeKernel(text) {
      await entry('Kernel').press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },

    async drag(from, to, steps = 2) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps });
      await page.mouse.up();
    },

    /** Waits until the screen has these colours at these points of the world. */
    async expectColors(expected) {
      const clip = await stage.boundingBox();
      const colors = async () => {
        const image = decodePNG(await page.screenshot({ clip, caret: 'initial' }));
        const zoom = Math.min(image.width, image.height) / BLANK_SIDE;
        return expected.map(([x, y]) =>
          pixelAt(image, image.width / 2 + x * zoom, image.height / 2 + y * zoom),
        );
      };
      await eventually(colors).toEqual(expected.map(([, , color]) => color));
    },

    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }, text),

    /** Drops files together. Each is a name and then its content. */
    async drop(...list) {
      const dataTransfer = await page.evaluateHandle(
        (parts) => {
          const transfer = new DataTransfer();
          for (let at = 0; at < parts.length; at += 2) {
            const bytes = Uint8Array.from(atob(parts[at + 1]), (byte) => byte.charCodeAt(0));
            transfer.items.add(new File([bytes], parts[at]));
          }
          return transfer;
        },
        list.map((part, at) => (at % 2 ? Buffer.from(part).toString('base64') : part)),
      );
      await page.dispatchEvent('main', 'drop', { dataTransfer });
    },

    download: (buttonName) => downloadBy(() => button(buttonName).click()),

    /** The drawing's scene file. */
    save: () => downloadBy(() => page.keyboard.press('Control+s')).then(String),
  };
}
