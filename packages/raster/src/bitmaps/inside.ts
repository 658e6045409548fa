// Which pixels of a bitmap are the shape, if the user doesn't say.
import type { Texels } from '@isofield/field';
import { fullScale } from '@isofield/field/internal/options';
import { FAINTEST_INK } from '@isofield/scene/internal/drawings';

export const INSIDES = ['ink', 'opaque', 'dark', 'light'] as const;

/** Ink is whatever shows on white paper: all that is dark or coloured. */
export type Inside = (typeof INSIDES)[number];

/** An image whose levels differ by less than this is blank, and its noise is not stretched into shapes. */
export const LEAST_CONTRAST = 1 / 16;

/** On the encoded values, with the weights of sRGB: those are what a rasterizer mixes along an edge. */
export function lightness(data: Texels['data'], at: number, channels: number): number {
  return channels < 3 ? data[at] : 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
}

/** The darkest channel, which is full only for white. */
export function whiteness(data: Texels['data'], at: number, channels: number): number {
  return channels < 3 ? data[at] : Math.min(data[at], data[at + 1], data[at + 2]);
}

export function guessInside(image: Texels): Inside {
  const { data, width, height } = image;
  const channels = data.length / (width * height);
  const full = fullScale(data);
  if (channels % 2 === 0)
    for (let at = channels - 1; at < data.length; at += channels)
      if (data[at] < full / 2) return hasWhiteAndInk(data, channels) ? 'ink' : 'opaque';

  // With no transparency, the corners show the background.
  const corners = [0, width - 1, width * (height - 1), width * height - 1].map((pixel) => pixel * channels);
  if (corners.some((at) => whiteness(data, at, channels) >= (1 - FAINTEST_INK) * full)) return 'ink';
  const lightest = Math.max(...corners.map((at) => lightness(data, at, channels)));
  if (lightest >= full / 2) return 'dark';
  // Dark throughout, it is one solid shape.
  for (let at = 0; at < data.length; at += channels)
    if (lightness(data, at, channels) > lightest + full * LEAST_CONTRAST) return 'light';
  return 'dark';
}

/** Among the opaque pixels. Ink must be well beyond what compression does to the rim of a white logo. */
function hasWhiteAndInk(data: Texels['data'], channels: number): boolean {
  const full = fullScale(data);
  let [least, most] = [full, 0];
  for (let at = 0; at < data.length; at += channels) {
    if (data[at + channels - 1] < (1 - FAINTEST_INK) * full) continue;
    least = Math.min(least, whiteness(data, at, channels));
    most = Math.max(most, whiteness(data, at, channels));
  }
  return most >= (1 - FAINTEST_INK) * full && least < (1 - 2 * FAINTEST_INK) * full;
}
