import type { Color } from '@isofield/field';
import { checkColor, clamp, reject } from '@isofield/field/internal';
import {
  converter,
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  parse,
  useMode as registerMode,
} from 'culori/fn';

/** Red, green, blue and straight alpha in sRGB, from 0 to 1. */
export type Rgba = readonly [number, number, number, number];

let hasModes = false;

/** Reads a colour. One outside sRGB is clipped to it, as a browser's canvas does. `subject` names it in errors. */
export function parseColor(subject: string, color: Color): Rgba {
  checkColor(subject, color);
  if (typeof color !== 'string') return color;
  if (!hasModes) {
    // On first use, so that importing this module has no side effect.
    for (const mode of [
      modeRgb,
      modeHsl,
      modeHwb,
      modeLab,
      modeLch,
      modeLrgb,
      modeOklab,
      modeOklch,
      modeP3,
    ]) {
      registerMode(mode);
    }
    hasModes = true;
  }
  const { r, g, b, alpha } =
    converter('rgb')(parse(color.trim().toLowerCase())) ?? reject(subject, 'a CSS colour', color);
  const channel = (value = 0) => clamp(value, 0, 1);
  return [channel(r), channel(g), channel(b), channel(alpha ?? 1)];
}
