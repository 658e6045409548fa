// Components and groups, as an artist uses them.
import { expect, test } from 'vitest';
import { BLUE, DESKTOP, driveEditor, RED, TEAL, WHITE } from './editor.ts';
import { eventually, serveBuiltSite } from './site.ts';

const openPage = serveBuiltSite({ webgpu: false }, DESKTOP);
const open = async () => driveEditor(await openPage('#example=blank'));

test('a component is made, used twice, edited in place, kept and used in another drawing', async () => {
  const editor = await open();
  const { page, stage, add, set, at, drag, card, cards, button, middleOf, expectColors } = editor;
  await add('box');
  await set({ Colour: 'blue' });
  await add('circle');
  await set({ Radius: 20, Colour: 'red' });
  await stage.press('Control+a');
  await stage.press('Control+g');
  await set({ 'Component name': 'badge', 'Centre x': -100 });
  expect(await cards()).toEqual(['Badge', 'Scene']);
  await stage.press('Control+d');
  await drag(await at(-130, 20), await at(70, 20));
  await set({ Rotation: 90, Scale: 2 });

  // Within the use that is turned and scaled, the circle follows the pointer, and moves in the other use too.
  await page.mouse.dblclick(...(await at(100, 70)));
  await page.getByLabel('Breadcrumb').getByText('2 uses').waitFor();
  await drag(await at(110, 10), await at(110, 70));
  await expectColors([
    [100, 85, RED],
    [100, 0, BLUE],
    [-58, 0, RED],
    [-100, 0, BLUE],
  ]);

  await drag(
    await middleOf(card('New input').locator('.react-flow__handle')),
    await middleOf(card('Circle')),
  );
  await page.getByRole('option', { name: 'Colour' }).click();
  await set({ Name: 'dot' });
  await button('Back to Scene').click();
  await set({ Dot: 'teal' });
  await expectColors([
    [100, 85, TEAL],
    [-58, 0, RED],
  ]);

  await button('Keep in my library').click();
  await page.getByText('badge is in your library').waitFor();
  await editor.whenSaved();
  await open();
  await stage.press('a');
  await page.getByRole('group', { name: 'Kit' }).getByRole('option', { name: 'Toggle' }).waitFor();
  await page.getByRole('group', { name: 'My library' }).getByRole('option', { name: 'Badge' }).click();
  await expectColors([[42, 0, RED]]);
  await stage.press('Control+Shift+g');
  await eventually(cards).toEqual(['Box', 'Circle', 'Scene']);
  await expectColors([[42, 0, RED]]);
});

test('a logo of several colours moves and scales as one, about its middle', async () => {
  const { drop, at, drag, button, middleOf, expectColors } = await open();
  await drop(
    'flag.svg',
    '<svg viewBox="10 10 2 1"><path fill="red" d="M10 10h1v1h-1z"/><path fill="blue" d="M11 10h1v1h-1z"/></svg>',
  );
  await drag(await middleOf(button('Size, bottom right handle')), await at(65, 32));
  await drag(await at(-30, 10), await at(-30, -90));
  await expectColors([
    [-55, -100, RED],
    [55, -100, BLUE],
    [80, -100, WHITE],
    [30, 0, WHITE],
  ]);
});

test('the text of a dropped SVG file is set in the editor’s font', async () => {
  const { drop, expectColors } = await open();
  await drop('letter.svg', '<svg viewBox="0 0 20 20"><text x="5" y="15" fill="red">I</text></svg>');
  await expectColors([
    [0, 100, RED],
    [60, 0, WHITE],
  ]);
});

test('a text that is wired to a button as its label fits on it', async () => {
  const { page, stage, button, entry } = await open();
  await stage.press('a');
  await page.getByRole('group', { name: 'Kit' }).getByRole('option', { name: 'Button', exact: true }).click();
  await button('Wire label').click();
  await page.getByRole('option', { name: 'Text', exact: true }).click();
  await entry('Spacing').waitFor();
  expect(Number(await entry('Size').inputValue())).toBeLessThan(30);
});
