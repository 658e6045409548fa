import type { Color, ColorValue } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import { clamp } from '@isofield/field/internal/geometry';
import { type Argument, isParam, type Param } from '@isofield/field/internal/graph';
import {
  CHANNEL,
  checkColor,
  checkColorValue,
  ExpressionNode,
  toArgument,
} from '@isofield/field/internal/options';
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
export type RGBA = readonly [number, number, number, number];

let hasModes = false;

function readCss(text: string) {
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
  return converter('rgb')(parse(text.trim().toLowerCase()));
}

/** The red, green, blue and alpha that a CSS colour is drawn with, from 0 to 1. Undefined if the text is not one. */
export function parseCSSColor(text: string): RGBA | undefined {
  return isCssColor(text) ? parseColor('parseCSSColor', text) : undefined;
}

export function isCssColor(text: string): boolean {
  return readCss(text) !== undefined;
}

/** Reads a fixed colour. One outside sRGB is clipped to it, as a browser's canvas does. `subject` names it in errors. */
export function parseColor(subject: string, color: ColorValue): RGBA {
  checkColorValue(subject, color);
  if (typeof color !== 'string') return color;
  const { r, g, b, alpha } = readCss(color) ?? reject(subject, 'a CSS colour', color);
  const channel = (value = 0) => clamp(value, 0, 1);
  return [channel(r), channel(g), channel(b), channel(alpha ?? 1)];
}

/**
 * Checks any colour, fixed or changing, and lists its straight red, green, blue and alpha. `withParamsOf` gives the
 * parameters that they follow.
 */
export function colorArguments(subject: string, color: Color, mayVary?: boolean): Argument[] {
  checkColor(subject, color);
  if (typeof color === 'string') return [...parseColor(subject, color)];
  if (color instanceof ExpressionNode) {
    if (!mayVary) color.checkUniform(subject);
    return color.clampedTo(CHANNEL, (part) => colorArguments(subject, part, mayVary));
  }
  if (isParam(color)) return paramChannels(subject, color);
  return (color as readonly unknown[]).map((channel, at) =>
    toArgument(`${subject}[${at}]`, CHANNEL, channel, mayVary),
  );
}

/** A frame reads each channel of a parameter, so its last text is kept. */
const lastParsed = /* @__PURE__ */ new WeakMap<Param, { text: string; rgba: RGBA }>();

function parseParam(param: Param, text: string): RGBA {
  let last = lastParsed.get(param);
  if (last?.text !== text) {
    last = { text, rgba: parseColor(`param "${param.name}"`, text) };
    lastParsed.set(param, last);
  }
  return last.rgba;
}

function paramChannels(subject: string, source: Param<ColorValue>): Argument[] {
  const rgba = parseColor(`${subject} (param "${source.name}")`, source.value);
  return rgba.map((_, offset) => ({ kind: 'link', source, offset, stride: 0, range: {}, parse: parseParam }));
}

/** A colour that the caller's later changes don't reach. */
export function copyColor(color: Color): Color {
  return Array.isArray(color) ? (Object.freeze([...color]) as Color) : color;
}

/** Whether two colours were given alike, and so are always the same. */
export function sameColor(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && Array.isArray(b) && a.every((channel, at) => channel === b[at]));
}

/** Paint shows on white paper if it darkens a channel by more than this, from 0 to 1. So `#eee` is still white. */
export const FAINTEST_INK = 0.1;

/** As in `#ff8000`, without the alpha. Every program reads that. */
export function toHex(color: RGBA): string {
  const bytes = color.slice(0, 3).map((share) => Math.round(255 * share));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
