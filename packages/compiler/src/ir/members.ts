import type { Kernel } from '@isofield/field/internal/graph';

/** A kernel that takes the same numbers as one that gives a vector, and gives one member of it. */
export function memberOf({ name, parameters, result }: Kernel, index: number): Kernel {
  const scalars = parameters.map(({ name, type }) => ({ name, type }));
  const operands = scalars.map((scalar) => ({ kind: 'variable' as const, ...scalar }));
  // No name from source can have a space in it.
  const whole = { kind: 'variable' as const, type: result, name: 'whole vector' };
  return {
    name: `${name}${'XYZW'[index]}`,
    doc: '',
    exported: false,
    parameters: scalars,
    result: 'float',
    body: [
      {
        kind: 'declare',
        variable: whole,
        mutable: false,
        value: { kind: 'call', type: result, kernel: name, operands },
      },
      { kind: 'return', value: { kind: 'member', type: 'float', name: whole.name, index } },
    ],
  };
}
