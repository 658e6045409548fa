import { drawLines } from '../marks/lines.ts';
import { measureSlopes } from '../measures/slopes.ts';
import { ColorScale, DEVIATION } from '../palette.ts';
import type { Sheet } from '../sheet.ts';
import type { ViewImage, ViewStyle } from './view.ts';

export function drawSlope(sheet: Sheet, { range = 1 }: ViewStyle): ViewImage {
  const grid = measureSlopes(sheet);
  const scale = new ColorScale(DEVIATION, 1 - range, 1 + range);
  const image = scale.paint(grid);
  drawLines(image, sheet);
  const caption = 'A true distance has slope 1. Below it, effects spread; above it, they pinch.';
  return { ...image, grid, legend: scale.legend('Slope', caption) };
}
