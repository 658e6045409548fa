import type { Bounds } from '@isofield/field';
import type { Atlas, AtlasGlyph, KerningPair } from './atlas.ts';
import type { TileShape } from './tile.ts';

/** What one tile shows. Several glyphs may share it. */
export interface Figure {
  /** In texels from the pen, with y down. */
  readonly bounds: Bounds;
  /** Its shape in a tile whose top left is there. This may be slow, so it is asked for late. */
  shapeAt(left: number, top: number): TileShape;
}

/** A glyph before it has a tile. */
export interface Entry extends Omit<AtlasGlyph, 'tile'> {
  readonly figure: Figure | undefined;
}

/** A font or a set of icons, as an atlas needs it. */
export interface Source extends Pick<Atlas, 'family' | 'metrics' | 'missing'> {
  /** Read one by one, so that too many are refused before all are read. */
  readonly entries: Iterable<Entry>;
  /** The pairs of one first glyph after another. */
  readonly kerning: Iterable<KerningPair[]>;
}
