import { labelIsolines } from '../marks/labels.ts';
import { drawLines } from '../marks/lines.ts';
import { stamp } from '../marks/marks.ts';
import { formatNumber, roundUp } from '../numbers.ts';
import { ColorScale, SIGNED } from '../palette.ts';
import type { Sheet } from '../sheet.ts';
import type { ViewImage, ViewStyle } from './view.ts';

/** The least gap between the lines of a true distance, in dots. */
const LINE_GAP = 12;

/** Colours for the value. Their range depends on the zoom alone, so they hold still in a pan. */
export function valueScale(
  sheet: Sheet,
  range = roundUp((sheet.dot * Math.min(...sheet.size)) / 4),
): ColorScale {
  return new ColorScale(SIGNED, -range, range);
}

export function drawIsolines(
  sheet: Sheet,
  { range, spacing = roundUp(LINE_GAP * sheet.dot) }: ViewStyle,
): ViewImage {
  const scale = valueScale(sheet, range);
  const image = scale.paint(sheet.values);
  drawLines(image, sheet, spacing);
  stamp(image, sheet, labelIsolines(sheet, spacing, scale));
  const caption = `A line every ${formatNumber(spacing, 3)}. Negative is inside.`;
  return { ...image, grid: sheet.values, legend: scale.legend('Value', caption) };
}
