import type { Page } from '@isofield/harness';

/** What a page holds once its garbage is collected. */
export async function takeCensus(page: Page) {
  const session = await page.context().newCDPSession(page);
  // The browser lets go of removed elements at its next frames, and of its own objects a collection after ours.
  for (let round = 0; round < 3; round++) {
    await page.waitForTimeout(50);
    await session.send('HeapProfiler.collectGarbage');
  }
  const bytes = await weighHeap(session);
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');

  const { result: prototype } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const { result: counts } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    returnByValue: true,
    functionDeclaration: `function () {
      const isGpu = (object) => Object.getOwnPropertyDescriptor(Object.getPrototypeOf(object), Symbol.toStringTag)?.value?.startsWith('GPU');
      return { objects: this.length, gpuObjects: this.filter(isGpu).length, ...gpu };
    }`,
  });
  await session.detach();
  return { ...counts.value, nodes, listeners, bytes };
}

/** The engine's caches, and the browser's log of slow frames and layout shifts. Both fill up to a fixed size. */
const BROWSERS_OWN = /^system \/ (WeakArrayList|\w+StringCache)|^blink::|^Performance|^LayoutShift|^DOMRect/;

/** The bytes in a heap snapshot, less the browser's own and the code that it compiles as it warms up. */
async function weighHeap(session): Promise<number> {
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const kind = snapshot.meta.node_types[type][nodes[node + type]];
    const isOwn = kind === 'code' || (kind === 'native' && BROWSERS_OWN.test(strings[nodes[node + name]]));
    if (!isOwn) bytes += nodes[node + size];
  }
  return bytes;
}
