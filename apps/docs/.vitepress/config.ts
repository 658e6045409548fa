import { defineConfig } from 'vitepress';
import { pagesIn } from './sidebar.ts';

const sections = [
  { text: 'Guide', folder: 'guide' },
  { text: 'Reference', folder: 'reference' },
]
  .map(({ text, folder }) => ({ text, folder, items: pagesIn(folder) }))
  .filter(({ items }) => items.length > 0);

export default defineConfig({
  title: 'Isofield',
  description: '2D signed distance fields for TypeScript and WebGPU.',
  outDir: 'dist',
  head: [['link', { rel: 'icon', href: '/icon.svg' }]],
  themeConfig: {
    logo: '/icon.svg',
    nav: sections.map(({ text, folder, items }) => ({
      text,
      link: items[0].link,
      activeMatch: `^/${folder}/`,
    })),
    sidebar: sections.map(({ text, items }) => ({ text, items })),
    search: { provider: 'local' },
    footer: { message: 'Released under the MIT licence.' },
  },
});
