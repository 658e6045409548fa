import { defineConfig } from 'vite';
import { firstThumbnails } from './scripts/first-thumbnails.ts';

// The packages come from their builds, and need no plugin, as in a user's app.
export default defineConfig({
  base: './',
  appType: 'mpa',
  plugins: [firstThumbnails()],
  worker: { format: 'es' },
  build: {
    // A test weighs what the first load really fetches.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: ['index.html', 'blobs.html', 'bounce.html'],
      // Left alone, the first load comes in sixty pieces, each of which gzips by itself.
      output: {
        codeSplitting: {
          groups: [
            { name: 'fields', test: /packages[\\/](field|scene)[\\/]/, tags: ['$initial'] },
            { name: 'shell', test: /packages[\\/]renderer[\\/]|src[\\/]shell[\\/]/, tags: ['$initial'] },
            { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
            // The editor starts with one small function of the visualizer's, which would bring all its views along.
            { name: 'views', test: /packages[\\/]visualizer[\\/]dist[\\/]chunk/ },
            { name: 'editor', test: /src[\\/]editor[\\/](?!main)/, tags: ['$initial'] },
          ],
        },
      },
      // React libraries say "use client", which means nothing without a server.
      onLog: (level, log, report) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log),
    },
  },
});
