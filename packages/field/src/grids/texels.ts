import type { Bounds } from '../bounds/box.ts';
import { reject } from '../tree/errors.ts';
import { checkNumber } from '../tree/options.ts';
import { checkGridSize, GRID } from './table.ts';

/** Numbers row by row from the top, with one to four channels side by side in each texel. */
export interface Texels {
  /** The numbers. Their count says how many channels there are. 8-bit and 16-bit ones stand for 0 to 1. */
  readonly data: Float32Array | Uint8Array | Uint8ClampedArray | Uint16Array | readonly number[];
  /** Texels in a row. */
  readonly width: number;
  /** Rows of texels. */
  readonly height: number;
}

/** Which of a texture's channels holds the distance. */
export const CHANNELS = ['median', 'red', 'green', 'blue', 'alpha'] as const;

/** Checks the form of some texels, and returns how many channels each has. `least` is the shortest side. */
export function checkTexels(owner: string, { data, width, height }: Texels, least: number): number {
  checkNumber(`${owner}: width`, { min: least, integer: true }, width);
  checkNumber(`${owner}: height`, { min: least, integer: true }, height);
  if (!(data instanceof Float32Array || Array.isArray(data) || fullScale(data) > 1))
    reject(`${owner}: data`, 'numbers: a list, or an array of 8 bits, 16 bits or 32-bit floats', data);
  const channels = data.length / (width * height);
  if (![1, 2, 3, 4].includes(channels))
    reject(`${owner}: data`, `${width * height} numbers long, or 2, 3 or 4 times that`, data.length);
  return channels;
}

/** Texels any smaller would overflow an f32 when it counts them. */
const LEAST_TEXEL = 1e-12;

/** Checks the bounds that some texels cover, and returns the width and height of one. */
export function texelSizeOf(owner: string, { width, height }: Texels, bounds: Bounds): number[] {
  const subject = `${owner}: bounds`;
  if (!Array.isArray(bounds) || bounds.length !== 4) reject(subject, '[minX, minY, maxX, maxY]', bounds);
  for (const [at, side] of bounds.entries()) checkNumber(`${subject}[${at}]`, {}, side);
  const size = [(bounds[2] - bounds[0]) / width, (bounds[3] - bounds[1]) / height];
  if (Math.min(...size) < LEAST_TEXEL)
    reject(subject, '[minX, minY, maxX, maxY] with some width and height', bounds);
  return size;
}

/** The number that stands for 1. */
export function fullScale(data: Texels['data']): number {
  if (data instanceof Uint16Array) return 65_535;
  return data instanceof Uint8Array || data instanceof Uint8ClampedArray ? 255 : 1;
}

/** Where in a texel the channels that are read stand. A grey texture has one for red, green and blue. */
function offsetsOf({ data }: Texels, channels: number, channel: (typeof CHANNELS)[number]): number[] {
  if (channel === 'alpha')
    return channels % 2 === 0 ? [channels - 1] : reject('grid: channel', 'one that the data has', channel);
  if (channels < 3) return [0];
  if (channel !== 'median') return [CHANNELS.indexOf(channel) - 1];
  for (let at = 0; at < data.length; at += channels)
    if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return [0, 1, 2];
  return [0];
}

/** Builds a grid's table. `span` is a texture's range as a length, or 0 if the numbers are distances already. */
export function buildGridTable(
  texels: Texels,
  texelSize: readonly number[],
  span: number,
  channel: (typeof CHANNELS)[number],
): Float32Array {
  const { data, width, height } = texels;
  checkGridSize('grid', width, height, data.length);
  const count = width * height;
  const channels = data.length / count;
  const offsets = offsetsOf(texels, channels, channel);
  const table = new Float32Array(GRID.texels + offsets.length * count);
  table.set([width, height, ...texelSize, offsets.length]);
  const [zero, step] = span > 0 ? [span / 2, -span / fullScale(data)] : [0, 1];
  for (const [plane, offset] of offsets.entries())
    convert(data, offset, channels, zero, step, table.subarray(GRID.texels + plane * count));
  return table;
}

function convert(
  data: Texels['data'],
  offset: number,
  stride: number,
  zero: number,
  step: number,
  distances: Float32Array,
): void {
  for (let from = offset, to = 0; from < data.length; from += stride, to++) {
    const value = data[from];
    if (typeof value !== 'number' || !(Math.abs(value) <= 1e18))
      checkNumber(`grid: data[${from}]`, {}, value);
    distances[to] = zero + step * value;
  }
}
