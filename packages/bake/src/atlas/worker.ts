// A worker's whole program. The build bundles it into a string, so that no bundler has a file to find.
import type { Port } from '@isofield/raster/internal';
import { bakeTile, type TileJob } from './tile.ts';

/** A worker first says that it is ready, and then answers each batch of jobs with their texels. */
export type Reply = 'ready' | Uint8Array<ArrayBuffer>[];

/** Starts serving on a port, and returns what handles each request. */
export function serve(port: Port<Reply>): (jobs: readonly TileJob[] | null) => void {
  port.postMessage('ready', []);
  return (jobs) => {
    const tiles = jobs?.map(bakeTile);
    if (tiles)
      port.postMessage(
        tiles,
        tiles.map(({ buffer }) => buffer),
      );
  };
}
