// Stores the kernels of paint's batches, from which `src/paint/slots.ts` makes those whose numbers vary across the picture.
import { withCallees } from '@isofield/compiler/internal/passes';
import type { Batch } from '@isofield/compiler/internal/simd';
import { type Kernel, storeKernels } from '@isofield/field/internal/graph';

/** With its variables numbered, a kernel takes less to download. */
function shorten({ name, parameters, result, body }: Kernel): Kernel {
  const names: unknown[] = [];
  const number = (own: unknown) => `v${names.indexOf(own) + 1 || names.push(own)}`;
  const text = JSON.stringify({ parameters, body }, function (key, value) {
    if (key === 'vector' || (key === 'name' && this.kind === 'literal')) return undefined;
    return key === 'name' || key === 'counter' ? number(value) : value;
  });
  return { name, doc: '', exported: true, result, ...JSON.parse(text) };
}

export function paintModule(kernels: readonly Kernel[], operations: readonly Batch[]): string {
  const takesNumbers = ({ kernel, planes }: Batch) =>
    kernels.find(({ name }) => name === kernel)?.parameters.length !==
    planes.reduce((sum, one) => sum + one, 0);
  const batches = operations.filter((batch) => / step$|^stroke/.test(batch.name) && takesNumbers(batch));
  const byName = Object.fromEntries(batches.map(({ name, kernel, planes }) => [name, { kernel, planes }]));
  const stored = withCallees(
    kernels,
    batches.map(({ kernel }) => kernel),
  ).map(shorten);
  return `import { type Kernel, loadKernels } from '@isofield/field/internal/graph';
export const PAINT_BATCHES: Readonly<Record<string, { kernel: string; planes: number[] }>> = ${JSON.stringify(byName)};
// As text, which is not parsed until a scene needs it.
export const paintKernels = (): Kernel[] => loadKernels(${JSON.stringify(storeKernels(stored))});`;
}
