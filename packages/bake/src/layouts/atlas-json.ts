import { checkNames } from '@isofield/field/internal/checks';
import type { Atlas, AtlasTile } from '../atlas/atlas.ts';
import { checkChoice } from '../textures/frame.ts';
import { checkAtlas } from './check.ts';

/** What {@link toAtlasJSON} takes. */
export interface ToAtlasJSONOptions {
  /** Where y starts: at the `'bottom'` and going up, which is msdf-atlas-gen's default and this one's, or at the `'top'`. */
  readonly yOrigin?: 'bottom' | 'top';
}

/**
 * An atlas's layout as the text of a JSON file like msdf-atlas-gen's. An icon also has its `name`. That format knows
 * only one page, so if there are more, `atlas.pages` counts them and each tile has its `page`.
 */
export function toAtlasJSON(atlas: Atlas, options: ToAtlasJSONOptions = {}): string {
  checkAtlas('toAtlasJSON', atlas);
  checkNames('toAtlasJSON', options, ['yOrigin']);
  const yOrigin = checkChoice('toAtlasJSON: yOrigin', ['bottom', 'top'], options.yOrigin ?? 'bottom');
  const { type, size, metrics, glyphs, kerning } = atlas;
  const { width, height, range } = atlas.texture;
  const pages = atlas.furtherPages.length > 0 ? 1 + atlas.furtherPages.length : undefined;
  const down = yOrigin === 'top' ? 1 : -1;
  const row = (y: number) => (yOrigin === 'top' ? y : height - y);

  const boundsOf = (tile: AtlasTile) => ({
    page: pages && tile.page,
    planeBounds: {
      left: tile.left / size,
      bottom: (down * (tile.top + tile.height)) / size,
      right: (tile.left + tile.width) / size,
      top: (down * tile.top) / size,
    },
    atlasBounds: {
      left: tile.x,
      bottom: row(tile.y + tile.height),
      right: tile.x + tile.width,
      top: row(tile.y),
    },
  });
  return `${JSON.stringify({
    atlas: { type, distanceRange: range, distanceRangeMiddle: 0, size, width, height, yOrigin, pages },
    metrics: {
      emSize: 1,
      lineHeight: metrics.lineHeight,
      ascender: -down * metrics.ascent,
      descender: down * metrics.descent,
      underlineY: down * metrics.underlineOffset,
      underlineThickness: metrics.underlineThickness,
    },
    glyphs: glyphs.map(({ codePoint, name, advance, tile }) => ({
      unicode: codePoint,
      name,
      advance,
      ...(tile && boundsOf(tile)),
    })),
    kerning: kerning.map(({ first, second, amount }) => ({
      unicode1: first,
      unicode2: second,
      advance: amount,
    })),
  })}\n`;
}
