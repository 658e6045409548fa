import type { Bounds } from '@isofield/field';
import { mapBox, multiply } from '@isofield/field/internal/geometry';
import type { Element } from '../document/element.ts';
import type { Bitmap } from '../images/load.ts';
import type { Size } from '../style/values.ts';
import type { Content } from './building.ts';
import { boxAt, hasArea, type Item, sizeOf } from './item.ts';
import type { LengthReader } from './lengths.ts';
import { DEFAULT_PAGE, fit, type Page } from './page.ts';

/** An `image` that holds pixels. */
export function bitmapContent(
  element: Element,
  length: LengthReader,
  { pixels, size }: Bitmap,
): Content | undefined {
  const viewport = viewportOf(length, size);
  if (!hasArea(viewport)) return undefined;
  const whole = boxAt(0, 0, ...size);
  return {
    image: { pixels, box: mapBox(fit(element, whole, viewport), whole), viewport },
    box: viewport,
    children: [],
  };
}

/** An `image` that holds an SVG file. */
export function fileContent(
  element: Element,
  length: LengthReader,
  page: Page,
  build: (viewBox: Bounds) => Item,
): Content | undefined {
  const shown = page.viewport ?? DEFAULT_PAGE;
  const [width, height] = sizeOf(shown);
  const viewport = viewportOf(length, [
    width * page.pixelsPerUnit,
    height * page.pixelsPerUnit * page.stretch,
  ]);
  if (!hasArea(viewport)) return undefined;
  const root = build(page.viewBox ?? DEFAULT_PAGE);
  const matrix = multiply(fit(element, shown, viewport), root.matrix);
  return { children: [{ ...root, matrix, crop: shown }], crop: viewport, box: viewport };
}

/** A side that is not given keeps the image's proportions. */
function viewportOf(length: LengthReader, [ownWidth, ownHeight]: Size): Bounds {
  const [width, height] = [length('width'), length('height')];
  const scale = width === undefined ? (height ?? ownHeight) / ownHeight : width / ownWidth;
  return boxAt(length('x') ?? 0, length('y') ?? 0, width ?? scale * ownWidth, height ?? scale * ownHeight);
}
