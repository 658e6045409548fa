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

/** The bytes in a heap snapshot, less the code that the engine compiles as it warms up. */
async function weighHeap(session): Promise<number> {
  const chunks = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const fields = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const code = snapshot.meta.node_types[type].indexOf('code');
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length)
    if (nodes[node + type] !== code) bytes += nodes[node + size];
  return bytes;
}
