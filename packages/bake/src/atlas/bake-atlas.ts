import { checkNames, checkNumber, reject } from '@isofield/field/internal/checks';
import { checkAsyncOptions, defaultWorkers, Slices } from '@isofield/raster/internal';
import type { Font, Fonts } from '@isofield/text';
import { checkChoice } from '../textures/frame.ts';
import { TEXTURE_TYPES } from '../textures/measure.ts';
import type { Atlas, KerningPair } from './atlas.ts';
import { fontSource } from './font-source.ts';
import { type Icons, iconSource } from './icon-source.ts';
import type { BakeAtlasOptions } from './options.ts';
import { MAX_PAGE_SIZE, Packing } from './packing.ts';
import { shareOut } from './share-out.ts';
import { Sheet } from './sheet.ts';
import type { Entry } from './source.ts';

const COMMON = [
  'type',
  'size',
  'range',
  'pageSize',
  'powerOfTwo',
  'family',
  'workers',
  'onProgress',
  'signal',
];

const MAX_PAIRS = 1_000_000;

/** Fewer texels than this are baked before a worker has started. */
const TEXELS_PER_WORKER = 250_000;

const isFont = (source: Fonts | Icons): source is Fonts =>
  Array.isArray(source) || (source as Partial<Font> | undefined)?.type === 'font';

/**
 * Packs the characters of a font and its fallbacks, or icons by name, into 8-bit distance textures.
 *
 * @example const { texture, glyphs } = await bakeAtlas(loadFont(bytes), { characters: '0123456789' })
 * @example await bakeAtlas({ home: await fromSVG(text), dot: circle({ radius: 1 }) })
 */
export async function bakeAtlas(source: Fonts | Icons, options: BakeAtlasOptions = {}): Promise<Atlas> {
  checkNames('bakeAtlas', options, isFont(source) ? ['characters', 'axes', 'kerning', ...COMMON] : COMMON);
  const { pageSize = MAX_PAGE_SIZE, powerOfTwo = false, onProgress, signal } = options;
  const type = checkChoice('bakeAtlas: type', TEXTURE_TYPES, options.type ?? 'msdf');
  const size = checkNumber('bakeAtlas: size', { min: 1, max: 2048, integer: true }, options.size ?? 48);
  const range = checkNumber('bakeAtlas: range', { min: 1, max: 1024, integer: true }, options.range ?? 8);
  if (
    typeof pageSize !== 'number' ||
    !(pageSize >= 4 && pageSize <= MAX_PAGE_SIZE) ||
    Math.log2(pageSize) % 1 !== 0
  )
    reject('bakeAtlas: pageSize', `a power of two from 4 to ${MAX_PAGE_SIZE}`, pageSize);
  if (typeof powerOfTwo !== 'boolean') reject('bakeAtlas: powerOfTwo', 'true or false', powerOfTwo);
  checkAsyncOptions('bakeAtlas', options);
  const read = isFont(source) ? fontSource(source, size, options) : iconSource(source, size);
  const { family = read.family } = options;
  if (typeof family !== 'string') reject('bakeAtlas: family', 'a string', family);

  const packing = new Packing(range, pageSize);
  const entries: Entry[] = [];
  await inSlices(read.entries, signal, (entry) => {
    entries.push(entry);
    if (entry.figure) packing.add(entry.figure);
  });
  const packed = packing.pack(powerOfTwo);
  const kerning: KerningPair[] = [];
  await inSlices(read.kerning, signal, (pairs) => {
    if (kerning.push(...pairs) > MAX_PAIRS)
      throw new RangeError(
        `bakeAtlas: the kerning is past the limit of ${MAX_PAIRS} pairs. Bake fewer characters, or none of it`,
      );
  });

  const sheet = new Sheet(packed, type, range, onProgress);
  if (sheet.waiting === 0) onProgress?.(1);
  const worthwhile = Math.floor(packing.area / TEXELS_PER_WORKER);
  await shareOut(sheet, options.workers ?? Math.min(await defaultWorkers(), worthwhile), signal);
  const glyphs = entries.map(({ figure, ...glyph }) =>
    figure ? { ...glyph, tile: packed.tiles.get(figure) } : glyph,
  );
  return {
    type,
    texture: sheet.pages[0],
    furtherPages: sheet.pages.slice(1),
    size,
    family,
    metrics: read.metrics,
    glyphs,
    kerning,
    missing: read.missing,
  };
}

async function inSlices<Item>(
  items: Iterable<Item>,
  signal: AbortSignal | undefined,
  take: (item: Item) => void,
): Promise<void> {
  const slices = new Slices();
  for (const item of items) {
    take(item);
    if (slices.isOver) await slices.pause();
    signal?.throwIfAborted();
  }
}
