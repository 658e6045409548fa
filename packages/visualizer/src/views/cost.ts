import type { RGBAImage } from '@isofield/scene';
import { drawLines } from '../marks/lines.ts';
import { extremesOf } from '../numbers.ts';
import { AMOUNT, ColorScale } from '../palette.ts';
import type { Sheet } from '../sheet.ts';
import type { ViewImage, ViewStyle } from './view.ts';

/** Darkens the first row and column of each tile. */
function drawSeams({ data, width, height }: RGBAImage, tile: number): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += y % tile === 0 ? 1 : tile)
      for (let part = 0; part < 3; part++) data[4 * (y * width + x) + part] *= 0.93;
  }
}

export async function drawCost(sheet: Sheet, { range }: ViewStyle): Promise<ViewImage> {
  const { TILE, tileCosts } = await import('@isofield/raster/internal');
  const { width, height } = sheet.viewport;
  const tiles = tileCosts(sheet.subject.scene, sheet.viewport);
  const data = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / TILE) * tiles.width;
    for (let x = 0; x < width; x++) data[y * width + x] = tiles.data[row + Math.floor(x / TILE)];
  }
  const [, most] = extremesOf(tiles.data);
  const mean = tiles.data.reduce((sum, count) => sum + count, 0) / tiles.data.length;
  const scale = new ColorScale(AMOUNT, 0, range ?? Math.max(most, 1));
  const grid = { data, width, height };
  const image = scale.paint(grid);
  drawSeams(image, TILE);
  drawLines(image, sheet);
  const caption = `In each ${TILE}-pixel tile after pruning: mean ${mean.toFixed(2)}, most ${most}.`;
  const legend = scale.legend('Shapes', caption);
  return { ...image, grid, legend: { ...legend, ticks: legend.ticks.filter(Number.isInteger) } };
}
