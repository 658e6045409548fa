// `pnpm leaks` runs the full counts and prints what grew. The ordinary run takes far fewer.
import { fileURLToPath } from 'node:url';
import { launchBrowser, openTab, serveSource } from '@isofield/harness';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { takeCensus } from './leaks/census.ts';

const isFull = import.meta.env.MODE === 'full';
const [FRAMES, MOUNTS, DEVICES] = isFull ? [10_000, 1000, 10] : [200, 20, 1];

const EXACT_COUNTS = ['gpuObjects', 'undestroyed', 'bufferBytes', 'nodes', 'listeners'];

/** Room for the engine's own tables, which fill as it warms up. It is the same for any number of steps. */
const WARM_UP_BYTES = 250_000;

let server;
let browser;
beforeAll(async () => {
  server = await serveSource(fileURLToPath(new URL('leaks/page', import.meta.url)));
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

/** Opens a page for a group's tests, and gives a function that repeats a job's step there and can then measure growth. */
function usePage(prepare?: () => unknown) {
  let tab;
  beforeAll(async () => {
    tab = await openTab(browser, server.url);
    if (prepare) await tab.page.evaluate(prepare);
  });
  afterAll(() => tab?.close());

  return async (job: string[], count: number) => {
    await tab.page.evaluate((job) => start(...job), job);
    // By then a job has met all of its cases, and both counts fall at the same point of its cycle.
    await tab.page.evaluate((steps) => repeat(steps), job[0] === 'frames' ? 20 : 1);
    const before = await takeCensus(tab.page);
    await tab.page.evaluate((steps) => repeat(steps), count);
    return async () => {
      const after = await takeCensus(tab.page);
      return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
    };
  };
}

function testNoLeak(run, count: number, what: string, job: string[]) {
  test(`${count} ${what} leave nothing behind`, { timeout: isFull ? 3_600_000 : 180_000 }, async () => {
    const measureGrowth = await run(job, count);
    // The GPU process may still owe the page an answer about the last step. A leak would outlast the wait.
    const growth = await vi.waitFor(
      async () => {
        const growth = await measureGrowth();
        for (const name of EXACT_COUNTS) expect(growth[name], name).toBeLessThanOrEqual(0);
        return growth;
      },
      { timeout: 30_000 },
    );
    if (isFull) console.log(JSON.stringify(growth));
    expect(growth.objects, 'objects, of which a leak keeps one a step').toBeLessThan(Math.max(count / 2, 10));
    expect(growth.bytes).toBeLessThan(WARM_UP_BYTES);
  });
}

describe('beside a stage that keeps the device open', () => {
  const run = usePage(() => holdDevice());
  testNoLeak(run, MOUNTS, 'mounts on the GPU', ['mounts', 'gpu']);
  testNoLeak(run, FRAMES, 'frames on the GPU', ['frames', 'gpu']);

  test('the census sees stages that were never destroyed', async () => {
    const measureGrowth = await run(['forgotten', 'gpu'], 2);
    const growth = await measureGrowth();
    for (const name of ['objects', ...EXACT_COUNTS]) expect(growth[name], name).toBeGreaterThanOrEqual(2);
  });
});

describe('alone', () => {
  const run = usePage();
  testNoLeak(run, MOUNTS, 'mounts on the CPU', ['mounts', 'cpu']);
  testNoLeak(run, FRAMES, 'frames on the CPU', ['frames', 'cpu']);
  testNoLeak(run, MOUNTS, 'view elements', ['elements']);
  // Each of these compiles its shaders again, which takes a software GPU seconds.
  testNoLeak(run, DEVICES, 'devices, opened and closed,', ['mounts', 'gpu']);
});
