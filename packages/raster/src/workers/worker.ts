// A worker's whole program. The build bundles it into a string, so that no bundler has a file to find.
import { machineFor } from '../machine/machine.ts';
import { Tiler } from '../tiles/tiler.ts';
import type { Port, Reply, Request } from './messages.ts';

/** Starts serving on a port, and returns what handles each request. */
export function serve(port: Port<Reply>): (request: Request) => void {
  let tiler: Tiler | undefined;
  port.postMessage('ready', []);
  return (request) => {
    if (request && 'block' in request) {
      if (!tiler) throw new Error('A worker was sent a block before its job');
      for (const [index, row] of tiler.fill(request.block).entries())
        request.pixels.set(row, index * row.length);
      port.postMessage(request, [request.pixels.buffer]);
    } else tiler = request ? new Tiler(machineFor(request.backend), request.job) : undefined;
  };
}
