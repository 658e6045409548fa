import { withCallees } from '@isofield/compiler/internal/passes';
import { isFreeWGSLName, ShaderPrinter, wgsl } from '@isofield/compiler/internal/shaders';
import type { Field, Params } from '@isofield/field';
import { checkNames, checkNumber, reject } from '@isofield/field/internal/checks';
import { checkValues, toNode } from '@isofield/field/internal/tree';
import { fieldFunction } from '@isofield/shader/internal';
import { link } from '../linker/link.ts';
import { BufferedShader } from './binding.ts';
import { LOOK_UP_KERNELS, lookUpChunk } from './look-ups.ts';

/** What {@link toWGSL} takes. */
export interface ToWGSLOptions {
  /** The function's name. Everything else that the code declares starts with this and an underscore. */
  readonly name: string;
  /** The bind group of its buffers. Default 0. */
  readonly group?: number;
  /** The binding of its first buffer. A second takes the next number. Default 0. */
  readonly binding?: number;
}

/** A buffer that the code reads. With a `visibility`, it is an entry of a bind group layout. */
export interface ShaderBinding {
  /** Its `@group` in the code. */
  readonly group: number;
  /** Its `@binding` in the code. */
  readonly binding: number;
  /** How the code reads it. */
  readonly buffer: { readonly type: 'uniform' | 'read-only-storage' };
}

/** A field as WGSL. */
export interface FieldShader {
  /** Defines `fn name(p: vec2f) -> f32`, with all that it needs. */
  readonly code: string;
  /** None, one or two: a uniform buffer for parameters, and a storage buffer for instances and long lists. */
  readonly bindings: readonly ShaderBinding[];
  /**
   * The contents of each buffer, in the order of `bindings`. A parameter left out takes its default.
   * Storage that no parameter affects is the same array every time; any other may change its length.
   */
  pack(params?: Params): Float32Array<ArrayBuffer>[];
}

const BINDING_RANGE = { min: 0, max: 65_534, integer: true };

/**
 * Writes a field as one WGSL function for your own shader. It evaluates every shape on every call.
 *
 * @example const { code, bindings, pack } = toWGSL(blob, { name: 'blob', group: 1 });
 */
export function toWGSL(field: Field, options: ToWGSLOptions): FieldShader {
  const node = toNode('toWGSL: the first argument', field).body;
  checkNames('toWGSL', options, ['name', 'group', 'binding']);
  const { name, group = 0, binding = 0 } = options;
  if (typeof name !== 'string' || !isFreeWGSLName(name)) {
    reject('toWGSL: name', 'an ASCII identifier that starts with a letter and has no meaning in WGSL', name);
  }
  checkNumber('toWGSL: group', BINDING_RANGE, group);
  checkNumber('toWGSL: binding', BINDING_RANGE, binding);

  const prefix = `${name}_`;
  const shader = new BufferedShader(node, prefix);
  const root = fieldFunction(shader, node, '');
  const { uniforms, storage, externals, lookUps } = shader;
  const roots = [...[...lookUps].flatMap((kind) => LOOK_UP_KERNELS[kind]), root];
  const printer = new ShaderPrinter(wgsl, withCallees(shader.kernels, roots), { prefix, externals });

  const buffers = [uniforms, storage].filter(({ isUsed }) => isUsed);
  const sections = [
    ...buffers.map((buffer, index) => `${buffer.declare(`@group(${group}) @binding(${binding + index})`)}\n`),
    printer.link(roots),
    link(
      [...lookUps].map((kind) => lookUpChunk(kind, storage.variable, printer)),
      { prefix },
    ),
    `fn ${name}(p: vec2f) -> f32 {\n  return ${printer.declaration(root).name}(p);\n}\n`,
  ];
  return {
    code: sections.filter(Boolean).join('\n'),
    bindings: buffers.map((buffer, index) => ({
      group,
      binding: binding + index,
      buffer: { type: buffer === uniforms ? 'uniform' : 'read-only-storage' },
    })),
    pack(params) {
      checkValues('toWGSL', node, params);
      const stored = storage.pack(params);
      return buffers.map((buffer) => (buffer === storage ? stored : buffer.pack(params)));
    },
  };
}
