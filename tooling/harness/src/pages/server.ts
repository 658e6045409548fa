import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SOURCE_CONDITION, wgslAsText } from '@isofield/config/vite';

/** A web server on a free loopback port. */
export interface Server {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves a built site as it is. */
export async function serveStatic(folder: string): Promise<Server> {
  if (!existsSync(folder)) throw new Error(`${folder} does not exist. Run \`pnpm build\` first.`);
  const { preview } = await import('vite');
  const server = await preview({
    configFile: false,
    logLevel: 'warn',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const url = server.resolvedUrls?.local[0];
  if (!url) throw new Error(`The server for ${folder} has no address.`);
  return { url, close: () => server.close() };
}

/**
 * Serves a folder's HTML pages, with workspace packages taken from source. They are bundled first, because
 * a dev server reloads pages under a test when it discovers a dependency.
 */
export async function serveSource(folder: string): Promise<Server> {
  const { build, defaultClientConditions } = await import('vite');
  const pages = (await readdir(folder)).filter((name) => name.endsWith('.html'));
  const outDir = await mkdtemp(join(tmpdir(), 'isofield-pages-'));
  const removeBundle = () => rm(outDir, { recursive: true, force: true });
  try {
    await build({
      configFile: false,
      logLevel: 'error',
      root: folder,
      plugins: [wgslAsText()],
      resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
      worker: { format: 'es', plugins: () => [wgslAsText()] },
      build: { outDir, minify: false, rolldownOptions: { input: pages.map((name) => join(folder, name)) } },
    });
    const server = await serveStatic(outDir);
    return { url: server.url, close: () => server.close().finally(removeBundle) };
  } catch (error) {
    await removeBundle();
    throw error;
  }
}
