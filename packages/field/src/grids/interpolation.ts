// A grid sits on the origin. Each back end finds a cell, fetches its four texels in its own way, and mixes them here.
import { clamp, hypot, mix } from '../scalar.ts';

/**
 * Along one axis of a grid, the first of the two texels that `x` lies between, or is nearest to.
 * @kernel
 */
export function gridCell(x: number, texels: number, texelSize: number): number {
  return clamp(Math.floor(x / texelSize + (texels - 1) / 2), 0, texels - 2);
}

/**
 * A grid's value from the four texels of a cell. Past the outer texels' centres, it is the value at the nearest
 * point of those, plus the distance to there.
 * @kernel
 */
export function gridValue(
  x: number,
  y: number,
  column: number,
  row: number,
  topLeft: number,
  topRight: number,
  bottomLeft: number,
  bottomRight: number,
  width: number,
  height: number,
  texelWidth: number,
  texelHeight: number,
): number {
  const middleColumn = (width - 1) / 2;
  const middleRow = (height - 1) / 2;
  const heldX = clamp(x, -middleColumn * texelWidth, middleColumn * texelWidth);
  const heldY = clamp(y, -middleRow * texelHeight, middleRow * texelHeight);
  const across = heldX / texelWidth + (middleColumn - column);
  const down = heldY / texelHeight + (middleRow - row);
  const mixed = mix(mix(topLeft, topRight, across), mix(bottomLeft, bottomRight, across), down);
  return mixed + hypot(x - heldX, y - heldY);
}

/**
 * The middle one of an MSDF's three channels. Taken after mixing, it keeps corners sharp (Chlumský, 2015).
 * @kernel
 */
export function medianChannel(red: number, green: number, blue: number): number {
  return Math.max(Math.min(red, green), Math.min(Math.max(red, green), blue));
}
