import { checkNumber, reject } from '@isofield/field/internal/checks';
import { countCores } from './threads.ts';

/** What the functions that use workers also take. */
export interface AsyncOptions {
  /** How many to use at most. By default one for each core, up to 8. With 0, it works in slices on your thread. */
  readonly workers?: number;
  /** Called with the share of the work that is done, which ends at 1. */
  readonly onProgress?: (share: number) => void;
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Past this, the one thread that gathers their blocks can't keep up. */
const MOST_WORKERS_BY_DEFAULT = 8;

/** The most workers to use when the caller names no number. */
export async function defaultWorkers(): Promise<number> {
  return Math.min(await countCores(), MOST_WORKERS_BY_DEFAULT);
}

/** Throws at an option that makes no sense, and if the signal is aborted already. */
export function checkAsyncOptions(owner: string, { workers, onProgress, signal }: AsyncOptions): void {
  if (workers !== undefined) checkNumber(`${owner}: workers`, { min: 0, max: 256, integer: true }, workers);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    reject(`${owner}: onProgress`, 'a function', onProgress);
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function')
    reject(`${owner}: signal`, 'an AbortSignal', signal);
  signal?.throwIfAborted();
}
