import { expect, test } from 'vitest';
import { BLUE, DESKTOP, driveEditor, RED, WHITE } from './editor.ts';
import { eventually, serveBuiltSite } from './site.ts';

const openPage = serveBuiltSite({ webgpu: false }, DESKTOP);
const open = async (path = '#example=blank', options?) => driveEditor(await openPage(path, options));

test('on a phone it fits, and fingers pinch, pick and drag', async () => {
  const editor = await open('', { hasTouch: true, isMobile: true });
  const { page, stage, button, entry, card, middleOf } = editor;
  const touches = await page.context().newCDPSession(page);
  /** Takes fingers through steps, each of which is a list of their points. */
  async function swipe(...steps) {
    for (const [index, points] of [...steps, []].entries()) {
      const type = index === 0 ? 'touchStart' : points.length > 0 ? 'touchMove' : 'touchEnd';
      await touches.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    }
  }
  const zoom = async () => Number.parseFloat(await page.locator('.zoom span').textContent());

  // A card that is picked up stays under the finger, though it is too small to read.
  const [left, top] = await middleOf(card('Red circle'));
  await swipe(...[0, 20, 40, 60].map((step) => [[left - step, top]]));
  const [movedLeft, movedTop] = await middleOf(card('Red circle'));
  expect([movedLeft < left - 30, Math.round(movedTop - top)]).toEqual([true, 0]);
  await button('Undo').tap();
  await stage.tap({ position: { x: 10, y: 10 } });

  const [x, y] = await middleOf(stage);
  const before = await zoom();
  await swipe(...[15, 30].map((spread) => [-spread, spread].map((side) => [x + side, y])));
  await eventually(async () => (await zoom()) / before).toBeCloseTo(2, 1);
  expect(await button('Undo').isDisabled()).toBe(true);

  // A tap is never quite still.
  await swipe([[x, y]], [[x + 5, y]]);
  await page.getByRole('radio', { name: 'Options' }).tap();
  expect(await entry('Name').inputValue()).toBe('Square');
  expect(await button('Undo').isDisabled()).toBe(true);
  await swipe([[x + 40, y]], [[x + 40, y + 50]]);
  expect(Number(await entry('Centre y').inputValue())).toBeCloseTo(5000 / (await zoom()), -1);

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(
    /- (button|textbox|slider|radio|combobox)( \[.*\])?(:|$)/m,
  );
});

test('the keyboard alone edits, and what is typed is never dropped', async () => {
  const { page, stage, entry, card, cards, set, middleOf } = await open('#example=three-shapes');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await press('g', 'Tab', 'Enter', 'o', 'Tab', '4', 'Enter', 'Control+a', '5', 'Enter', 'Control+z');
  expect([await entry('Name').inputValue(), await entry('Radius').inputValue()]).toEqual(['Red circle', '4']);
  await press('Escape', 'g');
  expect(await focused()).toBe('Red circle');

  // This makes the radius a parameter, which takes away the button that did it.
  await press('o', 'Tab', 'Tab', 'Enter', 'Enter');
  expect(await cards()).toContain('radius');
  await eventually(focused).toBe('Options');
  await stage.dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  expect(await cards()).not.toContain('radius');

  await entry('Radius').fill('33');
  await page.mouse.click(...(await middleOf(stage)));
  expect(await entry('Name').inputValue()).toBe('Square');
  await card('Red circle').press('Enter');
  expect(await entry('Radius').inputValue()).toBe('33');

  await stage.press('Escape');
  await set({ Background: '' });
  expect(await entry('Background').inputValue()).toBe('');
});

test('a formula is typed and mended, and a mask paints the result', async () => {
  const { add, set, card, cards, expectColors } = await open();
  await add('formula field');
  await card('Formula').click();
  await set({ Formula: 'abs(x) - 2 *' });
  await card('Formula')
    .getByText(/^Column/)
    .waitFor();
  await set({ Formula: 'max(abs(x) - width, hole)', width: 150, hole: -500 });
  await card('Formula field').click();
  await add('stripe mask');
  await set({ Spacing: 40, Share: 0.25 });
  await card('Mix').click();
  await set({ A: 'blue', B: 'red' });
  expect(await cards()).toEqual(['Formula', 'Formula field', 'Layer', 'Mix', 'Scene', 'Stripe mask']);
  await expectColors([
    [-155, 0, WHITE],
    [-145, 0, BLUE],
    [-115, 0, RED],
    [-95, 0, BLUE],
  ]);
});

test('a use that follows the cell has handles, and a selected value is shown by itself', async () => {
  const { page, card, button } = await open('#example=varied-grid');
  await card('Tile').click();
  await button('Position handle').waitFor();

  const { add, set, expectColors } = await open();
  await add('formula');
  await set({ Formula: 'step(0, x)' });
  await page.getByRole('radio', { name: 'Selected node' }).check();
  await expectColors([
    [-50, 0, [0, 0, 0, 255]],
    [50, 0, WHITE],
  ]);
  await page.getByRole('radio', { name: 'Scene' }).check();
});

test('shapes are picked, moved, resized and turned on the canvas, and probed', async () => {
  const { page, add, set, at, drag, button, entry, middleOf, expectColors } = await open();
  const numberIn = async (name) => Number.parseFloat(await entry(name).inputValue());
  await add('box');
  await set({ Colour: 'red' });
  await add('translate');
  await set({ 'Offset x': -100 });
  await page.mouse.click(...(await at(150, -150)));
  await drag(await at(-80, 10), await at(-80, 70));
  await expectColors([
    [-80, 85, RED],
    [-80, -20, WHITE],
  ]);

  await drag(await middleOf(button('Size, bottom right handle')), await at(-20, 80));
  await drag(await middleOf(button('Rotation handle')), await at(0, 60));
  await expectColors([
    [-90, 130, RED],
    [-50, 60, WHITE],
  ]);
  expect(Math.abs((await numberIn('Size x')) - 160)).toBeLessThan(3);
  expect(await numberIn('Rotation')).toBe(90);

  await page.mouse.click(...(await at(150, -150)));
  await add('circle');
  await drag(await middleOf(button('Radius handle')), await at(30, 0));
  await button('Position handle').press('Shift+ArrowRight');
  expect(Math.abs((await numberIn('Radius')) - 30)).toBeLessThan(2);
  await set({ Radius: 30 });
  const centre = await numberIn('Centre x');
  expect(centre).toBeGreaterThan(10);

  await page.getByRole('radio', { name: 'Selected node' }).check();
  await page.getByRole('radio', { name: 'Distance' }).check();
  await page.locator('isofield-view .picture').waitFor();
  await page.locator('isofield-view').hover({ position: { x: 60, y: 280 } });
  const readout = await page.locator('isofield-view [part=readout] dd').allTextContents();
  const [x, y, value] = readout.join().replaceAll('−', '-').split(',').map(Number);
  expect(Math.abs(value - (Math.hypot(x - centre, y) - 30))).toBeLessThan(0.2);

  // The wheel zooms with no click first, and the canvas keeps that view. It never lets its stage go meanwhile.
  const zoom = () => page.locator('.zoom span').textContent().then(Number.parseFloat);
  expect(await page.locator('.stage[data-backend]').count()).toBe(1);
  await page.mouse.wheel(0, 600);
  await eventually(() => page.locator('isofield-view').evaluate(({ view }) => view.zoom)).toBeLessThan(0.4);
  await page.getByRole('radio', { name: 'Edit' }).check();
  await eventually(zoom).toBeLessThan(40);
  await page.getByRole('radio', { name: 'Scene' }).check();
});

test('cards are wired by hand, a loop is refused, and nodes are copied', async () => {
  const { page, add, set, drag, card, cards, alert, middleOf, expectColors } = await open();
  const port = (name, side) => middleOf(card(name).locator(`.react-flow__handle.${side}`).first());
  await add('round');
  await add('ring');
  await drag(await port('Ring', 'source'), await port('Round', 'target'));
  expect(await alert()).toContain('That would make a loop: Round already feeds Ring.');

  await page.keyboard.press('Escape');
  await add('circle');
  await set({ Colour: 'blue' });
  await drag(await port('Circle', 'source'), await middleOf(card('Round')));
  await expectColors([
    [-20, 57, BLUE],
    [-37, 37, WHITE],
    [-20, 20, BLUE],
  ]);

  await card('Circle').click();
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  await eventually(cards).toEqual(['Circle', 'Circle', 'Ring', 'Round', 'Scene']);
  await set({ 'Centre x': 140 });
  await expectColors([[160, 20, BLUE]]);
  await page.locator('.react-flow__node.selected').press('Delete');
  await expectColors([[160, 20, WHITE]]);
});
