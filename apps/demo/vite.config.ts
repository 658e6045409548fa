import { defineConfig } from 'vite';

// The packages come from their builds, with no plugin, as they do in a user's app.
export default defineConfig({
  base: './',
  appType: 'mpa',
  build: { rolldownOptions: { input: ['index.html', 'blobs.html'] } },
});
