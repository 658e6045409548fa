import { type Definition, widthOf } from '@isofield/field/internal';
import { dualKernel } from '@isofield/wgsl/internal';

/** How many numbers a kernel takes after the point or the operands. */
function argumentCount({ options }: Definition): number {
  return Object.values(options).reduce((sum, option) => sum + widthOf(option), 0);
}

const leafArgument = (index: number) => `leafFloats(leaf, ${3 + (index >> 2)}u).${'xyzw'[index & 3]}`;

/** For each type of node, the function that runs a kernel by its number. */
const DISPATCHERS = {
  shape: { parameters: 'leaf: u32, p: vec2f', leading: ['p.x', 'p.y'], argument: leafArgument },
  blend: { parameters: 'a: f32, b: f32, argument: f32', leading: ['a', 'b'], argument: () => 'argument' },
  modifier: { parameters: 'value: f32, argument: f32', leading: ['value'], argument: () => 'argument' },
};

/** The chunks for some kernels, and `shapeKernel`, `blendKernel` and `modifierKernel`, which run them by number. */
export function kernelChunks(kernels: readonly Definition[]): string[] {
  const dispatchers = Object.entries(DISPATCHERS).map(([type, { parameters, leading, argument }]) => {
    const cases = kernels.flatMap((definition, index) => {
      if (definition.type !== type) return [];
      const own = Array.from({ length: argumentCount(definition) }, (_, at) => argument(at));
      return [
        { number: index + 1, result: `${dualKernel(definition).name}(${[...leading, ...own].join(', ')})` },
      ];
    });
    // The last case needs no test. For shapes it is the constant leaf.
    const otherwise =
      type === 'shape' ? `vec3f(${leafArgument(0)}, 0.0, 0.0)` : (cases.pop()?.result ?? 'vec3f()');
    return `fn ${type}Kernel(kernel: u32, ${parameters}) -> vec3f {
  switch (kernel) {
${cases.map(({ number, result }) => `    case ${number}u: { return ${result}; }\n`).join('')}    default: { return ${otherwise}; }
  }
}`;
  });
  return [...kernels.map((definition) => dualKernel(definition).chunk), ...dispatchers];
}
