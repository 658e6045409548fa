import type { Bounds } from '@isofield/field';

/** Bits in each number. 8 and 16 are whole numbers whose largest stands for 1, and 32 is a float. */
export type BitDepth = 8 | 16 | 32;

/** The array that holds numbers of a depth. */
export type TexelData<Bits extends BitDepth = BitDepth> = Bits extends 8
  ? Uint8Array<ArrayBuffer>
  : Bits extends 16
    ? Uint16Array<ArrayBuffer>
    : Float32Array<ArrayBuffer>;

/** Texels row by row from the top, each with its channels side by side. The numbers are data, and never sRGB. */
export interface Texture<Bits extends BitDepth = BitDepth> {
  /** `width × height × channels` numbers. Whole numbers stand for 0 to 1, and floats are not clamped to that. */
  readonly data: TexelData<Bits>;
  /** Texels in a row. */
  readonly width: number;
  /** Rows of texels. */
  readonly height: number;
  /** Numbers in a texel. */
  readonly channels: number;
  /** Bits in each number, under the name that PNG encoders read. */
  readonly depth: Bits;
  /** The outer edges of the texels, in the field's units. */
  readonly bounds: Bounds;
}

/** A texture that is 0.5 at the edge, and more inside. `grid` takes it as it is. */
export interface DistanceTexture<Bits extends BitDepth = BitDepth> extends Texture<Bits> {
  /** The whole width, in texels, from the distance stored as 0 to the one stored as 1. */
  readonly range: number;
}

/** Stores `zero + step × value` for each value. Whole numbers are held within 0 and 1, and floats are not. */
export function encode<Bits extends BitDepth>(
  values: Float32Array,
  depth: Bits,
  zero = 0,
  step = 1,
): TexelData<Bits> {
  if (depth === 32) return values.map((value) => zero + step * value) as TexelData<Bits>;
  const full = 2 ** depth - 1;
  const data = depth === 8 ? new Uint8Array(values.length) : new Uint16Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const scaled = (zero + step * values[at]) * full + 0.5;
    data[at] = Math.min(Math.max(scaled, 0), full);
  }
  return data as TexelData<Bits>;
}

/** Stores distances in texels, as `textureDistance` reads them back. */
export function encodeDistances<Bits extends BitDepth>(
  distances: Float32Array,
  depth: Bits,
  range: number,
): TexelData<Bits> {
  return encode(distances, depth, 0.5, -1 / range);
}
