// The site carries the built demo at /demo/, so one folder holds all that a host must serve.
import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import sirv from 'sirv';
import type { Plugin } from 'vitepress';

const BUILT = join(dirname(createRequire(import.meta.url).resolve('@isofield/demo/package.json')), 'dist');

export const copyDemo = (site: string): Promise<void> => cp(BUILT, join(site, 'demo'), { recursive: true });

export const serveDemo = (): Plugin => ({
  name: 'serve-demo',
  configureServer: (server) => void server.middlewares.use('/demo', sirv(BUILT, { dev: true })),
});
