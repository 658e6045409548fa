import { defineConfig } from 'vitepress';
import manifest from '../package.json';
import { copyDemo, serveDemo } from './demo.ts';
import { galleryEntries } from './gallery/markdown.ts';
import { kitEntries } from './kit/markdown.ts';
import { apiSidebar, manualSidebar } from './sidebar.ts';

const description = '2D signed distance fields for TypeScript and WebGPU.';

export default defineConfig({
  title: 'Isofield',
  description,
  outDir: 'dist',
  srcExclude: ['README.md', 'test/**'],
  head: [['link', { rel: 'icon', href: '/icon.svg' }]],
  metaChunk: true,
  markdown: { config: (markdown) => markdown.use(galleryEntries).use(kitEntries) },
  vite: {
    plugins: [serveDemo()],
    // Vite would bundle linked packages a second time, only to render the pages.
    ssr: { external: Object.keys(manifest.devDependencies).filter((name) => name.startsWith('@isofield/')) },
    // The search index is large, and loads only when someone searches.
    build: { target: 'es2022', chunkSizeWarningLimit: 1500, reportCompressedSize: false },
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('api/')) Object.assign(frontmatter, { pageClass: 'api', outline: [2, 3] });
  },
  buildEnd: ({ outDir }) => copyDemo(outDir),
  themeConfig: {
    logo: { src: '/icon.svg', alt: '' },
    nav: [
      { text: 'Guide', link: '/guide/getting-started', activeMatch: '^/guide/' },
      { text: 'Gallery', link: '/reference/shapes', activeMatch: '^/reference/(shapes|operators)' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      { text: 'Editor', link: '/demo/index.html', target: '_blank' },
    ],
    sidebar: { '/api/': apiSidebar(), '/': manualSidebar() },
    search: { provider: 'local' },
    footer: { message: 'Released under the MIT licence.' },
  },
});
