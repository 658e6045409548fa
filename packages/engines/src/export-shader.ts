import { withCallees } from '@isofield/compiler/internal/passes';
import { type External, ShaderPrinter } from '@isofield/compiler/internal/shaders';
import type { Bounds, Params } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import type { Drawing, RGBAImage } from '@isofield/scene';
import { checkBounds, checkSceneParams, type SceneNode, toScene } from '@isofield/scene/internal/drawings';
import { checkCost, ENTRY, toStem, writeScene } from '@isofield/shader/internal';
import { frame } from './framing.ts';
import { glslHost } from './targets/glsl.ts';
import { godotHost } from './targets/godot.ts';
import { hlslHost } from './targets/hlsl.ts';
import { shadertoyHost } from './targets/shadertoy.ts';
import type { Host } from './targets/target.ts';
import { threeHost } from './targets/three.ts';
import { unityHost } from './targets/unity.ts';
import { unrealHost } from './targets/unreal.ts';
import { wgslHost } from './targets/wgsl.ts';
import { checkTarget, type ShaderTarget } from './targets.ts';

/** What {@link exportShader} takes. */
export interface ExportShaderOptions {
  /** The language or engine to write for. */
  readonly target: ShaderTarget;
  /** Names the files and what they declare. Any text will do: it is put in camel case. Default `'scene'`. */
  readonly name?: string;
  /** The part of the plane that fills the UVs. Default: a square around the scene at its defaults, over ten seconds. */
  readonly bounds?: Bounds;
  /** Parameters to build into the shader at these values. They get no uniform. */
  readonly fixed?: Params;
}

/** A parameter as the engine has it. */
export interface ShaderUniform {
  /** The parameter's own name. */
  readonly param: string;
  /** The name of its uniform, property or pin. */
  readonly name: string;
  /** Whether it is a float, a vector of two or a colour. */
  readonly kind: 'number' | 'point' | 'color';
  /** Its default: one, two or four numbers. A colour is sRGB with straight alpha. */
  readonly value: readonly number[];
  /** The low end of the parameter's range, or `-Infinity`. */
  readonly min: number;
  /** The high end of the parameter's range, or `Infinity`. */
  readonly max: number;
}

/** A packed parameter as the engine has it: an array of as many rows as its default. */
export interface ShaderArray {
  /** The parameter's own name. */
  readonly param: string;
  /** The name of its uniform array or buffer. */
  readonly name: string;
  /** How many floats are in a row: 1, 2 or 4. */
  readonly width: number;
  /** Its default, with the rows end to end. */
  readonly value: Float32Array;
}

/** A texture slot. Bind an image with straight alpha to it, and give that mipmaps if it may be shrunk. */
export interface ShaderTexture {
  /** The texture's own name. An image fill's own pixels have none. */
  readonly param: string | undefined;
  /** The name of its uniform, property or pin. */
  readonly name: string;
  /** The fill's pixels, or the texture's default, which is one clear pixel if it was given none. */
  readonly image: RGBAImage;
}

/** A scene as a shader. */
export interface ExportedShader {
  /** Texts by their files' names. The main one is first. */
  readonly files: Record<string, string>;
  /** Where the target has a buffer, in its order. `time` is among them unless the shader reads the engine's clock. */
  readonly uniforms: readonly ShaderUniform[];
  /** The packed parameters, of instances or of points. */
  readonly arrays: readonly ShaderArray[];
  /** The textures to bind, in the order of their slots. A fill's own pixels, up to 64 × 64, are in the code instead. */
  readonly textures: readonly ShaderTexture[];
  /** The part of the plane that fills the UVs. */
  readonly bounds: Bounds;
}

const HOSTS: Record<ShaderTarget, Host> = {
  wgsl: wgslHost,
  glsl: glslHost,
  shadertoy: shadertoyHost,
  three: threeHost,
  hlsl: hlslHost,
  unity: unityHost,
  unreal: unrealHost,
  godot: godotHost,
};

const packedDefaults = ({ params }: SceneNode): Params =>
  Object.fromEntries(
    [...params].flatMap(([name, { value }]) => (value instanceof Float32Array ? [[name, value]] : [])),
  );

/**
 * Writes a drawing, with its paint and its animation, as a shader for another engine. It holds only what it uses.
 * Throws for a drawing that no shader can hold, and says why.
 *
 * @example const { files } = exportShader(badge, { target: 'unity', name: 'badge' });
 */
export function exportShader(drawing: Drawing, options: ExportShaderOptions): ExportedShader {
  const scene = toScene(drawing);
  const host = HOSTS[checkTarget('exportShader', options, ['name', 'bounds', 'fixed'])];
  const { name: given = 'scene', fixed: values = {} } = options;
  if (typeof given !== 'string') reject('exportShader: name', 'a string', given);
  checkSceneParams(scene, values);
  const fixed = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  if (options.bounds !== undefined) checkBounds('exportShader: bounds', options.bounds);
  checkCost(scene, fixed);

  const bounds = options.bounds ?? frame(scene, fixed);
  const shader = writeScene(
    scene,
    bounds,
    host.buildsInArrays ? { ...packedDefaults(scene), ...fixed } : fixed,
  );

  const name = toStem(given, 'scene');
  const kernels = withCallees(shader.kernels, [ENTRY, 'toLinear', 'toSrgb']);
  const externals = new Map<string, External>();
  const prefix = host.isIncluded ? `${name}_` : '';
  const { slots } = shader.images;
  const readers = slots.flatMap(({ sizeFunction, texelFunction }) => [sizeFunction, texelFunction]);
  for (const reader of readers) externals.set(reader, { text: prefix + reader });
  const printer = new ShaderPrinter(host.dialect, kernels, {
    tables: shader.tables,
    externals,
    prefix,
  });
  const {
    files,
    uniforms,
    arrays = [],
    textures,
  } = host.write({
    name,
    bounds,
    inputs: shader.inputsOf(ENTRY),
    nameArrays: (nameOf) =>
      [...shader.arrays].map(([key, array]) => {
        const named = { ...array, name: nameOf(array.stem) };
        externals.set(key, { text: named.name, isArray: true });
        return named;
      }),
    nameTextures: (nameOf) =>
      slots.map((slot, index) => ({
        ...slot,
        name: nameOf(slot.stem, index),
        sizeFunction: prefix + slot.sizeFunction,
        texelFunction: prefix + slot.texelFunction,
      })),
    code: (...more) => printer.link([ENTRY, ...more]),
    nameOf: (kernel) => printer.declaration(kernel).name,
    declares: (declared) => printer.declares(declared) || readers.includes(declared),
  });
  return {
    files,
    bounds,
    uniforms: uniforms.map(({ param, name, kind, value }) => ({
      param: param.name,
      name,
      kind,
      value: [...value],
      min: param.min,
      max: param.max,
    })),
    arrays: arrays.map(({ param, name, width }) => ({
      param: param.name,
      name,
      width,
      value: param.value.slice(),
    })),
    textures: textures.map(({ param, name, image }) => ({
      param,
      name,
      image: { ...image, data: new Uint8ClampedArray(image.data) },
    })),
  };
}
