import { readdirSync, readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';

const SITE = new URL('..', import.meta.url);

/** The manual's pages by job, in reading order. A page that is not listed comes last in "Reference". */
const SECTIONS: Record<string, string[]> = {
  Start: ['what-is-a-distance-field', 'getting-started', 'install', 'examples', 'editor'],
  'Make shapes': [
    'fields',
    'shapes',
    'operators',
    'paint',
    'groups',
    'animation',
    'varying',
    'components',
    'kit',
    'your-own-shape',
  ],
  'Bring artwork in': ['svg', 'paths', 'text', 'bitmaps'],
  Draw: ['canvas', 'react', 'three-texture', 'own-device', 'cpu'],
  Measure: ['queries', 'visualizer'],
  'Take it elsewhere': ['shader-chunks', 'engines', 'unity', 'unreal', 'godot', 'three', 'baking', 'cutting'],
  Reference: ['cli', 'scene-file', 'limits', 'benchmarks-gpu', 'benchmarks-cpu', 'architecture'],
};

/** A folder's pages, each named by its first heading. */
function pagesIn(folder: string): { name: string; text: string; link: string }[] {
  const files = readdirSync(new URL(folder, SITE)).filter((file) => file.endsWith('.md'));
  return files.map((file) => {
    const heading = /^# (.+)$/m.exec(readFileSync(new URL(`${folder}/${file}`, SITE), 'utf8'));
    if (!heading) throw new Error(`${folder}/${file} needs a "# Heading" to name it in the sidebar.`);
    const name = file.slice(0, -'.md'.length);
    return { name, text: heading[1].replaceAll('`', ''), link: `/${folder}/${name}` };
  });
}

export function manualSidebar(): DefaultTheme.SidebarItem[] {
  const pages = ['guide', 'reference'].flatMap(pagesIn);
  const listed = Object.values(SECTIONS).flat();
  const sections = Object.entries(SECTIONS).map(([text, names]) => ({
    text,
    collapsed: false,
    items: names.flatMap((wanted) => pages.filter(({ name }) => name === wanted)),
  }));
  sections.at(-1)?.items.push(...pages.filter(({ name }) => !listed.includes(name)));
  return sections;
}

export function apiSidebar(): DefaultTheme.SidebarItem[] {
  const items = pagesIn('api')
    .filter(({ name }) => name !== 'index')
    .map(({ text, link }) => ({ text: text.replace('@isofield/', ''), link }))
    .sort((a, b) => a.text.localeCompare(b.text));
  return [{ text: 'API', link: '/api/', items }];
}
