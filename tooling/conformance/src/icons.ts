import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { seededRandom } from '@isofield/harness/random';

const SETS = { lucide: ['lucide-static', 'icons'], mdi: ['@mdi/svg', 'svg'] };

export interface Icon {
  /** As in `lucide/heart`. */
  readonly name: string;
  read(): string;
}

/** What is read of a file in Iconify's format. */
interface IconSet {
  readonly icons: Record<
    string,
    { readonly body: string; readonly width?: number; readonly height?: number }
  >;
  readonly width: number;
  readonly height: number;
}

/** Every icon of both sets. Lucide's are strokes, and Material's are fills. */
export function listIcons(): Icon[] {
  return Object.entries(SETS).flatMap(([set, [name, inner]]) => {
    const folder = join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), inner);
    return readdirSync(folder)
      .filter((file) => file.endsWith('.svg'))
      .sort()
      .map((file) => ({
        name: `${set}/${file.slice(0, -4)}`,
        read: () => readFileSync(join(folder, file), 'utf8'),
      }));
  });
}

/** Real logos in many colours, often with white paint. */
export function listLogos(): Icon[] {
  const set: IconSet = createRequire(import.meta.url)('@iconify-json/logos/icons.json');
  return Object.entries(set.icons).map(([name, { body, width = set.width, height = set.height }]) => ({
    name: `logos/${name}`,
    read: () =>
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 ${width} ${height}">${body}</svg>`,
  }));
}

/** So many of the icons, the same ones for the same seed. */
export function sampleOf(icons: readonly Icon[], count: number, seed = 1): Icon[] {
  const random = seededRandom(seed);
  const drawn = icons.map((icon) => ({ icon, lot: random() }));
  return drawn
    .sort((a, b) => a.lot - b.lot)
    .slice(0, count)
    .map(({ icon }) => icon);
}
