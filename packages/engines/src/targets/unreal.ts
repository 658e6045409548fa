import { hlsl } from '@isofield/compiler/internal/shaders';
import { graphInclude, pinNamer, pinsOf } from './graph.ts';
import { passTextures } from './passing.ts';
import type { Host, NamedTexture } from './target.ts';
import { describe, heading, joinParagraphs } from './text.ts';
import { describeTexture, readInHlsl } from './textures.ts';

/** One Custom node of a material. */
export interface CustomNode {
  readonly title: string;
  readonly help: string;
  readonly code: string;
  /** How many floats it returns. */
  readonly width: number;
  /** One with no width is a texture. */
  readonly inputs: readonly { name: string; width?: number; help?: string }[];
  /** Each is one float. */
  readonly additionalOutputs?: readonly string[];
}

/** What to type into a Custom node's details, as Markdown. */
export function describeNode(
  include: string,
  { title, help, code, width, inputs, additionalOutputs }: CustomNode,
): string {
  return joinParagraphs(
    `## ${title}`,
    help,
    ['```hlsl', code, '```'],
    [
      `- Include File Paths: \`/Project/${include}\``,
      `- Output Type: CMOT Float ${width}`,
      ...inputs.map(
        (input) =>
          `- Input \`${input.name}\`: ${input.width ? `Float ${input.width}` : 'Texture Object'}${input.help ? `. ${input.help}` : ''}`,
      ),
      ...(additionalOutputs ?? []).map((name) => `- Additional Output \`${name}\`: CMOT Float 1`),
    ],
  );
}

export const unrealHost: Host = {
  dialect: hlsl,
  isIncluded: true,
  write(scene) {
    const [include, guide] = [`${scene.name}.ush`, `${scene.name}-node.md`];
    const functionName = `${scene.name}_material`;
    const packed = scene.nameArrays((stem) => stem).map(({ param }) => JSON.stringify(param.name));
    if (packed.length > 0)
      throw new Error(
        `exportShader: a Custom node of Unreal has no pin for a packed array. Fix ${packed.join(', ')}`,
      );
    const name = pinNamer();
    const [pins, textures] = [pinsOf(scene, name), scene.nameTextures(name)];
    // Unreal gives each texture's sampler beside it.
    const given = [
      ...textures.flatMap((pin) => [pin.name, `${pin.name}Sampler`]),
      'UV',
      ...pins.map((pin) => pin.name),
    ];
    // Under names that nothing else in the code has.
    const passed = textures.map((texture, at) => ({ ...texture, name: `${scene.name}_${at}` }));
    const readTexture = (texture: NamedTexture, encode: string) =>
      readInHlsl(texture, `${texture.name}Sampler`, encode);
    const node = describeNode(include, {
      title: scene.name,
      help: `A Custom node that returns the scene's colour, linear and with straight alpha. Put ${include} in the folder that /Project stands for.`,
      code: `float4 Color;\n${functionName}(${given.join(', ')}, Color, Mask, Distance);\nreturn Color;`,
      width: 4,
      inputs: [
        { name: 'UV', width: 2, help: 'From a TextureCoordinate node.' },
        ...pins.map((pin) => ({ name: pin.name, width: pin.value.length, help: describe(pin) })),
        ...textures.map((texture) => ({ name: texture.name, help: describeTexture(texture) })),
      ],
      additionalOutputs: ['Mask', 'Distance'],
    });
    const code = joinParagraphs(
      heading(scene, `${guide} has the body and the pins of its Custom node.`),
      passTextures(
        graphInclude(scene, pins, { functionName, uv: 'UV', textures: passed, readTexture }),
        passed,
      ),
    );
    return { files: { [include]: code, [guide]: node }, uniforms: pins, textures };
  },
};
