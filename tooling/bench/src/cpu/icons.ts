import { listIcons, sampleOf } from '@isofield/conformance/icons';
import { bounds } from '@isofield/field';
import { fromSVG } from '@isofield/path';
import { silhouette } from '@isofield/scene';
import type { Row, Trial } from './rows.ts';

/** Each run imports the next icon of a seeded sample, so the row's median is that of the icons. */
function importing(set: string, count: number): Trial {
  const icons = sampleOf(
    listIcons().filter(({ name }) => name.startsWith(set)),
    count,
  );
  const texts = icons.map(({ read }) => read());
  let next = 0;
  return {
    run: () => fromSVG(texts[next++ % count]),
    // Their pixels are compared with resvg's by `pnpm conformance`.
    async check() {
      for (const [index, text] of texts.entries()) {
        const { scene, warnings } = await fromSVG(text);
        const isOnPage = bounds(silhouette(scene)).every((side) => side > -2 && side < 26);
        if (!isOnPage || warnings.length > 0) throw new Error(`${icons[index].name} is misread`);
      }
      return count;
    },
  };
}

/** `share` scales the sample down, for a quick run. */
export function iconRows(share: number): Row[] {
  const count = Math.max(3, Math.round(500 * share));
  return ['lucide', 'mdi'].map((set) => ({
    name: `fromSVG: an icon of ${set}`,
    build: () => importing(set, count),
  }));
}
