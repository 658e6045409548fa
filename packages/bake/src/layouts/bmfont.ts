// AngelCode's BMFont format, with the `distanceField` record that PixiJS and others read.
import { checkNames, reject } from '@isofield/field/internal/checks';
import type { Atlas } from '../atlas/atlas.ts';
import { SPACING } from '../atlas/packing.ts';
import { checkChoice } from '../textures/frame.ts';
import { checkAtlas } from './check.ts';

/** What {@link toBMFont} takes. */
export interface ToBMFontOptions {
  /** The name of the texture's file from the layout's folder, or a list with one name for each page. */
  readonly image: string | readonly string[];
  /** `'xml'`, the default and what PixiJS needs, and `'text'` are for `.fnt` files. `'json'` has the same records. */
  readonly format?: 'xml' | 'text' | 'json';
}

type Attributes = Readonly<Record<string, string | number | readonly number[]>>;
type Records = ReturnType<typeof recordsOf>;

/** What would end a string or a record of the text form, which has no escapes. */
const UNQUOTABLE = /["=\p{Cc}\u2028\u2029]/gu;

/** What XML cannot hold, even as an escape. */
const NOT_XML = /[\p{Cs}\ufffe\uffff]/u;

const BLANK = { page: 0, x: 0, y: 0, width: 0, height: 0, left: 0, top: 0 };
const ALL_CHANNELS = 15;

/** An atlas's layout as the text of a BMFont file. Advances and kerning are rounded to texels, as the format asks. */
export function toBMFont(atlas: Atlas, options: ToBMFontOptions): string {
  checkAtlas('toBMFont', atlas);
  checkNames('toBMFont', options, ['image', 'format']);
  const images: readonly string[] = [options.image].flat();
  const format = checkChoice('toBMFont: format', ['xml', 'text', 'json'], options.format ?? 'xml');
  for (const image of images) {
    if (typeof image !== 'string' || !image || image.search(UNQUOTABLE) >= 0)
      reject('toBMFont: image', "a file's name with no quote, = or line break", image);
  }
  if (images.length !== 1 + atlas.furtherPages.length)
    reject(
      'toBMFont: image',
      `one name for each page, of which there are ${1 + atlas.furtherPages.length}`,
      options.image,
    );
  const records = recordsOf(atlas);
  if (format === 'json') return `${JSON.stringify({ pages: images, ...records })}\n`;
  const pages = images.map((file, id) => ({ id, file }));
  return `${(format === 'xml' ? xmlLines : textLines)(records, pages).join('\n')}\n`;
}

function recordsOf({ type, texture, furtherPages, size, family, metrics, glyphs, kerning }: Atlas) {
  const inTexels = (ems: number) => Math.round(ems * size);
  const base = inTexels(metrics.ascent);
  const padding = Math.floor(texture.range / 2);
  return {
    info: {
      face: family.replace(UNQUOTABLE, ' '),
      size,
      bold: 0,
      italic: 0,
      charset: '',
      unicode: 1,
      stretchH: 100,
      smooth: 1,
      aa: 1,
      padding: [padding, padding, padding, padding],
      spacing: [SPACING, SPACING],
    },
    common: {
      lineHeight: inTexels(metrics.lineHeight),
      base,
      scaleW: texture.width,
      scaleH: texture.height,
      pages: 1 + furtherPages.length,
      packed: 0,
    },
    distanceField: { fieldType: type, distanceRange: texture.range },
    chars: glyphs.map(
      ({
        codePoint,
        advance,
        tile: { page, x, y, width, height, left, top } = { ...BLANK, top: -base },
      }) => ({
        id: codePoint,
        x,
        y,
        width,
        height,
        xoffset: left,
        yoffset: base + top,
        xadvance: inTexels(advance),
        page,
        chnl: ALL_CHANNELS,
        // Babylon.js needs it, and without it PixiJS cuts an id to 16 bits.
        char: String.fromCodePoint(codePoint),
      }),
    ),
    kernings: kerning
      .map(({ first, second, amount }) => ({ first, second, amount: inTexels(amount) }))
      .filter(({ amount }) => amount !== 0),
  };
}

/** Leaves out the `char` of those that a form cannot hold. Their `id` tells them well enough. */
function withCharsBut(unfit: RegExp, chars: Records['chars']): Attributes[] {
  return chars.map(({ char, ...others }) => (unfit.test(char) ? others : { ...others, char }));
}

function textLines(
  { info, common, distanceField, chars, kernings }: Records,
  pages: readonly Attributes[],
): string[] {
  const line = (tag: string, attributes: Attributes) => {
    const quote = (name: string, value: unknown) =>
      typeof value === 'string' && name !== 'fieldType' ? `"${value}"` : value;
    return [tag, ...Object.entries(attributes).map(([name, value]) => `${name}=${quote(name, value)}`)].join(
      ' ',
    );
  };
  return [
    line('info', info),
    line('common', common),
    ...pages.map((page) => line('page', page)),
    line('chars', { count: chars.length }),
    // Many readers split a line at every space.
    ...withCharsBut(/[\s"=]/, chars).map((char) => line('char', char)),
    line('kernings', { count: kernings.length }),
    ...kernings.map((pair) => line('kerning', pair)),
    // Last, because some readers count on the order of the standard records.
    line('distanceField', distanceField),
  ];
}

function xmlLines(
  { info, common, distanceField, chars, kernings }: Records,
  pages: readonly Attributes[],
): string[] {
  const escaped = (value: unknown) => String(value).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const element = (tag: string, attributes: Attributes) =>
    `<${[tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`)].join(' ')}/>`;
  const list = (tag: string, items: readonly Attributes[]) => [
    `<${tag}s count="${items.length}">`,
    ...items.map((item) => `  ${element(tag, item)}`),
    `</${tag}s>`,
  ];
  const children = [
    element('info', info),
    element('common', common),
    ...list('page', pages),
    element('distanceField', distanceField),
    ...list('char', withCharsBut(NOT_XML, chars)),
    ...list('kerning', kernings),
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<font>',
    ...children.map((line) => `  ${line}`),
    '</font>',
  ];
}
