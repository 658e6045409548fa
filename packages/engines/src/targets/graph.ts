// The function that a node in an engine's material graph calls.
import { hlsl, spellFloat } from '@isofield/compiler/internal/shaders';
import { Output } from '@isofield/shader/internal';
import { namer } from '../names.ts';
import type { Named, NamedTexture, Printed } from './target.ts';
import { callEntry, guarded, indent, joinParagraphs, nameAll, typeOf } from './text.ts';

export const pinNamer = () => namer((stem) => stem, hlsl.isFreeLocal, ['UV', 'Color', 'Mask', 'Distance']);

export const pinsOf = ({ inputs }: Printed, name = pinNamer()): Named[] => nameAll(inputs, name);

/** How an engine's graphs differ. */
export interface Graph {
  readonly functionName: string;
  /** The UV with v down. */
  readonly uv: string;
  /** A macro that is defined where the engine does not work in linear light. */
  readonly gammaMacro?: string;
  readonly textures: readonly NamedTexture[];
  /** Declares a texture and its functions. The engine decodes sRGB, which `encode` undoes. */
  readTexture(texture: NamedTexture, encode: string): string[];
}

/** An include file that ends with a function of `UV` and the pins, which gives `Color`, `Mask` and `Distance`. */
export function graphInclude(
  scene: Printed,
  pins: readonly Named[],
  { functionName, uv, gammaMacro, textures, readTexture }: Graph,
  declarations: readonly string[] = [],
): string {
  const ifLinear = (lines: string[]) =>
    gammaMacro && lines.length > 0 ? [`#ifndef ${gammaMacro}`, ...indent(lines), '#endif'] : indent(lines);
  const colors = pins.filter(({ kind }) => kind === 'color');
  const output = (number: number) => callEntry(scene, uv, spellFloat(number), pins);
  const parameters = [
    'float2 UV',
    ...pins.map((pin) => `${typeOf(hlsl, pin)} ${pin.name}`),
    'out float4 Color',
    'out float Mask',
    'out float Distance',
  ];
  const text = joinParagraphs(
    declarations,
    textures.flatMap(({ sizeFunction, texelFunction }) => [
      `float2 ${sizeFunction}(float level);`,
      `float4 ${texelFunction}(float u, float v, float level);`,
    ]),
    scene.code('toLinear', ...(colors.length + textures.length > 0 ? ['toSrgb'] : [])),
    ...textures.map((texture) => readTexture(texture, scene.nameOf('toSrgb'))),
    [
      `void ${functionName}(${parameters.join(', ')}) {`,
      ...ifLinear(colors.map(({ name }) => `${name} = ${scene.nameOf('toSrgb')}(${name});`)),
      `  Color = ${output(Output.color)};`,
      `  Mask = ${output(Output.mask)}.x;`,
      `  Distance = ${output(Output.distance)}.x;`,
      ...ifLinear([`Color = ${scene.nameOf('toLinear')}(Color);`]),
      '}',
    ],
  );
  return guarded(`ISOFIELD_SCENE_${scene.name}`, text);
}
