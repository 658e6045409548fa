import { hlsl } from '@isofield/compiler/internal/shaders';
import type { Kernel, Type } from '@isofield/field/internal/graph';
import { capitalize } from '@isofield/shader/internal';
import { PRECISION } from '../targets/glsl.ts';
import type { Files } from '../targets/target.ts';
import { comment, guarded, joinParagraphs } from '../targets/text.ts';
import { describeNode } from '../targets/unreal.ts';
import { checkTarget, type ShaderTarget } from '../targets.ts';
import { type ExportLibraryOptions, printerFor, publicKernels, SCREEN_MASKS } from './kernels.ts';

const GUARD = 'ISOFIELD_INCLUDED';

const HEADING = [
  'The kernels of Isofield: 2D signed distances, their operators, masks and paint. MIT licence.',
  'Values are negative inside. y runs down, and angles are radians clockwise. Shapes sit on the origin and take half extents.',
];

const widthOf = (type: Type) => (typeof type === 'number' ? type : 1);

function functionsFor(target: ShaderTarget, kernels = publicKernels()): string {
  return printerFor(target).link(kernels.map(({ name }) => name));
}

function include(text: string, ...usage: string[]): string {
  return joinParagraphs(comment(...HEADING, ...usage), guarded(GUARD, text));
}

/** GLSL refuses a derivative in a vertex shader, even in a function that nothing calls. */
function glslLibrary(): Files {
  const screen = Object.keys(SCREEN_MASKS);
  const text = joinParagraphs(
    PRECISION,
    functionsFor(
      'glsl',
      publicKernels().filter(({ name }) => !screen.includes(name)),
    ),
    '#ifndef ISOFIELD_NO_DERIVATIVES',
    ...screen.map((name) => printerFor('glsl').declaration(name).code),
    '#endif',
  );
  return { 'isofield.glsl': include(text, 'For a vertex shader, define ISOFIELD_NO_DERIVATIVES first.') };
}

function callOf({ name }: Kernel) {
  const { name: callee, parameters } = printerFor('hlsl').declaration(name);
  return { parameters, call: `${callee}(${parameters.map((parameter) => parameter.name).join(', ')})` };
}

function shaderGraphWrapper(kernel: Kernel): string {
  const { parameters, call } = callOf(kernel);
  const ports = parameters.map(({ name, type }) => hlsl.parameter(name, type === 'uint' ? 'float' : type));
  const result = hlsl.parameter('Out', kernel.result === 'uint' ? 'float' : kernel.result);
  return `void ${capitalize(kernel.name)}_float(${[...ports, `out ${result}`].join(', ')}) {\n  Out = ${call};\n}`;
}

function unityLibrary(): Files {
  const usage =
    'In Shader Graph, a Custom Function node calls sdBox by the name SdBox. Its ports are those of SdBox_float, in order.';
  return {
    'isofield.hlsl': include(
      joinParagraphs(functionsFor('hlsl'), ...publicKernels().map(shaderGraphWrapper)),
      usage,
    ),
  };
}

function unrealLibrary(): Files {
  const nodes = publicKernels().map((kernel) => {
    const { parameters, call } = callOf(kernel);
    const inputs = parameters.map(({ name, type }) => ({ name, width: widthOf(type) }));
    return describeNode('isofield.ush', {
      title: kernel.name,
      help: kernel.doc,
      code: `return ${call};`,
      width: widthOf(kernel.result),
      inputs,
    });
  });
  return {
    'isofield.ush': include(
      functionsFor('hlsl'),
      'isofield-nodes.md has the body and the pins of a Custom node for each.',
    ),
    'isofield-nodes.md': joinParagraphs('# Custom nodes for isofield.ush', HEADING, ...nodes),
  };
}

const LIBRARIES: Record<ShaderTarget, () => Files> = {
  wgsl: () => ({ 'isofield.wgsl': joinParagraphs(comment(...HEADING), functionsFor('wgsl')) }),
  glsl: glslLibrary,
  shadertoy: glslLibrary,
  three: glslLibrary,
  hlsl: () => ({ 'isofield.hlsl': include(functionsFor('hlsl')) }),
  unity: unityLibrary,
  unreal: unrealLibrary,
  godot: () => ({ 'isofield.gdshaderinc': include(functionsFor('godot')) }),
};

/** What {@link exportLibrary} gives. */
export interface ExportedLibrary {
  /** The text of each file, by its name. */
  readonly files: Record<string, string>;
}

/**
 * Every kernel as one file to include, with what an engine's material graph needs to call each as a node.
 *
 * @example exportLibrary({ target: 'godot' }).files['isofield.gdshaderinc']
 */
export function exportLibrary(options: ExportLibraryOptions): ExportedLibrary {
  return { files: LIBRARIES[checkTarget('exportLibrary', options)]() };
}
