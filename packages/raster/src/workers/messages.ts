import type { RasterBackend } from '../machine/machine.ts';
import type { Job, Region } from '../tiles/tiler.ts';

/** A rectangle of a job's pixels. */
export type Block = Omit<Region, 'words'>;

/**
 * What a worker is sent: a job, then blocks of it to fill and send back, and at the end nothing, so that it lets go
 * of the job. A region's array goes to and fro, which saves allocating one for each.
 */
export type Request = { job: Job; backend: RasterBackend } | { region: Region } | null;

/** What a worker sends: first `'ready'`, and then each region that it has filled. */
export type Reply = 'ready' | Region;

/** One end of a channel, as browsers and Node both have it. */
export interface Port<Message> {
  postMessage(message: Message, transfer: ArrayBuffer[]): void;
}
