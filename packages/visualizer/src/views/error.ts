import { drawLines } from '../marks/lines.ts';
import { measureTrueDistances } from '../measures/true-distances.ts';
import { extremesOf, roundUp } from '../numbers.ts';
import { ColorScale, DEVIATION } from '../palette.ts';
import type { Sheet } from '../sheet.ts';
import type { ViewImage, ViewStyle } from './view.ts';

/** In dots. The outline is found to a fraction of a pixel, and a narrower range would show that as error. */
const LEAST_RANGE = 8;

export function drawError(sheet: Sheet, { range }: ViewStyle): ViewImage {
  const { data: values, width, height } = sheet.values;
  const distances = measureTrueDistances(sheet);
  const data = new Float32Array(values.length);
  if (distances) for (let at = 0; at < data.length; at++) data[at] = Math.abs(values[at]) - distances[at];
  const [least, greatest] = extremesOf(data);
  const reach = range ?? roundUp(Math.max(-least, greatest, LEAST_RANGE * sheet.dot));
  const scale = new ColorScale(DEVIATION, -reach, reach);
  const grid = { data, width, height };
  const image = scale.paint(grid);
  drawLines(image, sheet);
  const caption = distances
    ? 'Below 0, the outline is further than the value says.'
    : 'There is no outline to measure from.';
  return { ...image, grid, legend: scale.legend('Error', caption) };
}
