// A worker's whole program. The build bundles it into a string, so that no bundler has a file to find.

import { machineFor } from '../machine/machine.ts';
import { Tiler } from '../tiles/tiler.ts';
import type { Port, Reply, Request } from './messages.ts';

/** The code of the last job that is compiled at run time, by its text. */
let lastCode = new Map<string, unknown>();

/** Each job arrives as a copy. With the last job's code in the place of its like, an animation compiles that once. */
function reuse(...tables: Map<number, unknown>[]): void {
  const known = new Map<string, unknown>();
  for (const table of tables) {
    for (const [number, given] of table) {
      const text = JSON.stringify(given);
      const code = known.get(text) ?? lastCode.get(text) ?? given;
      known.set(text, code);
      table.set(number, code);
    }
  }
  lastCode = known;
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
      reuse(request.job.program.customs, request.job.program.formulas, request.job.program.paintCodes);
      tiler = new Tiler(machineFor(request.backend), request.job);
    } else tiler = undefined;
  };
}
