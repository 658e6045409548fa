import { type Expression, fromKernelData, IS_NAN, statementsIn } from '@isofield/compiler/internal';
import { type CustomDefinition, FAR, NUDGE } from '@isofield/field/internal';
import type { Program } from './program.ts';
import { op, toScalar } from './values.ts';

/** A user's shape, in a function that treats a NaN and an infinity as field's `Interpreter` does. */
export function customFunction(program: Program, definition: CustomDefinition): string {
  return program.once(definition, 'shape', () => {
    const name = `custom${program.count('custom')}`;
    const kernels = fromKernelData(definition.program, `${name}_`);
    program.kernels.push(...kernels);
    program.spend('statements', kernels.flatMap(({ body }) => statementsIn(body)).length);
    const kernel = kernels[kernels.length - 1];
    const options = kernel.parameters.slice(2).map((_, index) => [`option${index + 1}`, 1]);
    const doc =
      'Where the kernel gives NaN, tries once more close by, and then counts the point as far outside.';
    return program.define(
      name,
      doc,
      { p: 2, ...Object.fromEntries(options) },
      (block, [x, y], ...numbers) => {
        const [size] = block.define('size', op('add', op('add', op('abs', x), op('abs', y)), NUDGE.floor));
        block.loop('tries', { most: 2 }, (inner, tries) => {
          const nudged = (from: Expression, along: number) =>
            op('add', from, op('multiply', op('multiply', tries, size), along));
          const [value] = inner.call(
            'd',
            kernel.name,
            nudged(x, NUDGE.alongX),
            nudged(y, NUDGE.alongY),
            ...numbers,
          );
          const isNumber = op('not', { kind: 'call', type: 'bool', kernel: IS_NAN, operands: [value] });
          inner.when(isNumber, (found) => found.leave(program.call('clamp', value, -FAR, FAR)));
        });
        return toScalar(FAR);
      },
    );
  });
}
