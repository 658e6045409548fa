import { buildSync } from 'esbuild';
import { SOURCE_CONDITION } from './vite.ts';

/** A module whose `WORKER_SOURCE` is a whole program, which puts the exports of `entry` in the global `isofield`. */
export function workerModule(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    conditions: [SOURCE_CONDITION],
    bundle: true,
    minify: true,
    globalName: 'isofield',
    target: 'es2022',
    write: false,
  });
  return `export const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};`;
}
