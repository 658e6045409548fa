// `pnpm leaks` runs the full counts and prints what grew. The ordinary run takes a fiftieth of them.
import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, serveSource } from '@isofield/harness';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { takeCensus } from './leaks/census.ts';

const isFull = import.meta.env.MODE === 'full';
const [FRAMES, MOUNTS, DEVICES] = isFull ? [10_000, 1000, 50] : [200, 20, 2];

/** The heap also holds the code that the engine compiles as it warms up. */
const COMPILED_BYTES = 1_000_000;

let server;
let browser;
beforeAll(async () => {
  server = await serveSource(fileURLToPath(new URL('leaks/page', import.meta.url)));
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** How much each count grows over `count` steps of a job, after enough steps to have met all of its cases. */
async function growthOf(job: unknown[], count: number) {
  const tab = await openTab(browser, server.url);
  await tab.page.evaluate((job) => start(...job), job);
  const censusAfter = async (steps) => {
    await tab.page.evaluate((steps) => repeat(steps), steps);
    return takeCensus(tab.page);
  };
  const before = await censusAfter(job[0] === 'frames' ? 20 : 2);
  const after = await censusAfter(count);
  await tab.close();
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}

test.each([
  [FRAMES, 'frames on the GPU', ['frames', 'gpu']],
  [FRAMES, 'frames on the CPU', ['frames', 'cpu']],
  [MOUNTS, 'mounts on a shared device', ['mounts', 'gpu', true]],
  [DEVICES, 'mounts that each open and close a device', ['mounts', 'gpu', false]],
  [MOUNTS, 'mounts on the CPU', ['mounts', 'cpu', false]],
  [MOUNTS, 'view elements', ['elements']],
])(
  '%i %s leave nothing behind',
  async (count, name, job) => {
    const { objects, bytes, ...exact } = await growthOf(job, count);
    if (isFull) console.log(`${count} ${name}:`, JSON.stringify({ objects, bytes, ...exact }));
    expect(exact).toEqual({ gpuObjects: 0, undestroyed: 0, bufferBytes: 0, nodes: 0, listeners: 0 });
    expect(objects, 'objects, of which a leak keeps at least one a step').toBeLessThan(Math.max(count / 2, 10));
    expect(bytes).toBeLessThan(COMPILED_BYTES);
  },
  isFull ? 3_600_000 : undefined,
);

test('the census sees stages that were never destroyed', async () => {
  const growth = await growthOf(['forgotten', 'gpu'], 2);
  for (const name of ['objects', 'gpuObjects', 'undestroyed', 'bufferBytes', 'nodes', 'listeners'])
    expect(growth[name], name).toBeGreaterThanOrEqual(2);
});
