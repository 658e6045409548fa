import { glsl } from '@isofield/compiler/internal/shaders';
import { capitalize } from '@isofield/shader/internal';
import { namer } from '../names.ts';
import type { Host, Named, Printed } from './target.ts';
import {
  callEntry,
  declareArrays,
  describe,
  heading,
  joinParagraphs,
  nameAll,
  OUTPUTS,
  typeOf,
} from './text.ts';
import { samplerInGlsl } from './textures.ts';

/** Without this, a hash's integers may have only 16 bits. */
export const PRECISION = ['precision highp float;', 'precision highp int;'];

/** `uBlend` for "blend". */
export const uniformNamer = () => namer((stem) => `u${capitalize(stem)}`, glsl.isFreeGlobal, ['uOutput']);

export function declareUniforms(uniforms: readonly Named[]): string[] {
  return [
    ...uniforms.map((input) => `uniform ${typeOf(glsl, input)} ${input.name}; // ${describe(input)}`),
    `uniform float uOutput; // ${OUTPUTS}.`,
  ];
}

/** OpenGL's v runs up. */
export const callWithUv = (scene: Printed, uniforms: readonly Named[]): string =>
  callEntry(scene, 'vec2(vUv.x, 1.0 - vUv.y)', 'uOutput', uniforms);

export const glslHost: Host = {
  dialect: glsl,
  write(scene) {
    const name = uniformNamer();
    const [uniforms, arrays] = [nameAll(scene.inputs, name), scene.nameArrays(name)];
    const textures = scene.nameTextures(name);
    const text = joinParagraphs(
      [
        '#version 300 es',
        ...heading(scene, 'Uniforms start at 0, so set each one. The colour is sRGB with straight alpha.'),
        ...PRECISION,
      ],
      [...declareUniforms(uniforms), ...declareArrays(glsl, arrays)],
      ['in vec2 vUv; // (0, 0) at the bottom left.', 'out vec4 fragColor;'],
      ...textures.map((texture) => samplerInGlsl(texture, 'first')),
      scene.code(),
      ['void main() {', `  fragColor = ${callWithUv(scene, uniforms)};`, '}'],
    );
    return { files: { [`${scene.name}.frag`]: text }, uniforms, arrays, textures };
  },
};
