import type { Bounds } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import { isEmpty, type Matrix } from '@isofield/field/internal/geometry';
import type { Element } from '../document/element.ts';
import type { Report } from '../document/report.ts';
import type { Styles } from '../style/styles.ts';
import { readNumbers } from '../style/values.ts';
import { boxAt, hasArea, sizeOf } from './item.ts';
import { lengthsOf } from './lengths.ts';

/** What a browser gives a file that states no size. */
export const DEFAULT_PAGE: Bounds = [0, 0, 300, 150];

const ALIGNMENTS: Record<string, number> = { Min: 0, Mid: 0.5, Max: 1 };

/** The outermost `svg`'s page. A file that states no size has neither box. */
export interface Page {
  /** In the file's own units, before any stretch. */
  readonly viewBox?: Bounds;
  /** What a browser shows, in the same units. */
  readonly viewport?: Bounds;
  /** How many of the file's pixels one unit is wide. */
  readonly pixelsPerUnit: number;
  /** How many times as tall as it is wide a unit is shown. */
  readonly stretch: number;
  /** Whether its size is given in a real unit, such as millimetres. */
  readonly hasRealSize: boolean;
}

export function readPage(element: Element, styles: Styles, report: Report): Page {
  const viewBox = readViewBox(element, report);
  const style = styles.of(element);
  // CSS is often there only to fit the picture to a page, so the attribute goes first.
  const textOf = (name: string) => element.attributes[name] ?? styles.textOf(element, name, style);
  // A percentage is of a page that we don't have, so it counts as no size.
  const length = lengthsOf({ element, style, viewport: [0, 0] }, report, textOf);
  const [width, height] = ['width', 'height'].map((name) => Math.max(length(name) ?? 0, 0));
  const hasRealSize = ['width', 'height'].some((name) => /(mm|cm|q|in|pt|pc)\s*$/i.test(textOf(name) ?? ''));
  if (!viewBox) {
    const box = width && height ? boxAt(0, 0, width, height) : undefined;
    return { viewBox: box, viewport: box, pixelsPerUnit: 1, stretch: 1, hasRealSize };
  }
  const [across, down] = sizeOf(viewBox);
  const either = width / across || height / down || 1;
  const window = boxAt(0, 0, width || either * across, height || either * down);
  const [scaleX, , , scaleY, x, y] = fit(element, viewBox, window);
  // Sizes are written with few digits, so proportions that nearly agree are meant to.
  const isSnug = Math.abs(window[2] / across / (window[3] / down) - 1) < 1e-3;
  return {
    viewBox,
    viewport: isSnug ? viewBox : boxAt(-x / scaleX, -y / scaleY, window[2] / scaleX, window[3] / scaleY),
    pixelsPerUnit: scaleX,
    stretch: isSnug ? 1 : scaleY / scaleX,
    hasRealSize,
  };
}

export function readViewBox(element: Element, report: Report): Bounds | undefined {
  // HTML's parser forgives the lower case, so markup from a page can have it.
  const text = element.attributes.viewBox ?? element.attributes.viewbox;
  if (!text?.trim()) return undefined;
  const numbers = readNumbers(text);
  const box = numbers?.length === 4 && boxAt(numbers[0], numbers[1], numbers[2], numbers[3]);
  if (box && hasArea(box)) return box;
  // As in a browser, a viewBox of no area hides what it holds. For the whole file that could only be a slip.
  if (box && !isEmpty(box) && element.parent) throw new SyntaxError('its viewBox has no area');
  report.warn(element, `viewBox ${show(text)} is ignored. It must be x, y and a width and height above 0`);
  return undefined;
}

/** The map from an element's viewBox to its viewport, by its `preserveAspectRatio`. */
export function fit({ attributes }: Element, viewBox: Bounds, viewport: Bounds): Matrix {
  const { preserveAspectRatio: rule = '' } = attributes;
  const [inner, outer] = [sizeOf(viewBox), sizeOf(viewport)];
  let scales = [outer[0] / inner[0], outer[1] / inner[1]];
  if (!rule.includes('none'))
    scales = Array(2).fill((rule.includes('slice') ? Math.max : Math.min)(...scales));
  const alignments = /x(Min|Mid|Max)Y(Min|Mid|Max)/.exec(rule)?.slice(1) ?? ['Mid', 'Mid'];
  const [x, y] = scales.map(
    (scale, axis) =>
      viewport[axis] -
      scale * viewBox[axis] +
      ALIGNMENTS[alignments[axis]] * (outer[axis] - scale * inner[axis]),
  );
  return [scales[0], 0, 0, scales[1], x, y];
}
