import { checkNumber } from '@isofield/field/internal/checks';
import type { Drawing } from '@isofield/scene';
import { msdfReach } from '../msdf/msdf.ts';
import { type BakeOptions, checkChoice, checkTextureNames, type Frame, frameOf } from './frame.ts';
import { measureLoops, type TextureType } from './measure.ts';
import { type BitDepth, type DistanceTexture, encodeDistances } from './texture.ts';
import { ownValues, traceLoops, trueDistances } from './trace.ts';

/** What {@link bakeMSDF} and {@link bakeMTSDF} take. */
export interface BakeMSDFOptions<Bits extends BitDepth = BitDepth> extends BakeOptions<Bits> {
  /**
   * The whole width, in texels, from the distance stored as 0 to the one stored as 1, as msdfgen's `-pxrange`.
   * Default 8, which reaches 4 texels to each side of the edge.
   */
  readonly range?: number;
}

/** What {@link bakeSDF} takes. */
export interface BakeSDFOptions<Bits extends BitDepth = BitDepth> extends BakeMSDFOptions<Bits> {
  /** `'distance'`, the default, stores the true distance to the edge. `'field'` stores the field's own values. */
  readonly values?: 'distance' | 'field';
}

const DEFAULT_RANGE = 8;

function checkRange(owner: string, range: number): number {
  return checkNumber(`${owner}: range`, { min: 1, max: 4096 }, range);
}

/** The outer texels' centres are at the end of the range, so that nothing shows along a texture's border. */
const marginFor = (range: number) => (range + 1) / 2;

function toTexture<Bits extends BitDepth>(
  { width, height, depth, bounds }: Frame<Bits>,
  values: Float32Array,
  range: number,
): DistanceTexture<NoInfer<Bits>> {
  const data = encodeDistances(values, depth, range);
  return { data, width, height, channels: values.length / (width * height), depth, bounds, range };
}

/**
 * Bakes a field, or a scene's footprint, into one channel. Floats are not cut off at the range.
 *
 * @example grid(bakeSDF(field, { width: 128, range: 16, depth: 16 }))
 */
export function bakeSDF<Bits extends BitDepth = 8>(
  drawing: Drawing,
  options: BakeSDFOptions<Bits> = {},
): DistanceTexture<NoInfer<Bits>> {
  checkTextureNames('bakeSDF', options, 'range', 'values');
  const range = checkRange('bakeSDF', options.range ?? DEFAULT_RANGE);
  const values = checkChoice('bakeSDF: values', ['distance', 'field'], options.values ?? 'distance');
  const frame = frameOf('bakeSDF', drawing, options, marginFor(range));
  const reach = Math.max(range / 2, frame.depth === 32 ? Math.hypot(frame.width, frame.height) : 0);
  return toTexture(frame, values === 'field' ? ownValues(frame) : trueDistances(frame, reach), range);
}

function bakeChannels<Bits extends BitDepth>(
  owner: string,
  type: TextureType,
  drawing: Drawing,
  options: BakeMSDFOptions<Bits>,
): DistanceTexture<NoInfer<Bits>> {
  checkTextureNames(owner, options, 'range');
  const range = checkRange(owner, options.range ?? DEFAULT_RANGE);
  const frame = frameOf(owner, drawing, options, marginFor(range));
  const loops = traceLoops(frame, msdfReach(range));
  return toTexture(frame, measureLoops(type, loops, frame.width, frame.height, range), range);
}

/**
 * Bakes a field, or a scene's footprint, into three channels whose median keeps corners sharp at any size. The method
 * is Viktor Chlumský's.
 */
export function bakeMSDF<Bits extends BitDepth = 8>(
  drawing: Drawing,
  options: BakeMSDFOptions<Bits> = {},
): DistanceTexture<NoInfer<Bits>> {
  return bakeChannels('bakeMSDF', 'msdf', drawing, options);
}

/** Like {@link bakeMSDF}, with the true distance in alpha, for round outlines, glows and shadows. */
export function bakeMTSDF<Bits extends BitDepth = 8>(
  drawing: Drawing,
  options: BakeMSDFOptions<Bits> = {},
): DistanceTexture<NoInfer<Bits>> {
  return bakeChannels('bakeMTSDF', 'mtsdf', drawing, options);
}
