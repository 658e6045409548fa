import { findKernel } from '@isofield/compiler/internal/passes';
import {
  type Dialect,
  glsl,
  godot,
  hlsl,
  native,
  ShaderPrinter,
  wgsl,
} from '@isofield/compiler/internal/shaders';
import { reject } from '@isofield/field/internal/checks';
import { type Expression, type Kernel, operation, variable } from '@isofield/field/internal/graph';
import { suggest } from '@isofield/scene/internal/drawings';
import { allKernels, capitalize, nodeKernels } from '@isofield/shader/internal';
import { checkTarget, type ShaderTarget } from '../targets.ts';

/** A function of the library. */
export interface KernelInfo {
  /** Its name in every language, such as `sdCircle`. */
  readonly name: string;
  /** Its doc comment. */
  readonly help: string;
  /** The shape or operator that it is the kernel of, such as `circle`. */
  readonly kind?: string;
}

/** What {@link exportKernel} and `exportLibrary` take. */
export interface ExportLibraryOptions {
  /** The language or engine to write for. */
  readonly target: ShaderTarget;
}

const DIALECTS: Record<ShaderTarget, Dialect> = {
  wgsl,
  glsl,
  shadertoy: glsl,
  three: glsl,
  hlsl,
  unity: hlsl,
  unreal: hlsl,
  godot,
};

/** The masks that measure a pixel themselves, each with the one that is given its width. */
export const SCREEN_MASKS = { maskScreen: 'maskCrisp', maskScreenStripes: 'maskStripes' } as const;

function onScreen([name, inner]: [string, string]): Kernel {
  const parameters = findKernel(allKernels(), inner).parameters.slice(0, -1);
  const given = parameters.map((parameter) => variable(parameter.name));
  const width = operation(
    'hypot',
    native('changeAcross', 'float', given[0]),
    native('changeDown', 'float', given[0]),
  );
  const value: Expression = { kind: 'call', type: 'float', kernel: inner, operands: [...given, width] };
  const doc = `${inner} in a fragment shader. It takes derivatives, so call it outside any branch that differs between pixels.`;
  return { name, doc, exported: true, parameters, result: 'float', body: [{ kind: 'return', value }] };
}

const libraryKernels = () => [...allKernels(), ...Object.entries(SCREEN_MASKS).map(onScreen)];

/** The functions that users call. */
export const publicKernels = (): Kernel[] => libraryKernels().filter(({ exported }) => exported);

const printers = /* @__PURE__ */ new Map<Dialect, ShaderPrinter>();

export function printerFor(target: ShaderTarget): ShaderPrinter {
  const dialect = DIALECTS[target];
  if (!printers.has(dialect)) printers.set(dialect, new ShaderPrinter(dialect, libraryKernels()));
  return printers.get(dialect) as ShaderPrinter;
}

/** Every function of the library: shapes, operators, masks, paint and easings. */
export function listKernels(): KernelInfo[] {
  const kinds = new Map(
    Object.entries(nodeKernels).map(([key, kernel]) => {
      const [type, kind] = key.split(' ');
      return [type === 'shape' ? `sd${capitalize(kind)}` : kernel, kind];
    }),
  );
  return publicKernels().map(({ name, doc }) => ({
    name,
    help: doc,
    ...(kinds.has(name) && { kind: kinds.get(name) }),
  }));
}

/**
 * One function of the library in a target's language, after all that it calls.
 *
 * @example exportKernel('sdBox', { target: 'hlsl' })
 */
export function exportKernel(name: string, options: ExportLibraryOptions): string {
  const target = checkTarget('exportKernel', options);
  if (typeof name !== 'string') reject('exportKernel: the first argument', "a kernel's name", name);
  const names = publicKernels().map((kernel) => kernel.name);
  if (!names.includes(name))
    throw new TypeError(`exportKernel: there is no kernel ${JSON.stringify(name)}${suggest(name, names)}`);
  return printerFor(target).link([name]);
}
