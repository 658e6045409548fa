import { checkNames, reject, show } from '@isofield/field/internal/checks';

/** Where a shader is going. */
export type ShaderTarget = 'wgsl' | 'glsl' | 'shadertoy' | 'hlsl' | 'unity' | 'unreal' | 'godot' | 'three';

/** A target, for a menu. */
export interface ShaderTargetInfo {
  /** What to pass as `target`. */
  readonly target: ShaderTarget;
  /** Its name for people. */
  readonly title: string;
  /** True if its files are tested only outside the engine itself. */
  readonly experimental: boolean;
}

/** Every target. */
export const SHADER_TARGETS: readonly ShaderTargetInfo[] = [
  { target: 'wgsl', title: 'WGSL', experimental: false },
  { target: 'glsl', title: 'GLSL ES 3.0', experimental: false },
  { target: 'shadertoy', title: 'Shadertoy', experimental: true },
  { target: 'three', title: 'three.js', experimental: false },
  { target: 'hlsl', title: 'HLSL', experimental: true },
  { target: 'unity', title: 'Unity', experimental: true },
  { target: 'unreal', title: 'Unreal Engine', experimental: true },
  { target: 'godot', title: 'Godot 4', experimental: true },
];

/** Checks a function's options, and gives their target. */
export function checkTarget(
  owner: string,
  options: { readonly target: ShaderTarget },
  others: string[] = [],
): ShaderTarget {
  checkNames(owner, options, ['target', ...others]);
  const names = SHADER_TARGETS.map(({ target }) => target);
  if (!names.includes(options.target))
    reject(`${owner}: target`, names.map(show).join(' or '), options.target);
  return options.target;
}
