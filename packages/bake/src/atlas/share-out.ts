import { Slices, type Thread, ThreadPool } from '@isofield/raster/internal';
import type { Sheet } from './sheet.ts';
import { bakeTile, type TileJob } from './tile.ts';
import type { Reply } from './worker.ts';

type Request = readonly TileJob[];

const pool = /* @__PURE__ */ new ThreadPool<Request, Reply>(() => import('../generated/worker.ts'));

/** Enough tiles to be worth a message, and few enough to trace without holding up the caller's thread. */
const BATCH = 8;

function ask(thread: Thread<Request, Reply>, jobs: Request, signal: AbortSignal): Promise<Uint8Array[]> {
  const listening = new AbortController();
  return new Promise<Uint8Array[]>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
    thread.onError = reject;
    thread.onReply = (reply) => reply !== 'ready' && resolve(reply);
    thread.postMessage(jobs, []);
  }).finally(() => listening.abort());
}

async function workOnThread(sheet: Sheet, workers: number, signal: AbortSignal): Promise<void> {
  const thread = await pool.borrow();
  if (!thread) return;
  try {
    while (sheet.waiting > 0 && !signal.aborted) {
      const batch = sheet.next(Math.min(Math.ceil(sheet.waiting / workers / 2), BATCH));
      sheet.place(batch, await ask(thread, batch.jobs, signal));
    }
  } catch (error) {
    // It may be deep in a tile that nobody wants now.
    thread.terminate();
    throw error;
  }
  pool.giveBack(thread);
}

/** Fills a sheet on some workers. If there are none to be had, it does so in slices on the caller's thread. */
export async function shareOut(
  sheet: Sheet,
  workers: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  const stop = new AbortController();
  signal?.addEventListener('abort', () => stop.abort(signal.reason), { signal: stop.signal });
  try {
    signal?.throwIfAborted();
    const count = Math.min(workers, sheet.waiting);
    await Promise.all(Array.from({ length: count }, () => workOnThread(sheet, count, stop.signal)));
  } finally {
    // If one worker failed, this stops the others.
    stop.abort();
  }
  for (const slices = new Slices(); sheet.waiting > 0 && !signal?.aborted; ) {
    const batch = sheet.next(1);
    sheet.place(batch, batch.jobs.map(bakeTile));
    if (slices.isOver) await slices.pause();
  }
  signal?.throwIfAborted();
}
