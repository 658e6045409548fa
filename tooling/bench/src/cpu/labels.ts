import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bounds, type Field } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { layer, scene } from '@isofield/scene';
import { type Font, loadFont, type TextOptions, text } from '@isofield/text';
import { create } from 'fontkit';
import type { Row } from './rows.ts';

const INTER = '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
const SIZE = 24;
const CHECKED = 50;
/** So small that the time is that of getting ready to draw, which for a stroke includes looking for seams. */
const ONE_PIXEL = { width: 1, height: 1, bounds: [4, -9, 5, -8] } as const;

/** No two frames have the same string, so nothing but the glyphs can be reused. */
const stringAt = (frame: number) => `Wave ${frame % 97}, score ${1_000_000 + 7 * frame}`;

function labelRow(name: string, options: Partial<TextOptions>, use?: (label: Field) => unknown): Row {
  return {
    name,
    build() {
      const bytes = readFileSync(createRequire(import.meta.url).resolve(INTER));
      const font = loadFont(bytes);
      let frame = 0;
      function run(): unknown {
        const label = text(font, stringAt(frame++), { size: SIZE, ...options });
        return use ? use(label) : label;
      }
      return { run, check: () => checkLabels(font, bytes, options) };
    },
  };
}

/** The ink of each label ends where fontkit's own layout of it does. */
function checkLabels(font: Font, bytes: Uint8Array, options: Partial<TextOptions>): number {
  const file = create(bytes);
  if (!file || 'fonts' in file) throw new Error('Inter is not one font');
  for (let frame = 0; frame < CHECKED; frame++) {
    const string = stringAt(frame);
    const firstLine = options.maxWidth ? string.slice(0, string.lastIndexOf(' ')) : string;
    const expected = (SIZE * file.layout(firstLine).bbox.maxX) / file.unitsPerEm;
    const [, , found] = bounds(text(font, string, { size: SIZE, ...options }));
    if (!(Math.abs(found - expected) < 0.01))
      throw new Error(`"${string}" ends at ${found}, not ${expected}`);
  }
  return CHECKED;
}

const drawn = (paint: Parameters<typeof layer>[1]) => (label: Field) =>
  rasterize(scene([layer(label, paint)]), ONE_PIXEL);

/** A label of 22 characters that is built anew in each frame. */
export const LABEL_ROWS: Row[] = [
  labelRow('label: text', {}),
  labelRow('label: wrapped', { maxWidth: 8 * SIZE }),
  labelRow('label: along a path', { along: 'M0 0H100H400' }),
  labelRow('label: a pixel, filled', {}, drawn({ fill: 'black' })),
  labelRow('label: a pixel, stroked', {}, drawn({ fill: 'black', stroke: { color: 'red', width: 2 } })),
];
