import { widthOf } from '@isofield/field/internal/options';
import type { Primitive } from '@isofield/field/internal/tree';
import type { NodeKernel } from '@isofield/wgsl/internal';

/** One kernel's clause in a function that picks by number. */
export interface Case {
  readonly number: number;
  readonly result: string;
  /** Defines what the result calls. */
  readonly chunk?: NodeKernel['chunk'];
}

/** The WGSL that reads one of a leaf's arguments. */
export function leafArgument(index: number): string {
  return `leafFloats(leaf, ${3 + (index >> 2)}u).${'xyzw'[index & 3]}`;
}

/** The unit of each number that a kernel takes after the point or the operands. An outline or a grid takes its table's position. */
export function argumentUnits({ type, options }: Primitive): string[] {
  if (type === 'outline' || type === 'grid') return ['count'];
  return Object.values(options).flatMap((option) => Array(widthOf(option)).fill(option.unit));
}

/** The chunks of a function that switches on its argument `kernel`. With no `otherwise`, the last case needs no test. */
export function dispatcher(signature: string, cases: readonly Case[], otherwise?: string): string[] {
  const tested = otherwise ? cases : cases.slice(0, -1);
  const clauses = tested.map(({ number, result }) => `    case ${number}u: { return ${result}; }\n`).join('');
  const last = otherwise ?? cases.at(-1)?.result ?? `${signature.split(' -> ')[1]}()`;
  return [
    ...cases.flatMap(({ chunk }) => chunk ?? []),
    `fn ${signature} {\n  switch (kernel) {\n${clauses}    default: { return ${last}; }\n  }\n}`,
  ];
}
