import { machineFor, type RasterBackend } from '../machine/machine.ts';
import { BLOCK, rowsOf } from '../machine/memory.ts';
import { type Job, Tiler } from '../tiles/tiler.ts';
import type { Reply, Request } from './messages.ts';
import { ThreadPool } from './pool.ts';
import type { BlockQueue } from './queue.ts';
import { Slices } from './slices.ts';
import type { Thread } from './threads.ts';

/** A job on its way. Once `signal` is aborted, nothing more is placed. */
export interface Work {
  readonly job: Job;
  readonly backend: RasterBackend;
  readonly queue: BlockQueue;
  readonly signal: AbortSignal;
}

/** So that a worker has its next blocks at hand while the caller's thread is busy. */
const BLOCKS_AHEAD = 4;

const pool = /* @__PURE__ */ new ThreadPool<Request, Reply>(() => import('../generated/worker.ts'));

/** Feeds blocks to one worker until there are none left. `workers` is how many share the queue. */
function feed(
  thread: Thread<Request, Reply>,
  { job, backend, queue, signal }: Work,
  workers: number,
): Promise<void> {
  let unanswered = 0;
  const listening = new AbortController();
  const fed = new Promise<void>((resolve, reject) => {
    function send(pixels?: Int32Array<ArrayBuffer>): boolean {
      // The last blocks go to whichever worker is free first.
      const block = unanswered === 0 || queue.length > workers * unanswered ? queue.next(thread) : undefined;
      if (!block) return false;
      unanswered++;
      pixels ??= new Int32Array(BLOCK * BLOCK);
      thread.postMessage({ block, pixels }, [pixels.buffer]);
      return true;
    }

    signal.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
    thread.onError = reject;
    thread.onReply = (reply) => {
      if (reply === 'ready' || signal.aborted) return;
      unanswered--;
      try {
        queue.place(reply.block, rowsOf(reply.pixels));
        send(reply.pixels);
      } catch (error) {
        reject(error);
      }
      if (unanswered === 0) resolve();
    };
    thread.postMessage({ job, backend }, []);
    while (unanswered < BLOCKS_AHEAD && send());
  });
  return fed.finally(() => listening.abort());
}

async function workOnThread(work: Work, workers: number): Promise<void> {
  const thread = await pool.borrow();
  if (!thread) return;
  try {
    if (work.queue.length > 0 && !work.signal.aborted) await feed(thread, work, workers);
  } catch (error) {
    // It may be deep in a block that nobody wants now.
    thread.terminate();
    throw error;
  }
  pool.giveBack(thread);
}

async function workHere({ job, backend, queue, signal }: Work): Promise<void> {
  const tiler = new Tiler(machineFor(backend), job);
  const slices = new Slices();
  for (let block = queue.next(tiler); block; block = queue.next(tiler)) {
    if (slices.isOver) await slices.pause();
    signal.throwIfAborted();
    queue.place(block, tiler.fill(block));
  }
}

/** Does a job on some workers. If there are none to be had, it does it in slices on the caller's thread. */
export async function shareOut(work: Work, workers: number): Promise<void> {
  const count = Math.min(workers, work.queue.length);
  await Promise.all(Array.from({ length: count }, () => workOnThread(work, count)));
  work.signal.throwIfAborted();
  if (work.queue.length > 0) await workHere(work);
}
