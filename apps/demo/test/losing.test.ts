// Ways to lose work that only a real page has. Those of the editor's state alone are in keeping.test.ts.
import { expect, test } from 'vitest';
import { DESKTOP, driveEditor } from './editor.ts';
import { eventually, serveBuiltSite } from './site.ts';

const openPage = serveBuiltSite({ webgpu: false }, DESKTOP);
const open = async (options?) => driveEditor(await openPage('#example=blank', options));

const sceneOf = (...layers) => JSON.stringify({ version: 1, layers });

test('undo in a kernel’s box brings back values and wires, and so does typing the text again', async () => {
  const { page, add, set, entry, card, save, writeKernel } = await open();
  await add('custom kernel');
  await set({ Depth: 33 });
  await entry('Radius').press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('Make it a parameter');
  await page.keyboard.press('Enter');
  await card('Custom').click();
  const before = await save();
  expect(JSON.parse(before).fields.custom).toMatchObject({ radius: { param: 'radius' }, depth: 33 });

  const replace = async () => {
    await writeKernel('(x, y, side) => Math.max(Math.abs(x), Math.abs(y)) - side');
    await entry('Side').waitFor();
  };
  await replace();
  await page.keyboard.press('Control+z');
  expect(await save()).toBe(before);
  expect(await entry('Kernel').textContent()).toContain('function flower');
  await page.keyboard.press('Control+Shift+z');
  await entry('Side').waitFor();

  await writeKernel(JSON.parse(before).editor.kernels[0].text);
  await entry('Depth').waitFor();
  expect(JSON.parse(await save())).toEqual(JSON.parse(before));
});

test('a drag, a draft and a picker do not carry over into another drawing', async () => {
  const { page, add, at, drop, cards, entry, stage } = await open();
  await add('circle');
  await page.mouse.move(...(await at(10, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await at(40, 10)));
  await entry('Title').fill('Half typed');
  await page.evaluate(() => Object.assign(location, { hash: '#example=three-shapes' }));
  await eventually(cards).toContain('Square');
  await page.mouse.move(...(await at(80, 10)));
  await page.mouse.up();
  await stage.press('a');
  expect([await entry('Title').inputValue(), await cards()]).toEqual([
    'Three shapes',
    expect.arrayContaining(['Square']),
  ]);

  await page.goBack();
  await eventually(cards).toEqual(['Circle', 'Scene']);
  expect(await page.locator('dialog').count()).toBe(0);

  await drop('broken.json', '{', 'good.json', sceneOf({ type: 'box', size: 9 }));
  await eventually(cards).toEqual(['Box', 'Scene']);
  expect(await page.getByRole('alert').innerText()).toContain('broken.json can’t be opened');
});

test('deleting is undone, other tabs hear of it, and an edit outlasts a reload at once', async () => {
  const { page, add, set, button, cards, whenSaved, card } = await open(DESKTOP);
  await set({ Title: 'Spare' });
  await page.evaluate(() => Object.assign(location, { hash: '#example=three-shapes' }));
  await card('Square').waitFor();
  await set({ Title: 'Kept' });
  await whenSaved();

  const other = await driveEditor({
    page: await page
      .context()
      .newPage()
      .then((second) => second.goto(`${page.url()}#example=blank`).then(() => second)),
  });
  const shown = () => other.page.locator('.gallery li:has([aria-label^=Delete]) strong').allTextContents();
  await other.button('Gallery').click();
  await other.button('Delete Kept').dblclick({ delay: 150 });
  await page.locator('[data-status=deleted]').waitFor();
  await eventually(shown).toEqual(['Spare']);
  await other.page.keyboard.press('Control+z');
  await eventually(shown).toEqual(['Kept', 'Spare']);
  await whenSaved();

  await other.button('Delete Spare').click();
  await other.page.getByText('Recently deleted (1)').click();
  await other.button('Delete Spare for good…').dblclick({ delay: 150 });
  await other.page.getByRole('button', { name: 'Spare Restore' }).click();
  await eventually(() => other.page.locator('.gallery details').count()).toBe(0);
  expect(await shown()).toEqual(['Kept', 'Spare']);
  await other.page.close();

  // The library takes no more writes from this page, as when it closes first.
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
    IDBObjectStore.prototype.get = () => ({});
  });
  await add('heart');
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await eventually(cards).toContain('Heart');
  await button('Gallery').click();
  await eventually(() => page.locator('.gallery ul').first().locator('strong').allTextContents()).toEqual([
    'New drawing',
    'Kept',
    'Spare',
  ]);
});
