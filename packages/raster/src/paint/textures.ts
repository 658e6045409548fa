// Filters images, lane by lane, since a batch can't look anything up.
import { clamp, imageAxis, imageFootprint, imageTap, imageTexels } from '@isofield/field/internal/geometry';
import { type FillImage, levelOf, type Mipmaps, topLevel } from '@isofield/scene/internal/textures';
import { PLANE } from '../machine/memory.ts';
import type { Walker } from '../walk/walker.ts';

// Kernels write their results into these.
const across: [number, number, number] = [0.5, 0.5, 0.5];
const down: [number, number, number] = [0.5, 0.5, 0.5];
const alongU: [number, number] = [0.5, 0.5];
const alongV: [number, number] = [0.5, 0.5];
const tap: [number, number] = [0.5, 0.5];
const footprint: [number, number, number, number] = [0.5, 0.5, 0.5, 0.5];
const color = /* @__PURE__ */ new Float64Array(4);

/** Adds the four texels that `across` and `down` name. */
function addTexels(sum: Float64Array, weight: number, { data, width }: FillImage): void {
  for (let corner = 0; corner < 4; corner++) {
    const right = corner & 1;
    const lower = corner >> 1;
    const at = 4 * ((down[lower] | 0) * width + (across[right] | 0));
    const share = (right ? across[2] : 1 - across[2]) * (lower ? down[2] : 1 - down[2]);
    const alpha = weight * share * data[at + 3] * (1 / (255 * 255));
    sum[0] += alpha * data[at];
    sum[1] += alpha * data[at + 1];
    sum[2] += alpha * data[at + 2];
    sum[3] += alpha * 255;
  }
}

/** Adds `weight` times the premultiplied colour at a UV and a level. The blends are those of `imageTexels`. */
export function addTextureColor(
  sum: Float64Array,
  weight: number,
  mipmaps: Mipmaps,
  u: number,
  v: number,
  level: number,
  repeats: boolean,
  blendU = 1,
  blendV = 1,
): void {
  const held = clamp(level, 0, topLevel(mipmaps[0].width, mipmaps[0].height));
  for (let near = Math.floor(held); near < held + 1; near++) {
    const texels = levelOf(mipmaps, near);
    imageTexels(u, texels.width, blendU, repeats, across);
    imageTexels(v, texels.height, blendV, repeats, down);
    addTexels(sum, weight * (1 - Math.abs(held - near)), texels);
  }
}

export function paintImage(walker: Walker, count: number, out: number, operands: readonly number[]): void {
  const { floats } = walker.machine;
  const [position, texture, givenX, givenY, hasSize, isNearest, repeats, ...pixel] = operands;
  const mipmaps = walker.program.textures.get(texture) as Mipmaps;
  const { width, height } = mipmaps[0];
  const [sizeX, sizeY] = hasSize ? [givenX, givenY] : [width, height];
  // A pixel spans as much of the image wherever it is, and UVs follow the position in proportion.
  imageAxis(0, sizeX, pixel[0], pixel[2], alongU);
  imageAxis(0, sizeY, pixel[1], pixel[3], alongV);
  imageFootprint(alongU[1], alongV[1], width, height, footprint);
  const [level, taps, stepU, stepV] = footprint;
  const [blendU, blendV] = isNearest ? [alongU[1], alongV[1]] : [1, 1];
  for (let lane = 0; lane < count; lane++) {
    imageAxis(floats[position + lane], sizeX, pixel[0], pixel[2], alongU);
    imageAxis(floats[position + PLANE + lane], sizeY, pixel[1], pixel[3], alongV);
    color[0] = color[1] = color[2] = color[3] = 0;
    for (let index = 0; index < taps; index++) {
      imageTap(index, taps, tap);
      const u = alongU[0] + tap[0] * stepU;
      const v = alongV[0] + tap[0] * stepV;
      addTextureColor(color, tap[1], mipmaps, u, v, level, repeats !== 0, blendU, blendV);
    }
    for (let channel = 0; channel < 4; channel++) floats[out + channel * PLANE + lane] = color[channel];
  }
}
