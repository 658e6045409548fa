/** An MSDF in the making. Two of a texel's channels hold its median, and the one that its colour names is offset. */
export interface Planes {
  readonly width: number;
  readonly height: number;
  readonly medians: Float32Array;
  readonly offsets: Float32Array;
  readonly colors: Uint8Array;
  /** The true distances, which an MTSDF keeps in alpha. */
  readonly distances: Float32Array;
}

/** An MSDF's distances in texels, channel beside channel. A cell is the square between four texels' centres. */
export interface Channels {
  readonly values: Float32Array;
  readonly width: number;
  readonly height: number;
  readonly channels: number;
}

/** All share one buffer, because a glyph is small enough for allocation to count. */
export function createPlanes(width: number, height: number): Planes {
  const count = width * height;
  const buffer = new ArrayBuffer(13 * count);
  const floats = (plane: number) => new Float32Array(buffer, 4 * plane * count, count);
  const colors = new Uint8Array(buffer, 12 * count);
  return { width, height, medians: floats(0), offsets: floats(1), distances: floats(2), colors };
}

/** Spreads planes into red, green and blue, and with four channels into alpha too. */
export function interleave({ medians, offsets, colors, distances }: Planes, channels: number): Float32Array {
  const values = new Float32Array(channels * medians.length);
  for (let texel = 0, at = 0; texel < medians.length; texel++, at += channels) {
    values[at] = values[at + 1] = values[at + 2] = medians[texel];
    values[at + colors[texel]] += offsets[texel];
    if (channels === 4) values[at + 3] = distances[texel];
  }
  return values;
}
