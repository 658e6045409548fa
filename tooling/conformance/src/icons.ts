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

/** So many of the icons, the same ones for the same seed. */
export function sampleOf(icons: readonly Icon[], count: number, seed = 1): Icon[] {
  const random = seededRandom(seed);
  const drawn = icons.map((icon) => ({ icon, lot: random() }));
  return drawn
    .sort((a, b) => a.lot - b.lot)
    .slice(0, count)
    .map(({ icon }) => icon);
}
