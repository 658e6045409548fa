import { type Field, rotate, scale, translate, union } from '@isofield/field';
import type { Fonts } from './fonts/types.ts';
import type { TextOptions } from './options.ts';
import { typeset } from './typeset.ts';

/**
 * Sets a string, with the first baseline at y = 0 and the pen starting at x = 0. It is a union of the glyphs' outlines,
 * so it is exact unless they overlap, and then still exact outside.
 *
 * @example text(font, 'Hello,\nworld', { size: 48, align: 'center', axes: { wght: 700 } })
 * @example text([latin, arabic], message, { size: 16, maxWidth: 240 })
 * @example text(font, 'Over the hill', { size: 32, along: 'M0 0Q150-120 300 0', align: 'center' })
 */
export function text(fonts: Fonts, string: string, options: TextOptions): Field {
  const { lines, outlineOf } = typeset('text', fonts, string, options);
  const { size, center, rotation } = options;
  const inked = lines
    .flatMap(({ glyphs }) => glyphs)
    .flatMap((glyph) => {
      const shape = outlineOf(glyph);
      if (!shape) return [];
      return translate(glyph.rotation === 0 ? shape : rotate(shape, glyph.rotation), [glyph.x, glyph.y]);
    });
  if (inked.length === 0 || size === 0) return union([]);
  const sized = scale(inked.length === 1 ? inked[0] : union(inked), size);
  const turned = rotation === undefined ? sized : rotate(sized, rotation);
  return center === undefined ? turned : translate(turned, center);
}
