// The editor's state without its page, in tabs that share one browser's storage. Time passes only when a test says so.
import 'fake-indexeddb/auto';
import { createRequire } from 'node:module';
import { IDBFactory } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';

// A tab loads the editor anew. The packages hold none of its state and are slow to load, so all tabs share them.
const require = createRequire(import.meta.url);
const PACKAGES = ['contour', 'field', 'path', 'scene', 'text'].flatMap((name) =>
  Object.keys(require(`@isofield/${name}/package.json`).exports)
    .filter((entry) => !entry.endsWith('.json'))
    .map((entry) => name + entry.slice(1)),
);
const loaded = await Promise.all(PACKAGES.map((name) => import(/* @vite-ignore */ `@isofield/${name}`)));

const MODULES = [
  'state/editor',
  'state/autosave',
  'state/kept',
  'state/drawings',
  'state/opening',
  'state/notices',
  'state/commands',
  'files/library',
  'files/write',
  'inputs/intake',
  'inputs/sources',
];

/** Gives the test a browser with empty storage. */
export function newBrowser() {
  const localStorage = Object.create({
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
    removeItem: (key) => delete localStorage[key],
  });
  const channels = [];
  class BroadcastChannel {
    constructor() {
      channels.push(this);
    }
    postMessage(data) {
      for (const other of channels) if (other !== this) other.onmessage({ data });
    }
  }
  for (const [name, value] of Object.entries({ indexedDB: new IDBFactory(), localStorage, BroadcastChannel }))
    vi.stubGlobal(name, value);
  for (const [at, name] of PACKAGES.entries()) vi.doMock(`@isofield/${name}`, () => loaded[at]);
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
}

/** Opens the editor in a new tab. It has the exports of the editor's modules, and is in front. */
export async function newTab(hash = '', state = null) {
  const listeners = new Map();
  const addEventListener = (type, listener) => listeners.set(type, listener);
  const fire = (type, event = {}) => listeners.get(type)(event);
  const location = { pathname: '/', search: '', hash };
  const history = {
    state,
    replaceState(next, _, url) {
      history.state = next;
      if (url) location.hash = url.slice(1);
    },
  };
  const globals = {
    location,
    history,
    document: { addEventListener },
    addEventListener,
    window: { setTimeout() {} },
  };
  const toFront = () => Object.entries(globals).forEach(([name, value]) => void vi.stubGlobal(name, value));
  toFront();
  vi.resetModules();
  const tab = {};
  for (const name of MODULES) Object.assign(tab, await import(/* @vite-ignore */ `../src/editor/${name}.ts`));
  tab.startAutosave();
  await tab.openFirst();

  const graph = () => tab.useEditor.getState().graph;
  return Object.assign(tab, {
    toFront,
    graph,
    names: (of = graph()) => [...of.nodes.values()].flatMap(({ name }) => name ?? []),
    status: () => tab.useSaving.getState().status,
    notices: () => tab.useNotices.getState().notices,
    add: (name) => tab.edit((now) => tab.bySelection(now, { kind: 'circle', name })),
    async start(title) {
      await tab.openExample('blank');
      tab.edit((now) => ({ ...now, title }));
    },
    async gallery() {
      await tab.refreshDrawings();
      return tab.useDrawings.getState().drawings;
    },
    /** Follows a link, or with the state of an earlier entry goes back. */
    goTo(to, entry = null) {
      [location.hash, history.state] = [to, entry];
      return fire('popstate');
    },
    asksBeforeLeaving() {
      const event = new Event('beforeunload', { cancelable: true });
      fire('beforeunload', event);
      return event.defaultPrevented;
    },
    /** At once, with no time to store anything. It gives the tab that takes this one's place. */
    reload() {
      fire('pagehide');
      return newTab(location.hash, history.state);
    },
  });
}

export const SQUARE_SVG = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h9v9H0z"/></svg>';

/** A file that is not read until `finish` is called. */
export function slowFile(name, content) {
  const file = new File([content], name);
  let finish;
  const started = new Promise((resolve) => {
    finish = resolve;
  });
  file.arrayBuffer = () => started.then(() => new Blob([content]).arrayBuffer());
  return { file, finish };
}
