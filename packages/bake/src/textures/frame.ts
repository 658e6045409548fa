import { type Bounds, bounds as boundsOf, type Field, type Params } from '@isofield/field';
import { checkNames, checkNumber, reject } from '@isofield/field/internal/checks';
import { isEmpty } from '@isofield/field/internal/geometry';
import { type Drawing, footprint } from '@isofield/scene';
import {
  checkBounds,
  checkSceneParams,
  MAX_SIDE,
  paramsOf,
  toScene,
} from '@isofield/scene/internal/drawings';
import type { BitDepth } from './texture.ts';

/** What every function that bakes one texture takes. */
export interface BakeOptions<Bits extends BitDepth = BitDepth> {
  /** In texels. Left out, it follows from the height. With neither, the longer side has 256. */
  readonly width?: number;
  /** In texels. Left out, it follows from the width. */
  readonly height?: number;
  /** What the texture covers, widened if texels would not be square. Default: the shape, and a margin for the range. */
  readonly bounds?: Bounds;
  /** Bits in each number: 8, 16, or 32 for floats. Default 8. */
  readonly depth?: Bits;
  /** Values by name. A parameter that is left out takes its default. */
  readonly params?: Params;
}

/** A field, and where a texture's texels lie on it. */
export interface Frame<Bits extends BitDepth = BitDepth> {
  /** Names the caller in errors. */
  readonly owner: string;
  readonly field: Field;
  readonly params: Params | undefined;
  readonly width: number;
  readonly height: number;
  readonly depth: Bits;
  readonly bounds: Bounds;
  /** The side of a texel, in the field's units. */
  readonly texel: number;
}

const DEFAULT_SIDE = 256;

/** The most texels in one texture. */
const MAX_TEXELS = 4096 * 4096;

/** Throws at an option that is neither a {@link BakeOptions} nor one of `others`. */
export function checkTextureNames(owner: string, options: object, ...others: string[]): void {
  checkNames(owner, options, ['width', 'height', 'bounds', ...others, 'depth', 'params']);
}

export function checkChoice<Choice>(subject: string, choices: readonly Choice[], value: Choice): Choice {
  if (choices.includes(value)) return value;
  const names = choices.map((choice) => JSON.stringify(choice));
  return reject(subject, `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`, value);
}

/** A drawing's footprint, and those of the parameters that it has. */
function fieldOf(drawing: Drawing, params: Params = {}): Pick<Frame, 'field' | 'params'> {
  const field = footprint(drawing);
  checkSceneParams(toScene(drawing), params);
  return { field, params: paramsOf(field, params) };
}

/** Lays a texture over a drawing. Without bounds, it leaves `margin` texels around the shape. */
export function frameOf<Bits extends BitDepth>(
  owner: string,
  drawing: Drawing,
  options: BakeOptions<Bits>,
  margin: number,
): Frame<Bits> {
  const { field, params } = fieldOf(drawing, options.params);
  const depth = checkChoice(`${owner}: depth`, [8, 16, 32], options.depth ?? 8) as Bits;
  const box = options.bounds ?? extentOf(owner, boundsOf(field, { params }));
  checkBounds(`${owner}: bounds`, box);
  const spans = [box[2] - box[0], box[3] - box[1]];
  const padding = options.bounds ? 0 : 2 * margin;

  const given = (['width', 'height'] as const).map((side) => {
    const texels = options[side];
    if (texels === undefined) return undefined;
    return checkNumber(`${owner}: ${side}`, { min: 2, max: MAX_SIDE, integer: true }, texels);
  });
  const limits = given.some(Boolean) ? given : [DEFAULT_SIDE, DEFAULT_SIDE];
  const tooFew = limits.find((texels) => texels && texels <= padding);
  if (tooFew) {
    throw new RangeError(
      `${owner}: a side of ${tooFew} texels leaves no room inside margins of ${margin}. Make it larger, or the range smaller`,
    );
  }
  const texel = Math.max(...spans.map((span, axis) => span / ((limits[axis] ?? Infinity) - padding)));
  const [width, height] = spans.map(
    (span, axis) => given[axis] ?? Math.max(Math.ceil(span / texel + padding - 1e-6), 2),
  );
  if (width * height > MAX_TEXELS || Math.max(width, height) > MAX_SIDE) {
    throw new RangeError(
      `${owner}: ${width} × ${height} is past the limit of ${MAX_TEXELS} texels, or of ${MAX_SIDE} a side`,
    );
  }
  // Bounds that fit but for rounding stay as they were given.
  const [growX, growY] = [width, height].map((texels, axis) =>
    texels * texel > spans[axis] * (1 + 1e-9) ? (texels * texel - spans[axis]) / 2 : 0,
  );
  const bounds: Bounds = [box[0] - growX, box[1] - growY, box[2] + growX, box[3] + growY];
  return { owner, field, params, width, height, depth, bounds, texel };
}

/** A shape's box, with some width and height even if the shape is a level or upright line. */
function extentOf(owner: string, box: Bounds): Bounds {
  const least = 1e-6 * Math.max(box[2] - box[0], box[3] - box[1]);
  if (isEmpty(box) || least === 0) throw new RangeError(`${owner}: the shape is empty, so give bounds`);
  if (!box.every(Number.isFinite)) throw new RangeError(`${owner}: the field has no end, so give bounds`);
  return [box[0], box[1], Math.max(box[2], box[0] + least), Math.max(box[3], box[1] + least)];
}
