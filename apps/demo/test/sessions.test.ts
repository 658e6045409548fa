import { seededRandom } from '@isofield/harness/random';
import { expect, test } from 'vitest';
import { newBrowser, newTab, SQUARE_SVG, slowFile } from './tabs.ts';

const SEEDS = Array.from({ length: 4 * Number(process.env.ISOFIELD_SEEDS ?? 1) }, (_, index) => index + 1);
const STEPS = 120;

const sceneFile = (title) =>
  JSON.stringify({ version: 1, layers: [{ type: 'box', size: 9 }], editor: { version: 1, title } });

test.each(SEEDS)('random actions never change a drawing that is not open, seed %i', async (seed) => {
  newBrowser();
  const random = seededRandom(seed);
  const among = (list) => list[Math.floor(random() * list.length)];
  let tab = await newTab();
  let count = 0;
  /** The title of the drawing that the user chose last. Each drawing has its own, and names its shapes after it. */
  let chosen;
  /** What the user last saw of each drawing. */
  const lastSeen = new Map();
  let imports = [];
  const log = [];

  async function expectLibrary() {
    await tab.flush();
    const stored = (await tab.listDrawings()).map(([, { title, text }]) => [title, JSON.parse(text)]);
    const expected = Array.from(lastSeen, ([title, text]) => [title, JSON.parse(text)]);
    const byTitle = ([a], [b]) => a.localeCompare(b);
    expect(stored.sort(byTitle), log.join()).toEqual(expected.sort(byTitle));
  }
  const repeat = (act) => Array.from({ length: 1 + Math.floor(random() * 5) }, () => act());
  const choose = () => (chosen = `d${++count}`);

  const actions = {
    add: () => repeat(() => tab.add(`${chosen}-${++count}x`)),
    remove() {
      tab.select([among([...tab.graph().nodes.keys()])]);
      tab.deleteSelection();
    },
    undo: () => repeat(tab.undo),
    redo: () => repeat(tab.redo),
    wait: expectLibrary,
    openFile: () => tab.takeFiles([new File([sceneFile(choose())], 'drawing.json')]),
    async openLink() {
      await tab.goTo(`#scene=${encodeURIComponent(sceneFile(choose()))}`);
      tab.add(`${chosen}-${++count}x`);
    },
    async openStored() {
      await tab.flush();
      const [place, { title }] = among(await tab.listDrawings());
      if (title !== chosen) await tab.openStored(place);
      chosen = title;
    },
    startImport() {
      const { file, finish } = slowFile(`${chosen}-${++count}x.svg`, SQUARE_SVG);
      imports.push({ finish, done: tab.takeFiles([file]) });
    },
    finishImport() {
      const { finish, done } = imports.shift() ?? {};
      finish?.();
      return done;
    },
    async reload() {
      imports = [];
      tab = await tab.reload();
    },
  };
  const { reload, ...quick } = actions;

  for (let step = 0; step < STEPS; step++) {
    const name = step === 0 ? 'openFile' : among(Object.keys(random() < 0.3 ? actions : quick));
    log.push(name);
    await actions[name]();
    expect(tab.graph().title, log.join()).toBe(chosen);
    for (const { detail } of tab.notices()) expect(detail).toMatch('Another drawing was opened');
    lastSeen.set(chosen, tab.toText(tab.graph()));
  }
  await expectLibrary();
  for (const [title, text] of lastSeen)
    for (const { name } of JSON.parse(text).editor.nodes) if (name) expect(name).toMatch(`${title}-`);
  expect(lastSeen.size).toBeGreaterThan(5);
  expect(log).toContain('reload');
});
