import { glsl, spellFloat } from '@isofield/compiler/internal/shaders';
import { uniformNamer } from './glsl.ts';
import type { Host } from './target.ts';
import {
  callEntry,
  comment,
  defaultOf,
  describe,
  heading,
  joinParagraphs,
  nameWithClock,
  OUTPUTS,
  short,
  typeOf,
} from './text.ts';
import { describeTexture, readInGlsl } from './textures.ts';

const CHANNELS = 4;

export const shadertoyHost: Host = {
  dialect: glsl,
  buildsInArrays: true,
  write(scene) {
    const { all, uniforms } = nameWithClock(scene.inputs, uniformNamer(), 'iTime');
    const [minX, minY, maxX, maxY] = scene.bounds;
    const textures = scene.nameTextures((_, index) => `iChannel${index}`);
    if (textures.length > CHANNELS)
      throw new RangeError(
        `exportShader: ${textures.length} textures are past Shadertoy's limit of ${CHANNELS}`,
      );
    const text = joinParagraphs(
      heading(
        scene,
        'Paste it into the Image tab. Shadertoy has no uniforms of your own, so these are constants.',
      ),
      [
        ...uniforms.map(
          (input) =>
            `const ${typeOf(glsl, input)} ${input.name} = ${defaultOf(glsl, input)}; // ${describe(input)}`,
        ),
        `const float uOutput = 0.0; // ${OUTPUTS}.`,
        'const vec3 backdrop = vec3(1.0); // What shows where the scene is clear.',
      ],
      ...textures.map((texture) => [
        ...comment(`${texture.name}, with VFlip on. ${describeTexture(texture)}`),
        ...readInGlsl(texture, 'last'),
      ]),
      scene.code(),
      [
        'void mainImage(out vec4 fragColor, in vec2 fragCoord) {',
        '  // The scene stands in the middle, as large as fits.',
        `  vec2 size = vec2(${[maxX - minX, maxY - minY].map(short).map(spellFloat).join(', ')});`,
        '  size *= min(iResolution.x / size.x, iResolution.y / size.y);',
        '  vec2 uv = 0.5 + vec2(1.0, -1.0) * (fragCoord - 0.5 * iResolution.xy) / size;',
        `  vec4 color = ${callEntry(scene, 'uv', 'uOutput', all)};`,
        '  fragColor = vec4(mix(backdrop, color.rgb, color.a), 1.0);',
        '}',
      ],
    );
    return { files: { [`${scene.name}.glsl`]: text }, uniforms, textures };
  },
};
