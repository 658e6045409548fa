import { godot, spellFloat } from '@isofield/compiler/internal/shaders';
import { namer } from '../names.ts';
import type { Host, Named } from './target.ts';
import {
  callEntry,
  declareArrays,
  defaultOf,
  describe,
  heading,
  joinParagraphs,
  nameWithClock,
  OUTPUTS,
  rangeOf,
  typeOf,
} from './text.ts';
import { describeTexture, readInGlsl, unhidden } from './textures.ts';

const toSnakeCase = (stem: string) => stem.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function declare(input: Named): string {
  const range = rangeOf(input)?.map(spellFloat).join(', ');
  const hint = input.kind === 'color' ? ' : source_color' : range ? ` : hint_range(${range})` : '';
  return `uniform ${typeOf(godot, input)} ${input.name}${hint} = ${defaultOf(godot, input)}; // ${describe(input)}`;
}

export const godotHost: Host = {
  dialect: godot,
  write(scene) {
    const isFree = (name: string) => godot.isFreeGlobal(name) && !scene.declares(name);
    const name = namer(toSnakeCase, isFree, ['output']);
    const { all, uniforms } = nameWithClock(scene.inputs, name, 'TIME');
    const arrays = scene.nameArrays(name);
    const textures = scene.nameTextures((stem) => name(unhidden(stem)));
    const text = joinParagraphs(
      [
        ...heading(scene, 'For a ShaderMaterial on a ColorRect, a Sprite2D or another canvas item.'),
        'shader_type canvas_item;',
      ],
      [
        ...uniforms.map(declare),
        ...declareArrays(godot, arrays),
        ...textures.map(
          (texture) =>
            `uniform sampler2D ${texture.name} : hint_default_transparent, filter_linear_mipmap; // ${describeTexture(texture)}`,
        ),
        `uniform int output : hint_range(0, 2) = 0; // ${OUTPUTS}.`,
      ],
      ...textures.map((texture) => readInGlsl(texture, 'first')),
      scene.code(),
      ['void fragment() {', `  COLOR = ${callEntry(scene, 'UV', 'float(output)', all)};`, '}'],
    );
    return { files: { [`${scene.name}.gdshader`]: text }, uniforms, arrays, textures };
  },
};
