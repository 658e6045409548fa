import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { newBrowser, newTab, SQUARE_SVG, slowFile } from './tabs.ts';

beforeEach(() => newBrowser());

/** A tab with a stored drawing that has one shape. */
async function tabWith(title, shape = 'first') {
  const tab = await newTab();
  await tab.start(title);
  tab.add(shape);
  await tab.flush();
  return tab;
}

const shapesIn = ({ text }) => JSON.parse(text).editor.nodes.flatMap(({ name }) => name ?? []);
const listed = async (tab) => (await tab.gallery()).map((one) => `${one.title}: ${shapesIn(one)}`).sort();
const find = async (tab, title) => (await tab.gallery()).find((one) => one.title === title);
const titles = (tab) => tab.notices().map(({ title }) => title);

/** Makes the browser refuse to store what passes a test, until the result is restored. */
function fillStorage(isRefused = () => true) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (drawing, key) {
    if (isRefused(drawing)) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, drawing, key);
  });
}

describe('history', () => {
  test('belongs to one drawing, and is there again when that is', async () => {
    const tab = await tabWith('One');
    await tab.start('Two');
    tab.add('second');
    for (let step = 0; step < 9; step++) tab.undo();
    expect(await listed(tab)).toEqual(['One: first', 'Untitled: ']);
    await tab.openStored((await find(tab, 'One')).place);
    tab.undo();
    expect([tab.graph().title, tab.names()]).toEqual(['One', []]);
  });

  test('Back returns to the drawing that a link took the place of', async () => {
    const tab = await tabWith('One');
    tab.add('pending');
    const entry = history.state;
    await tab.goTo('#example=blank');
    expect(tab.names()).toEqual([]);
    await tab.goTo('', entry);
    expect(tab.names()).toEqual(['first', 'pending']);
  });
});

describe('two tabs', () => {
  test('that change a drawing within a millisecond keep both versions', async () => {
    vi.spyOn(Date, 'now').mockReturnValue(1e12);
    const [one, two] = [await tabWith('Both'), await newTab()];
    two.add('right');
    await two.flush();
    one.toFront();
    await expect.poll(one.status).toBe('changed');
    one.add('left');
    expect(await listed(one)).toEqual(['Both: first,left', 'Both: first,right']);
    expect((await one.reload()).names()).toEqual(['first', 'left']);
  });

  test('the last edit of one that closes does not write over the other', async () => {
    const [one, two] = [await tabWith('Both'), await newTab()];
    two.add('right');
    await two.flush();
    one.toFront();
    one.add('left');
    const next = await one.reload();
    expect(next.names()).toEqual(['first', 'left']);
    expect(await listed(next)).toEqual(['Both: first,left', 'Both: first,right']);
  });

  test.each(['discard', 'erase'])('after %s in one, the other says so and can restore', async (how) => {
    const [one, two] = [await tabWith('Gone'), await newTab('#example=blank')];
    await two[how](await find(two, 'Gone'));
    one.toFront();
    await expect.poll(one.status).toBe('deleted');
    expect(one.asksBeforeLeaving()).toBe(true);
    await one.notices()[0].remedy.run();
    expect([one.status(), (await find(two, 'Gone')).deletedAt]).toEqual(['saved', undefined]);
  });

  test('a drawing deleted in one outlasts a reload of the other, and an edit restores it', async () => {
    const [one, two] = [await tabWith('Gone'), await newTab('#example=blank')];
    await two.discard(await find(two, 'Gone'));
    one.toFront();
    const next = await one.reload();
    expect([next.names(), next.status()]).toEqual([['first'], 'deleted']);
    next.add('more');
    expect([(await find(next, 'Gone')).deletedAt, next.status(), titles(next)]).toEqual([
      undefined,
      'saved',
      [],
    ]);
  });

  test('a stale gallery can’t erase what has been restored since', async () => {
    const tab = await tabWith('Back');
    await tab.discard(await find(tab, 'Back'));
    const stale = await find(tab, 'Back');
    await tab.restore(stale);
    await tab.erase(stale);
    expect(await listed(tab)).toEqual(['Back: first']);
  });
});

test('a deleted drawing is kept for 30 days, and a new tab does not open it', async () => {
  const tab = await tabWith('Old');
  await tab.openExample('blank');
  await tab.discard(await find(tab, 'Old'));
  const [next, now] = [await newTab(), Date.now()];
  expect(next.graph().title).not.toBe('Old');
  const after = (days) =>
    vi.spyOn(Date, 'now').mockReturnValue(now + days * 24 * 3600 * 1000) && listed(next);
  expect([await after(29.9), await after(30.1)]).toEqual([['Old: first'], []]);
});

describe('when storage is full', () => {
  test('a drawing waits in the gallery, holds no other up, and is stored once there is room', async () => {
    const tab = await tabWith('Large');
    const full = fillStorage(({ title }) => title === 'Large');
    tab.add('more');
    await tab.flush();
    expect([tab.status(), titles(tab)]).toEqual(['failed', ['Large is not saved']]);
    await tab.start('Small');
    expect((await tab.gallery()).map(({ title, isUnsaved }) => [title, isUnsaved])).toEqual([
      ['Large', true],
      ['Small', undefined],
    ]);
    expect([tab.status(), tab.asksBeforeLeaving()]).toEqual(['otherFailed', true]);
    await tab.openStored((await find(tab, 'Large')).place);
    expect(tab.names()).toEqual(['first', 'more']);
    full.mockRestore();
    expect(await listed(tab)).toEqual(['Large: first,more', 'Small: ']);
    expect([tab.status(), titles(tab), tab.asksBeforeLeaving()]).toEqual(['saved', [], false]);
  });

  test('a drawing can still be deleted, on the user’s word', async () => {
    const tab = await tabWith('Old');
    await tab.openExample('blank');
    fillStorage();
    await tab.discard(await find(tab, 'Old'));
    expect(await listed(tab)).toEqual(['Old: first']);
    await tab.notices()[0].remedy.run();
    expect(await listed(tab)).toEqual([]);
  });
});

test('where the library is refused, a small drawing still outlasts reloads', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Access is denied', 'SecurityError');
  });
  const tab = await tabWith('Private');
  expect(tab.notices().at(-1).detail).toContain('Access is denied');
  const next = await (await tab.reload()).reload();
  expect([await listed(next), next.names(), next.status()]).toEqual([
    ['Private: first'],
    ['first'],
    'failed',
  ]);
});

describe('imports', () => {
  test('each file of a drop has its say', async () => {
    const tab = await newTab();
    const files = {
      'a.json': '{',
      'b.txt': 'x',
      'good.json': '{"version":1,"layers":[]}',
      'c.svg': SQUARE_SVG,
    };
    await tab.takeFiles(Object.entries(files).map(([name, text]) => new File([text], name)));
    expect(titles(tab)).toEqual(['a.json can’t be opened', 'b.txt can’t be opened']);
    expect([tab.graph().title, tab.names()]).toEqual(['good', ['c']]);
    tab.markSeen();
    tab.tell('Later');
    expect(titles(tab)).toEqual(['Later']);
  });

  test('those that another drawing overtakes land nowhere, and say so', async () => {
    const tab = await tabWith('One');
    const { file, finish } = slowFile('slow.svg', SQUARE_SVG);
    const done = tab.takeFiles([file, new File([SQUARE_SVG], 'next.svg')]);
    await tab.start('Two');
    finish();
    await done;
    expect(titles(tab)).toEqual(['slow.svg can’t be opened', 'next.svg can’t be opened']);
    expect(await listed(tab)).toEqual(['One: first', 'Two: ']);
  });

  test('a text keeps its fallback fonts and its wrapping through a reload', async () => {
    const font = (path) => ({
      name: path,
      data: readFileSync(createRequire(import.meta.url).resolve(path), 'base64'),
    });
    const [inter, dejavu] = [
      '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
      'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
    ].map(font);
    const first = await newTab('#example=blank');
    await first.addSource(first.bySelection, { ...first.FIRST_TEXT, size: 100 }, inter);
    const [id] = first.useEditor.getState().selection;
    await Promise.all([
      first.changeSource(id, {}, { ...dejavu, isFallback: true }),
      first.changeSource(id, { maxWidth: 1 }),
    ]);

    const tab = await first.reload();
    const textNode = () => [...tab.graph().nodes].find(([, { source }]) => source);
    await tab.changeSource(textNode()[0], { text: '█ █' });
    expect(tab.notices()).toEqual([]);
    // Two blocks, one above the other, as far apart as Inter's lines.
    const [upper, lower] = textNode()[1].values.contours.map(({ points }) => points[0]);
    expect([lower[0] - upper[0], lower[1] - upper[1]]).toEqual([0, expect.closeTo((100 * 2478) / 2048, 3)]);
  });

  test('a font is not lost to typing, is a step of its own, and brings back no step that was undone', async () => {
    const font = (style) => {
      const path = `@fontsource-variable/inter/files/inter-latin-wght-${style}.woff2`;
      return { name: style, data: readFileSync(createRequire(import.meta.url).resolve(path), 'base64') };
    };
    const tab = await newTab('#example=blank');
    await tab.addSource(tab.bySelection, tab.FIRST_TEXT, font('normal'));
    const [id] = tab.useEditor.getState().selection;
    const source = () => tab.graph().nodes.get(id).source;
    await Promise.all([tab.changeSource(id, {}, font('italic')), tab.changeSource(id, { text: 'A' })]);
    expect(source()).toMatchObject({ file: 'italic', text: 'A' });

    await tab.changeSource(id, {}, font('normal'));
    await tab.changeSource(id, {}, font('italic'));
    tab.undo();
    const late = tab.changeSource(id, { weight: 100 });
    tab.undo();
    await late;
    expect(source()).toMatchObject({ file: 'italic', text: 'A', weight: 100 });
  });
});
