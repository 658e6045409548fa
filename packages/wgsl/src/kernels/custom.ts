import {
  type EmittedKernel,
  emitWGSL,
  fromKernelData,
  type Kernel,
  spellFloat,
} from '@isofield/compiler/internal';
import { type CustomDefinition, FAR, NUDGE } from '@isofield/field/internal';
import type { NodeKernel } from './table.ts';

/** A compiler may assume that no float is NaN, so the tests are on its bits. */
export const magnitudeBits = (value: string, type = 'u32'): string =>
  `(bitcast<${type}>(${value}) & ${type}(0x7fffffffu))`;

/** The functions of a user's shape. `number` keeps their names apart from those of any other. */
export const kernelsOfCustom = ({ program }: CustomDefinition, number: number): Kernel[] =>
  fromKernelData(program, `custom${number}_`);

/** How a guarded function gives its result, in terms of the kernel's `result`. */
export interface Guard {
  readonly type: string;
  readonly value: string;
  /** The result, given the value within its limits. */
  readonly finish: (value: string) => string;
}

/** The last of some kernels, in a function that treats a NaN and an infinity as field's `Interpreter` does. */
export function guarded(
  kernels: readonly Kernel[],
  number: number,
  { type, value, finish }: Guard,
): NodeKernel {
  const kernel = kernels[kernels.length - 1];
  const inner = emitWGSL(kernels).get(kernel.name) as EmittedKernel;
  const options = kernel.parameters.slice(2).map((_, index) => `option${index}`);
  const name = `custom${number}`;
  const far = spellFloat(FAR);
  const chunk = `${inner.code}
// Where the kernel gives NaN, tries once more close by, and then counts the point as far outside.
fn ${name}(${['x', 'y', ...options].map((parameter) => `${parameter}: f32`).join(', ')}) -> ${type} {
  var p = vec2f(x, y);
  var result = ${type}();
  var value = ${far};
  for (var tries = 0; tries < 2; tries++) {
    result = ${inner.name}(${['p.x', 'p.y', ...options].join(', ')});
    if (${magnitudeBits(value)} <= 0x7f800000u) {
      value = clamp(${value}, -${far}, ${far});
      break;
    }
    p += (abs(x) + abs(y) + ${NUDGE.floor}) * vec2f(${NUDGE.alongX}, ${NUDGE.alongY});
  }
  return ${finish('value')};
}
`;
  return { name, chunk };
}

/** A user's shape as a function that takes one `f32` for each of its numbers, and returns a finite `f32`. */
export function customValueKernel(definition: CustomDefinition, number: number): NodeKernel {
  return guarded(kernelsOfCustom(definition, number), number, {
    type: 'f32',
    value: 'result',
    finish: (value) => value,
  });
}
