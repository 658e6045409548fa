import { isCustom, type Primitive } from '@isofield/field/internal/tree';
import { dualKernel, gridKernel, type NodeKernel, outlineKernel, valueKernel } from '@isofield/wgsl/internal';
import { argumentUnits, dispatcher, leafArgument } from './dispatcher.ts';
import { type Emitter, isRunTime } from './formulas.ts';

/** A function that runs the kernels of some types of node by their numbers. */
interface Dispatcher {
  readonly signature: string;
  readonly types: readonly Primitive['type'][];
  /** What the kernels take before their options. */
  readonly leading: string;
  readonly argument: (index: number) => string;
  readonly kernelOf: (definition: Primitive, number: number) => NodeKernel;
  /** The result for any other number, if one can come. */
  readonly otherwise?: string;
}

const operatorArgument = (index: number) => `options[${index}]`;

const warpPart = (
  part: string,
  signature: string,
  kernelOf: typeof dualKernel,
  leading: string,
): Dispatcher => ({
  signature,
  types: ['warp'],
  leading,
  argument: leafArgument,
  kernelOf: ({ type, name }) => kernelOf({ type, name, part }),
});

function outlineDual(): NodeKernel {
  const piece = (part: string) => ({ type: 'outline', name: 'outline', part });
  return outlineKernel('columns', {
    distance: valueKernel(piece('distance')),
    crossing: valueKernel(piece('crossing')),
    finish: dualKernel(piece('distance')),
  });
}

function leafDual(definition: Primitive): NodeKernel {
  if (definition.type === 'grid') return gridKernel('columns', valueKernel, dualKernel);
  return definition.type === 'outline' ? outlineDual() : dualKernel(definition);
}

function listDispatchers(emitter?: Emitter): Dispatcher[] {
  const operator = { argument: operatorArgument, kernelOf: dualKernel };
  return [
    {
      signature: 'shapeKernel(kernel: u32, leaf: u32, p: vec2f, radius: f32) -> vec3f',
      types: ['shape', 'outline', 'grid'],
      leading: 'p.x, p.y',
      argument: leafArgument,
      kernelOf: (definition, number) =>
        emitter && isCustom(definition) ? emitter.customDualKernel(definition, number) : leafDual(definition),
      // The constant leaf.
      otherwise: `vec3f(${leafArgument(0)}, 0.0, 0.0)`,
    },
    {
      ...operator,
      signature: 'blendKernel(kernel: u32, a: f32, b: f32, options: vec2f) -> vec3f',
      types: ['blend', 'normalize'],
      leading: 'a, b',
    },
    {
      ...operator,
      signature: 'modifierKernel(kernel: u32, value: f32, options: vec2f) -> vec3f',
      types: ['modifier'],
      leading: 'value',
    },
    warpPart('x', 'warpKernelX(kernel: u32, leaf: u32, p: vec2f) -> vec3f', dualKernel, 'p.x, p.y'),
    warpPart('y', 'warpKernelY(kernel: u32, leaf: u32, p: vec2f) -> vec3f', dualKernel, 'p.x, p.y'),
    warpPart(
      'spread',
      'spreadKernel(kernel: u32, leaf: u32, p: vec2f, radius: f32) -> f32',
      valueKernel,
      'p.x, p.y, radius',
    ),
  ];
}

/** The chunks for some kernels, and the functions that run them by number. Throws for a kind that it doesn't know. */
export function kernelChunks(kernels: readonly Primitive[], emitter?: Emitter): string[] {
  const dispatchers = listDispatchers(emitter);
  for (const definition of kernels) {
    if (!isRunTime(definition) && !dispatchers.some(({ types }) => types.includes(definition.type)))
      dualKernel(definition);
  }
  return dispatchers.flatMap(({ signature, types, leading, argument, kernelOf, otherwise }) => {
    const cases = kernels.flatMap((definition, index) => {
      if (!types.includes(definition.type)) return [];
      const { name, chunk } = kernelOf(definition, index + 1);
      const own = argumentUnits(definition).map((_, at) => argument(at));
      if (definition.type === 'outline') own.push('leafReach(leaf, radius)');
      return [{ chunk, number: index + 1, result: `${name}(${[leading, ...own].join(', ')})` }];
    });
    return dispatcher(signature, cases, otherwise);
  });
}
