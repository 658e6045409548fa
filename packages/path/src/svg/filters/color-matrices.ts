// Colour matrices as the Filter Effects specification gives them: four rows of five, on straight colours.
import type { RGBA } from '@isofield/scene/internal/drawings';
import type { Report } from '../document/report.ts';
import { fade, mask } from '../paint/compositing.ts';
import { shapeDraft } from '../paint/drafts.ts';
import type { Region } from '../paint/regions.ts';
import { type ColorMap, clamped, inLinearLight, inSRGB, recolor } from './colors.ts';
import { harden } from './harden.ts';
import { type Result, tinted, Undrawable } from './results.ts';

export type ColorMatrix = readonly number[];

/** What a step on colours works within. */
export interface Setting {
  /** Whether it works in linear light, and not in sRGB. */
  readonly isLinear: boolean;
  readonly report: Report;
  /** Where it may paint. CSS's functions have no bounds. */
  readonly region?: Region;
  warn(message: string): void;
}

const LUMINANCE = [0.213, 0.715, 0.072];
const HUE_SINE = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];
const SEPIA = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131];

/** From the weight of each colour channel in each other. */
function matrixOf(weight: (row: number, column: number) => number, intercept = 0, alpha = 1): ColorMatrix {
  const rows = [0, 1, 2].flatMap((row) => [weight(row, 0), weight(row, 1), weight(row, 2), 0, intercept]);
  return [...rows, 0, 0, 0, alpha, 0];
}

export const linear = (slope: number, intercept = 0, alpha = 1) =>
  matrixOf((row, column) => (row === column ? slope : 0), intercept, alpha);

export const saturate = (amount: number, sine = 0) =>
  matrixOf(
    (row, column) =>
      (1 - amount) * LUMINANCE[column] + (row === column ? amount : 0) + sine * HUE_SINE[3 * row + column],
  );

export const hueRotate = (angle: number) => saturate(Math.cos(angle), Math.sin(angle));

export const sepia = (amount: number) =>
  matrixOf((row, column) => amount * SEPIA[3 * row + column] + (row === column ? 1 - amount : 0));

export const LUMINANCE_TO_ALPHA: ColorMatrix = [...Array(15).fill(0), ...LUMINANCE, 0, 0];

/** A map on the colours of a filter's own space, as one on sRGB. */
export function inSpace(map: ColorMap, isLinear: boolean): ColorMap {
  return isLinear ? (color) => inSRGB(map(inLinearLight(color))) : (color) => clamped(map(color));
}

export function applyMatrix(input: Result, matrix: ColorMatrix, setting: Setting): Result {
  const { isLinear, report, region } = setting;
  const rows = [0, 5, 10].map((start) => matrix.slice(start, start + 5));
  const map = inSpace(([red, green, blue, alpha]) => {
    const [first, second, third] = rows.map(
      (row) => row[0] * red + row[1] * green + row[2] * blue + row[3] * alpha + row[4],
    );
    return [first, second, third, alpha];
  }, isLinear);
  const isConstant = rows.every((row) => !row.slice(0, 4).some(Boolean));
  const constant: RGBA = map([0, 0, 0, 1]);
  const [red, green, blue, gain, intercept] = matrix.slice(15);
  if (red || green || blue || intercept) {
    const isLuminance = [red, green, blue].every((own, at) => Math.abs(own - LUMINANCE[at]) < 0.002);
    if (!(isLuminance && isConstant && region) || gain || intercept)
      throw new Undrawable('a colour matrix that does more to alpha than scale it');
    const drafts = isLinear ? recolor(input.drafts, inLinearLight, report) : input.drafts;
    return {
      ...input,
      flood: undefined,
      drafts: mask([shapeDraft(region, constant)], { drafts, mode: 'luminance' }),
    };
  }
  if (isConstant) return scaleAlpha(tinted(input, constant), gain, setting);
  const keepsColors = linear(1).every((own, at) => at >= 15 || own === matrix[at]);
  return scaleAlpha(
    { ...input, drafts: keepsColors ? input.drafts : recolor(input.drafts, map, report) },
    gain,
    setting,
  );
}

export function scaleAlpha({ drafts, hasSource, isMoved }: Result, gain: number, { warn }: Setting): Result {
  const stays = () => warn('it does not raise the alpha of what is blurred, masked or an image');
  return { drafts: gain > 1 ? harden(drafts, gain, stays) : fade(drafts, gain), hasSource, isMoved };
}
