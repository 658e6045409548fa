import type { Dialect } from '@isofield/compiler/internal/shaders';
import type { Bounds } from '@isofield/field';
import type { Input, InputArray, TextureSlot } from '@isofield/shader/internal';

/** Texts by their files' names. */
export type Files = Record<string, string>;

/** A scene as functions in a target's language. */
export interface Printed {
  /** The export's name in camel case. */
  readonly name: string;
  readonly bounds: Bounds;
  /** What the entry function takes after the UV and the output, in order. */
  readonly inputs: readonly Input[];
  /** Names the arrays that the code reads, which the target must declare. It comes before `code`. */
  nameArrays(nameOf: (stem: string) => string): NamedArray[];
  /** Names the texture slots. The target must declare each, and its two functions. */
  nameTextures(nameOf: (stem: string, index: number) => string): NamedTexture[];
  /** The scene's functions and some more kernels, with all that they call. */
  code(...kernels: string[]): string;
  /** A function's name in the shader. */
  nameOf(kernel: string): string;
  /** Whether the code has a function or a table of this name. */
  declares(name: string): boolean;
}

/** An input, and what the engine calls it. */
export type Named = Input & { readonly name: string };

export type NamedArray = InputArray & { readonly name: string };

export type NamedTexture = TextureSlot & { readonly name: string };

/** What puts a scene's functions to work in one engine. */
export interface Host {
  readonly dialect: Dialect;
  /** Whether it is included in other shaders, where its functions' names must keep clear of all others. */
  readonly isIncluded?: boolean;
  /** Whether packed parameters become constants, since the user can set nothing. */
  readonly buildsInArrays?: boolean;
  /** `uniforms` are those that the user sets, and so hold the clock only if the engine has none. */
  write(scene: Printed): {
    files: Files;
    uniforms: readonly Named[];
    arrays?: readonly NamedArray[];
    textures: readonly NamedTexture[];
  };
}
