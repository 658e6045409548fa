import type { Page } from '@isofield/harness';

/** What a page holds once its garbage is collected. */
export async function takeCensus(page: Page) {
  const session = await page.context().newCDPSession(page);
  // The browser lets go of removed elements at its next frames, and of its own objects a collection after ours.
  for (let round = 0; round < 3; round++) {
    await page.waitForTimeout(50);
    await session.send('HeapProfiler.collectGarbage');
  }
  const heap = await session.send('Runtime.getHeapUsage');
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
  return { ...counts.value, nodes, listeners, bytes: heap.usedSize + heap.backingStorageSize };
}
