// Finds the TypeScript in the docs and the READMEs. apps/docs/README.md has the rules.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import MarkdownIt from 'markdown-it';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

export interface Snippet {
  code: string;
  extension: 'ts' | 'tsx' | 'js';
  /** How many lines of its page come before it. */
  line: number;
  runs: boolean;
}

const EXTENSIONS = { ts: 'ts', typescript: 'ts', tsx: 'tsx', js: 'js', javascript: 'js' };
const markdown = new MarkdownIt({ html: true });

export function snippetsOf(text: string): Snippet[] {
  return markdown.parse(text, {}).flatMap(({ type, info, content, map }) => {
    const line = (map?.[0] ?? 0) + 1;
    const given = type === 'html_block' && /^<!-- given\n(.*)-->/s.exec(content);
    if (given) return [{ code: given[1], extension: 'ts', line, runs: true }];
    const [language, ...flags] = info.split(' ');
    if (type !== 'fence' || !(language in EXTENSIONS)) return [];
    return [{ code: content, extension: EXTENSIONS[language], line, runs: !flags.includes('types-only') }];
  });
}

const within = (folder: string) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

/** The pages that have snippets, by their paths from the repository's root. */
export function readPages(): Map<string, Snippet[]> {
  const folders = ['.', ...within('packages'), ...within('apps'), 'apps/docs/guide', 'apps/docs/reference'];
  const paths = folders.flatMap(within).filter((path) => path.endsWith('.md'));
  const pages = paths.map(
    (path) => [path.replace('./', ''), snippetsOf(readFileSync(join(ROOT, path), 'utf8'))] as const,
  );
  return new Map(pages.filter(([, snippets]) => snippets.length > 0));
}
