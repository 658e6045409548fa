import { contourArcs } from '@isofield/contour';
import { type Bounds, bounds as boundsOf } from '@isofield/field';
import { reject, show } from '@isofield/field/internal/checks';
import { isEmpty, overlap } from '@isofield/field/internal/geometry';
import type { SVGResult } from '@isofield/path';
// The main entry loads its SVG reader on demand, and esbuild would split that into every bundle of this package.
import { inkOf } from '@isofield/path/internal';
import { type Drawing, footprint } from '@isofield/scene';
import { checkBounds } from '@isofield/scene/internal/drawings';
import { TOLERANCE } from '../textures/measure.ts';
import { cutTo, toTexels } from '../textures/trace.ts';
import type { Entry, Source } from './source.ts';

/**
 * What `fromSVG` gives, whose shape is its ink, or a drawing of your own, in which white is solid. A bare drawing's
 * page is its own bounds.
 */
export type Icon =
  | SVGResult
  | Drawing
  | {
      /** What is drawn. */
      readonly scene: Drawing;
      /** The page, whose longer side becomes an em. */
      readonly viewBox: Bounds;
    };

/** Icons by name. */
export type Icons = Readonly<Record<string, Icon>>;

/** Icons fill Unicode's first private use area, whose code points all fit in 16 bits. */
const FIRST_CODE_POINT = 0xe000;
const MAX_ICONS = 6400;

/** Icons as a font: the longer side of each one's page is an em, and it stands on the baseline. */
export function iconSource(icons: Icons, size: number): Source {
  const isPlain = icons && [Object.prototype, null].includes(Object.getPrototypeOf(icons));
  const named = isPlain ? Object.entries(icons) : [];
  if (named.length === 0)
    reject('bakeAtlas: the first argument', 'a font from loadFont, or an object of icons by name', icons);
  if (named.length > MAX_ICONS)
    throw new RangeError(`bakeAtlas: ${named.length} icons are past the limit of ${MAX_ICONS}`);
  return {
    family: 'icons',
    metrics: { ascent: 1, descent: 0, lineHeight: 1, underlineOffset: 0, underlineThickness: 0 },
    missing: [],
    entries: listEntries(named, size),
    kerning: [],
  };
}

function* listEntries(named: readonly [string, Icon][], size: number): Iterable<Entry> {
  for (const [index, [name, icon]] of named.entries())
    yield { codePoint: FIRST_CODE_POINT + index, name, ...naming(name, () => measure(name, icon, size)) };
}

function measure(name: string, icon: Icon, size: number): Pick<Entry, 'advance' | 'figure'> {
  const hasPage = typeof icon === 'object' && icon !== null && 'viewBox' in icon;
  const field = hasPage && 'mmPerUnit' in icon ? inkOf(icon).field : footprint(hasPage ? icon.scene : icon);
  const extent = boundsOf(field);
  if (!hasPage && isEmpty(extent)) return { advance: 1, figure: undefined };
  const page = hasPage ? icon.viewBox : extent;
  checkBounds(hasPage ? 'its viewBox' : 'without a viewBox, its bounds', page);

  const [pageLeft, pageTop, pageRight, baseline] = page;
  const texel = Math.max(pageRight - pageLeft, baseline - pageTop) / size;
  const advance = (pageRight - pageLeft) / texel / size;
  const shown = overlap(extent, page);
  if (isEmpty(shown)) return { advance, figure: undefined };
  const inTexels = (side: number) => (shown[side] - (side % 2 ? baseline : pageLeft)) / texel;
  const trace = () => contourArcs(cutTo(field, page, undefined), { tolerance: TOLERANCE * texel });
  return {
    advance,
    figure: {
      bounds: [inTexels(0), inTexels(1), inTexels(2), inTexels(3)],
      shapeAt: (left, top) => ({
        contours: naming(name, trace).map((contour) =>
          toTexels(contour, pageLeft + left * texel, baseline + top * texel, texel),
        ),
      }),
    },
  };
}

/** Says which icon an error is about. */
function naming<Result>(name: string, step: () => Result): Result {
  try {
    return step();
  } catch (cause) {
    throw new Error(`bakeAtlas: the icon ${show(name)}: ${(cause as Error).message}`, { cause });
  }
}
