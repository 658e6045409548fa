// A worker's whole program. The build bundles it into a string, so that no bundler has a file to find.

import { machineFor } from '../machine/machine.ts';
import type { CustomKernel } from '../program/resolved.ts';
import { Tiler } from '../tiles/tiler.ts';
import type { Port, Reply, Request } from './messages.ts';

/** The users' kernels of the last job, by their text. */
let lastKernels = new Map<string, CustomKernel>();

/** Each job arrives as a copy. With the last job's kernels in the place of their like, an animation compiles them once. */
function reuseKernels(customs: Map<number, CustomKernel>): void {
  const kernels = new Map<string, CustomKernel>();
  for (const [number, given] of customs) {
    const text = JSON.stringify(given);
    const kernel = lastKernels.get(text) ?? given;
    kernels.set(text, kernel);
    customs.set(number, kernel);
  }
  lastKernels = kernels;
}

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
    } else if (request) {
      reuseKernels(request.job.program.customs);
      tiler = new Tiler(machineFor(request.backend), request.job);
    } else tiler = undefined;
  };
}
