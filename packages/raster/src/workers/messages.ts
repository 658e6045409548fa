import type { RasterBackend } from '../machine/machine.ts';
import type { PixelBlock } from '../tiles/blocks.ts';
import type { Job } from '../tiles/tiler.ts';

/** A block and the array for its pixels, which goes to and fro so that it need not be allocated each time. */
export interface Parcel {
  readonly block: PixelBlock;
  readonly pixels: Int32Array<ArrayBuffer>;
}

/** What a worker is sent: a job, then blocks of it, and at the end nothing, so that it lets go of the job. */
export type Request = { job: Job; backend: RasterBackend } | Parcel | null;

/** What a worker sends: first `'ready'`, and then each parcel that it has filled. */
export type Reply = 'ready' | Parcel;

/** One end of a channel, as browsers and Node both have it. */
export interface Port<Message> {
  postMessage(message: Message, transfer: ArrayBuffer[]): void;
}
