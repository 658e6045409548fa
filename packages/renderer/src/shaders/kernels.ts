import { type Definition, widthOf } from '@isofield/field/internal';
import { CONSTANT } from '@isofield/scene/internal';
import { dualKernel } from '@isofield/wgsl/internal';

/** How many numbers a kernel takes after the point or the operands. */
export function argumentCount({ options }: Definition): number {
  return Object.values(options).reduce((sum, option) => sum + widthOf(option), 0);
}

function call(definition: Definition): string {
  const own = Array.from({ length: argumentCount(definition) }, (_, index) =>
    definition.type === 'shape' ? `leafFloats(leaf, ${3 + (index >> 2)}u).${'xyzw'[index & 3]}` : 'argument',
  );
  const leading =
    definition.type === 'shape' ? ['p.x', 'p.y'] : definition.type === 'blend' ? ['a', 'b'] : ['a'];
  return `${dualKernel(definition).name}(${[...leading, ...own].join(', ')})`;
}

/** The chunks for some kernels, and the two functions that run one by its number. */
export function kernelChunks(kernels: readonly Definition[]): string[] {
  const cases = (isShape: boolean) =>
    kernels
      .map((definition, index) =>
        (definition.type === 'shape') === isShape
          ? `    case ${index + 1}u: { return ${call(definition)}; }\n`
          : '',
      )
      .join('');
  const dispatch = `
fn shapeKernel(kernel: u32, leaf: u32, p: vec2f) -> vec3f {
  switch (kernel) {
${cases(true)}    case ${CONSTANT}u, default: { return vec3f(leafFloats(leaf, 3u).x, 0.0, 0.0); }
  }
}

fn groupKernel(kernel: u32, a: f32, b: f32, argument: f32) -> vec3f {
  switch (kernel) {
${cases(false)}    default: { return vec3f(a, 1.0, 0.0); }
  }
}`;
  return [...kernels.map((definition) => dualKernel(definition).chunk), dispatch];
}
