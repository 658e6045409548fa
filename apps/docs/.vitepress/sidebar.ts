import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import matter from 'gray-matter';

const SITE = fileURLToPath(new URL('..', import.meta.url));
const UNORDERED = Number.MAX_SAFE_INTEGER;

/** Links to a folder's pages, named by their first heading and sorted by `order` front matter, then by name. */
export function pagesIn(folder: string): { text: string; link: string }[] {
  const path = join(SITE, folder);
  const files = existsSync(path) ? readdirSync(path).filter((file) => file.endsWith('.md')) : [];
  return files
    .map((file) => {
      const { data, content } = matter.read(join(path, file));
      const text = /^# (.+)$/m.exec(content)?.[1].replaceAll('`', '');
      if (!text) throw new Error(`${folder}/${file} needs a "# Heading" to name it in the sidebar.`);
      return { text, link: `/${folder}/${file.slice(0, -'.md'.length)}`, order: data.order ?? UNORDERED };
    })
    .sort((a, b) => a.order - b.order || a.text.localeCompare(b.text))
    .map(({ text, link }) => ({ text, link }));
}
