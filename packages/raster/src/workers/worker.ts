// A worker's whole program. The build bundles it into a string, so that no bundler has a file to find.
import { machineFor } from '../machine/machine.ts';
import { Tiler } from '../tiles/tiler.ts';
import type { Port, Reply, Request } from './messages.ts';

/** Starts serving on a port, and returns what handles each request. */
export function serve(port: Port<Reply>): (request: Request) => void {
  let tiler: Tiler | undefined;
  port.postMessage('ready', []);
  return (request) => {
    if (request && 'region' in request) {
      tiler?.fill(request.region);
      port.postMessage(request.region, [request.region.words.buffer]);
    } else tiler = request ? new Tiler(machineFor(request.backend), request.job) : undefined;
  };
}
