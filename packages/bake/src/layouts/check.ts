import { reject } from '@isofield/field/internal/checks';
import type { Atlas } from '../atlas/atlas.ts';

/** Throws at what is no atlas, such as the promise of one, or a plain texture. */
export function checkAtlas(owner: string, atlas: Atlas): void {
  if (!Array.isArray(atlas?.furtherPages) || !Array.isArray(atlas.glyphs))
    reject(`${owner}: the first argument`, 'an atlas from bakeAtlas', atlas);
}
