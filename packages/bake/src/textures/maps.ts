import { checkNumber } from '@isofield/field/internal/checks';
import { BEVEL_PROFILES } from '@isofield/field/internal/options';
import { bevelNormal, maskSoft, paintNormal, type Vec3, type Vec4 } from '@isofield/field/math';
import type { Drawing } from '@isofield/scene';
import { type BakeOptions, checkChoice, checkTextureNames, type Frame, frameOf } from './frame.ts';
import { type BitDepth, encode, type Texture } from './texture.ts';
import { coverageOf, trueDistances } from './trace.ts';

/** What {@link bakeMask} takes. */
export interface BakeMaskOptions<Bits extends BitDepth = BitDepth> extends BakeOptions<Bits> {
  /** The width of the fade across the edge, in texels. Default 0, which is only antialiased. */
  readonly softness?: number;
}

/** What {@link bakeNormals} takes. */
export interface BakeNormalsOptions<Bits extends BitDepth = BitDepth> extends BakeOptions<Bits> {
  /** From the edge to the flat top, in texels. Default 8. */
  readonly bevel?: number;
  /** The shape of the slope. Default `'round'`. */
  readonly profile?: 'round' | 'straight' | 'smooth';
  /** The bevel's height over its width. Below 0 it sinks. Default 0.5. */
  readonly steepness?: number;
  /** Which way more green leans: `'up'`, the default, as in OpenGL, or `'down'` as in DirectX. */
  readonly green?: 'up' | 'down';
}

const LENGTH = { min: 0, max: 4096 };

function toTexture<Bits extends BitDepth>(frame: Frame<Bits>, values: Float32Array): Texture<Bits> {
  const { width, height, depth, bounds } = frame;
  return {
    data: encode(values, depth),
    width,
    height,
    channels: values.length / (width * height),
    depth,
    bounds,
  };
}

/** Bakes a field, or a scene's footprint, into one channel that is 1 inside and 0 outside. */
export function bakeMask<Bits extends BitDepth = 8>(
  drawing: Drawing,
  options: BakeMaskOptions<Bits> = {},
): Texture<NoInfer<Bits>> {
  checkTextureNames('bakeMask', options, 'softness');
  const softness = checkNumber('bakeMask: softness', LENGTH, options.softness ?? 0);
  const reach = softness / 2 + 1;
  const frame = frameOf('bakeMask', drawing, options, reach);
  // A smooth fade is half again as steep as a straight one, so a narrower one would alias.
  if (softness <= 1.5) return toTexture(frame, coverageOf(frame));
  return toTexture(
    frame,
    trueDistances(frame, reach).map((value) => maskSoft(value, softness)),
  );
}

/** Bakes the normal map of a bevel that rises from the edge of a field. Alpha is the shape's mask. */
export function bakeNormals<Bits extends BitDepth = 8>(
  drawing: Drawing,
  options: BakeNormalsOptions<Bits> = {},
): Texture<NoInfer<Bits>> {
  checkTextureNames('bakeNormals', options, 'bevel', 'profile', 'steepness', 'green');
  const bevel = checkNumber('bakeNormals: bevel', LENGTH, options.bevel ?? 8);
  const profile = BEVEL_PROFILES.indexOf(
    checkChoice('bakeNormals: profile', BEVEL_PROFILES, options.profile ?? 'round'),
  );
  const steepness = checkNumber('bakeNormals: steepness', { min: -100, max: 100 }, options.steepness ?? 0.5);
  const up = checkChoice('bakeNormals: green', ['up', 'down'], options.green ?? 'up') === 'up' ? 1 : -1;
  const frame = frameOf('bakeNormals', drawing, options, 2);
  const { width, height } = frame;
  const distances = trueDistances(frame, bevel + 2);
  const coverage = coverageOf(frame);
  const values = new Float32Array(4 * distances.length);
  const normal: Vec3 = [0, 0, 0];
  const color: Vec4 = [0, 0, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      // The slope goes on for a texel outside, so that filtering at the edge mixes in no flat normal.
      const rise = distances[at] < 1.5 ? steepness : 0;
      const slopeX = slopeAt(distances, at, 1, x, width);
      const slopeY = slopeAt(distances, at, width, y, height);
      bevelNormal(distances[at], slopeX, up * slopeY, 1, bevel, profile, rise, normal);
      paintNormal(normal[0], normal[1], normal[2], color);
      color[3] = coverage[at];
      values.set(color, 4 * at);
    }
  }
  return toTexture(frame, values);
}

/** From the texels on both sides, which antialiases a crease, or from one side at a border. */
function slopeAt(distances: Float32Array, at: number, stride: number, index: number, count: number): number {
  const before = index > 0 ? 1 : 0;
  const after = index < count - 1 ? 1 : 0;
  return (distances[at + after * stride] - distances[at - before * stride]) / (before + after);
}
