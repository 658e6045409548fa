// How each language reads a texture slot: a function for a level's size, and one for a texel.
import { toLabel } from '@isofield/shader/internal';
import type { NamedTexture } from './target.ts';

/** Whether an engine keeps the top row of an image at v = 0, or at v = 1. */
export type TopRow = 'first' | 'last';

const vOf = (topRow: TopRow) => (topRow === 'first' ? 'v' : '1.0 - v');

/** HLSL can ask for a level's size only along with the count of levels, which OpenGL ES can't give. */
const atLevel = (size: string) => `max(floor(${size} / exp2(level)), 1.0)`;

export function describeTexture({ param, image }: NamedTexture): string {
  const what = param === undefined ? `An image of ${image.width} × ${image.height}` : `"${toLabel(param)}"`;
  return `${what}: straight alpha, with mipmaps.`;
}

/** In GLSL or Godot's language. At a texel's middle, any filter and wrap give that texel. */
export const readInGlsl = ({ name, sizeFunction, texelFunction }: NamedTexture, topRow: TopRow): string[] => [
  `vec2 ${sizeFunction}(float level) {`,
  `  return vec2(textureSize(${name}, int(level)));`,
  '}',
  '',
  `vec4 ${texelFunction}(float u, float v, float level) {`,
  `  return textureLod(${name}, vec2(u, ${vOf(topRow)}), level);`,
  '}',
];

/** Declares and reads a sampler of GLSL. */
export const samplerInGlsl = (texture: NamedTexture, topRow: TopRow): string[] => [
  `uniform sampler2D ${texture.name}; // ${describeTexture(texture)} Leave its sRGB undecoded.`,
  '',
  ...readInGlsl(texture, topRow),
];

/** It needs no sampler. A texture that lacks a level gives its smallest. */
export const readInWgsl = ({ name, sizeFunction, texelFunction }: NamedTexture): string[] => [
  `fn ${sizeFunction}(level: f32) -> vec2f {`,
  `  return vec2f(textureDimensions(${name}, u32(level)));`,
  '}',
  '',
  `fn ${texelFunction}(u: f32, v: f32, level: f32) -> vec4f {`,
  `  let held = min(level, f32(textureNumLevels(${name}) - 1u));`,
  `  return textureLoad(${name}, vec2u(vec2f(u, v) * ${sizeFunction}(held)), u32(held));`,
  '}',
];

/** A stem that no name within those functions hides. */
export const unhidden = (stem: string): string =>
  ['u', 'v', 'level', 'held'].includes(stem) ? `${stem}Param` : stem;

/** Like `readInGlsl`. `encode` names a function for the texel to go through. */
export function readInHlsl(
  { name, sizeFunction, texelFunction }: NamedTexture,
  sampler: string,
  encode = '',
): string[] {
  const texel = `${name}.SampleLevel(${sampler}, float2(u, v), level)`;
  return [
    `float2 ${sizeFunction}(float level) {`,
    '  uint width, height;',
    `  ${name}.GetDimensions(width, height);`,
    `  return ${atLevel('float2(width, height)')};`,
    '}',
    '',
    `float4 ${texelFunction}(float u, float v, float level) {`,
    `  return ${encode ? `${encode}(${texel})` : texel};`,
    '}',
  ];
}

/** Unity gives a texture's size beside it, and keeps the top row last. */
export const textureInUnity = (texture: NamedTexture, encode: string): string[] => {
  const { name, sizeFunction, texelFunction } = texture;
  return [
    `Texture2D ${name}; // ${describeTexture(texture)}`,
    `SamplerState sampler${name};`,
    `float4 ${name}_TexelSize;`,
    '',
    `float2 ${sizeFunction}(float level) {`,
    `  return ${atLevel(`${name}_TexelSize.zw`)};`,
    '}',
    '',
    `float4 ${texelFunction}(float u, float v, float level) {`,
    `  float4 texel = ${name}.SampleLevel(sampler${name}, float2(u, ${vOf('last')}), level);`,
    '#ifndef UNITY_COLORSPACE_GAMMA',
    `  texel = ${encode}(texel);`,
    '#endif',
    '  return texel;',
    '}',
  ];
};
