import { parseKernels } from './parser/parse-kernels.ts';
import { KernelSourceError } from './parser/source-error.ts';
import { glsl } from './shader/dialects/glsl.ts';
import { godot } from './shader/dialects/godot.ts';
import { hlsl } from './shader/dialects/hlsl.ts';
import { wgsl } from './shader/dialects/wgsl.ts';
import { ShaderPrinter } from './shader/emit-shader.ts';

/** What {@link compileShader} takes. */
export interface CompileShaderOptions {
  /** WGSL, GLSL ES 3.0, HLSL for shader model 4 and later, or the language of Godot 4. */
  readonly target: 'wgsl' | 'glsl' | 'hlsl' | 'godot';
}

const PATH = 'kernel';
const DIALECTS = { wgsl, glsl, hlsl, godot };

/**
 * Translates the exported functions that are tagged `@kernel`, and all that they call, into functions of a shader
 * language. It runs none of the source, and follows no imports.
 *
 * @throws {@link KernelSourceError} with the line and column of a mistake.
 */
export function compileShader(source: string, options: CompileShaderOptions): string {
  if (typeof source !== 'string') {
    throw new TypeError(`compileShader: the source must be a string, but its type is ${typeof source}`);
  }
  if (!Object.hasOwn(DIALECTS, options?.target)) {
    const targets = Object.keys(DIALECTS).join(', ');
    throw new TypeError(
      `compileShader: target must be one of ${targets}, but is ${JSON.stringify(options?.target)}`,
    );
  }
  const kernels = parseKernels([{ path: PATH, text: source }]);
  const names = kernels.filter(({ exported }) => exported).map(({ name }) => name);
  if (names.length === 0) {
    throw new KernelSourceError(PATH, undefined, 'Export a function with `@kernel` in its doc comment.');
  }
  return new ShaderPrinter(DIALECTS[options.target], kernels).link(names);
}
