import { wgsl } from '@isofield/compiler/internal/shaders';
import { namer } from '../names.ts';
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
  typeOf,
} from './text.ts';
import { describeTexture, readInWgsl, unhidden } from './textures.ts';

/** Each is a storage buffer, of which a stage may have this many by default. */
const MOST_ARRAYS = 8;

const VERTEX = `struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

// One triangle that covers the target.
@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Varyings {
  let uv = 2.0 * vec2f(f32(index & 1u), f32(index >> 1u));
  return Varyings(vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}`;

export const wgslHost: Host = {
  dialect: wgsl,
  write(scene) {
    const inputs = nameAll(
      scene.inputs,
      namer((stem) => stem, wgsl.isFreeLocal, ['output']),
    );
    const uniforms = inBufferOrder(inputs);
    const isFree = (name: string) => wgsl.isFreeGlobal(name) && !scene.declares(name);
    const name = namer((stem) => stem, isFree, ['params', 'uv', 'vertexMain', 'fragmentMain']);
    const arrays = scene.nameArrays(name);
    const textures = scene.nameTextures((stem) => name(unhidden(stem)));
    if (arrays.length > MOST_ARRAYS)
      throw new RangeError(
        `exportShader: ${arrays.length} packed arrays are past WebGPU's limit of ${MOST_ARRAYS}. Fix some`,
      );
    const text = joinParagraphs(
      heading(scene, 'Draw three vertices. The colour is sRGB with straight alpha.'),
      [
        ...comment('The members have no gaps between them.'),
        'struct Params {',
        ...indent(uniforms.map((input) => `${input.name}: ${typeOf(wgsl, input)}, // ${describe(input)}`)),
        `  output: f32, // ${OUTPUTS}.`,
        '}',
        '@group(0) @binding(0) var<uniform> params: Params;',
        ...arrays.map(
          (array, at) =>
            `@group(0) @binding(${at + 1}) var<storage, read> ${array.name}: array<${wgsl.type(array.width === 1 ? 'float' : array.width)}>; // ${describeArray(array)}`,
        ),
        ...textures.map(
          (texture, at) =>
            `@group(0) @binding(${arrays.length + at + 1}) var ${texture.name}: texture_2d<f32>; // ${describeTexture(texture)} Leave its sRGB undecoded.`,
        ),
      ],
      ...textures.map((texture) => readInWgsl(texture)),
      scene.code(),
      VERTEX,
      [
        '@fragment',
        'fn fragmentMain(@location(0) uv: vec2f) -> @location(0) vec4f {',
        `  return ${callEntry(scene, 'uv', 'params.output', inputs, 'params.')};`,
        '}',
      ],
    );
    return { files: { [`${scene.name}.wgsl`]: text }, uniforms, arrays, textures };
  },
};
