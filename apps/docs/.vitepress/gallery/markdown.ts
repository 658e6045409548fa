import type { MarkdownRenderer } from 'vitepress';
import { KINDS } from './specimen.ts';
import { valueEntries } from './values.ts';

const MARKER = /^<!-- gallery: ([\w ]+) -->$/gm;
const VALUES_MARKER = /^<!-- values: (\w+) -->$/gm;

function entriesOf(groups: string): string {
  const kinds = [...KINDS.values()].filter(({ group }) => groups.split(' ').includes(group));
  if (kinds.length === 0) throw new Error(`The catalogue has no group "${groups}".`);
  if (groups === 'shape') kinds.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  return kinds.map(({ name, help }) => `### ${name}\n\n${help}\n\n<Entry name="${name}" />`).join('\n\n');
}

/** Expands `<!-- gallery: GROUP -->` or `<!-- values: GROUP -->` to an entry for each kind, under a heading that search finds. */
export function galleryEntries(markdown: MarkdownRenderer): void {
  markdown.core.ruler.before('block', 'gallery', (state) => {
    state.src = state.src
      .replace(MARKER, (_, groups) => entriesOf(groups))
      .replace(VALUES_MARKER, (_, group) => valueEntries(group));
  });
}
