import type { AsyncOptions } from '@isofield/raster';
import type { TextureType } from '../textures/measure.ts';

/** What `bakeAtlas` takes. */
export interface BakeAtlasOptions extends AsyncOptions {
  /** What the texture's channels hold. Default `'msdf'`. */
  readonly type?: TextureType;
  /** Texels to the em, or to the longer side of an icon's page. Default 48. */
  readonly size?: number;
  /** The whole width, in whole texels, from the distance stored as 0 to the one stored as 1. Default 8. */
  readonly range?: number;
  /** The longest that a page's side may be, as a power of two. What doesn't fit spills onto further pages. Default 8192. */
  readonly pageSize?: number;
  /** Rounds the pages' sides up to powers of two. Default false. */
  readonly powerOfTwo?: boolean;
  /** The name that BMFont files go by. Default: the first font's family, or "icons". */
  readonly family?: string;
  /** Of a font: the characters to bake, in any order. Repeats, line breaks and tabs are ignored. Default: printable ASCII. */
  readonly characters?: string;
  /** Settings of a variable font's axes, such as `{ wght: 700 }`. */
  readonly axes?: Readonly<Record<string, number>>;
  /** Of a font: whether to list kerning pairs. Default true. */
  readonly kerning?: boolean;
}
