import type { Bounds } from '@isofield/field';
import { type Matrix, show } from '@isofield/field/internal';
import type { Element } from '../document/document.ts';
import type { Report } from '../document/report.ts';
import type { Styles } from '../style/styles.ts';
import { MM_PER_PIXEL, readNumbers } from '../style/values.ts';
import { boxAt, hasArea, sizeOf } from './item.ts';
import { lengthsOf } from './lengths.ts';

/** What a browser gives a file that states no size. */
export const DEFAULT_PAGE: Bounds = [0, 0, 300, 150];

const ALIGNMENTS: Record<string, number> = { Min: 0, Mid: 0.5, Max: 1 };

/** The outermost `svg`'s page, if it states one, and the size of its unit. */
export function readPage(
  element: Element,
  styles: Styles,
  report: Report,
): { viewBox?: Bounds; mmPerUnit: number } {
  const viewBox = readViewBox(element, report);
  const style = styles.of(element);
  // CSS is often there only to fit the picture to a page, so the attribute goes first.
  const textOf = (name: string) => element.attributes[name] ?? styles.textOf(element, name, style);
  // A percentage is of a page that we don't have, so it counts as no size.
  const length = lengthsOf({ element, style, viewport: [0, 0] }, report, textOf);
  const [width, height] = ['width', 'height'].map((name) => Math.max(length(name) ?? 0, 0));
  if (!viewBox)
    return { viewBox: width && height ? [0, 0, width, height] : undefined, mmPerUnit: MM_PER_PIXEL };
  const [across, down] = sizeOf(viewBox);
  const either = width / across || height / down || 1;
  const [scaleX, , , scaleY] = fit(element, viewBox, [
    0,
    0,
    width || either * across,
    height || either * down,
  ]);
  if (Math.abs(scaleX / scaleY - 1) > 1e-3)
    report.warn(element, 'the stretch of preserveAspectRatio="none" is left out, and mmPerUnit is along x');
  return { viewBox, mmPerUnit: scaleX * MM_PER_PIXEL };
}

export function readViewBox(element: Element, report: Report): Bounds | undefined {
  // HTML's parser forgives the lower case, so markup from a page can have it.
  const text = element.attributes.viewBox ?? element.attributes.viewbox;
  if (!text?.trim()) return undefined;
  const numbers = readNumbers(text);
  const box = numbers?.length === 4 && boxAt(numbers[0], numbers[1], numbers[2], numbers[3]);
  if (box && hasArea(box)) return box;
  return report.fail(element, `viewBox must be x, y and a width and height above 0, but is ${show(text)}`);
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
