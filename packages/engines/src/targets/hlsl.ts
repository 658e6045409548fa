import { hlsl } from '@isofield/compiler/internal/shaders';
import { uniformNamer } from './glsl.ts';
import type { Host } from './target.ts';
import {
  callEntry,
  comment,
  describe,
  describeArray,
  heading,
  inBufferOrder,
  indent,
  joinParagraphs,
  nameAll,
  OUTPUTS,
  spellArray,
  typeOf,
} from './text.ts';
import { describeTexture, readInHlsl } from './textures.ts';

export const hlslHost: Host = {
  dialect: hlsl,
  write(scene) {
    const name = uniformNamer();
    const [inputs, arrays] = [nameAll(scene.inputs, name), scene.nameArrays(name)];
    const uniforms = inBufferOrder(inputs);
    const textures = scene.nameTextures(name);
    const text = joinParagraphs(
      heading(
        scene,
        'A pixel shader, with (0, 0) at the top left of its UVs. The colour is sRGB with straight alpha.',
      ),
      [
        ...comment('The members have no gaps between them.'),
        'cbuffer Params : register(b0) {',
        ...indent(uniforms.map((input) => `${typeOf(hlsl, input)} ${input.name}; // ${describe(input)}`)),
        `  float uOutput; // ${OUTPUTS}.`,
        '};',
      ],
      ...arrays.map((array, at) => [
        `cbuffer Array${at + 1} : register(b${at + 1}) {`,
        `  ${spellArray(hlsl, array)}; // ${describeArray(array)} Each takes 16 bytes.`,
        '};',
      ]),
      ...textures.map((texture, at) => [
        `Texture2D ${texture.name} : register(t${at}); // ${describeTexture(texture)} Leave its sRGB undecoded.`,
        `SamplerState sampler_${texture.name} : register(s${at}); // Any that reads mipmaps will do.`,
        '',
        ...readInHlsl(texture, `sampler_${texture.name}`),
      ]),
      scene.code(),
      [
        'float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target {',
        `  return ${callEntry(scene, 'uv', 'uOutput', inputs)};`,
        '}',
      ],
    );
    return { files: { [`${scene.name}.hlsl`]: text }, uniforms, arrays, textures };
  },
};
