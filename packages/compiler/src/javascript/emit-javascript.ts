import type { Kernel } from '@isofield/field/internal/graph';
import { type Batch, type Binding, bindBatch } from '../batch/batch.ts';
import { findKernel } from '../ir/traversal.ts';
import { PRELUDE } from './expressions.ts';
import { RESULT, writeFunction } from './functions.ts';

function readBinding({ source, argument, offset, type }: Binding): string {
  const isBits = source === 'plane' && type === 'uint';
  const address = `a${argument} + ${offset}${source === 'plane' ? ' + lane' : ''}`;
  const number = source === 'argument' ? `a${argument}` : `${isBits ? 'words' : 'floats'}[${address}]`;
  return { float: number, uint: `${number} >>> 0`, bool: `${number} !== 0` }[type];
}

function writeBatch(kernels: readonly Kernel[], batch: Batch, functionName: (kernel: string) => string) {
  const { kernel, bindings, addresses, numbers, results } = bindBatch(kernels, batch);
  const parameters = Array.from({ length: addresses + numbers }, (_, index) => `a${index}`);
  const uniforms = bindings.flatMap((binding, index) =>
    binding.source === 'plane' ? [] : `  const u${index} = ${readBinding(binding)};`,
  );
  const operands = bindings.map((binding, index) =>
    binding.source === 'plane' ? readBinding(binding) : `u${index}`,
  );
  const call = `${functionName(kernel.name)}(${operands.join(', ')})`;
  const stores =
    typeof kernel.result === 'number'
      ? [
          `${call};`,
          ...results.map((_, at) => `floats[out + ${at * batch.stride} + lane] = ${RESULT}[${at}];`),
        ]
      : [`${kernel.result === 'uint' ? 'words' : 'floats'}[out + lane] = ${call};`];
  return [
    `${JSON.stringify(batch.name)}(${['count', 'out', ...parameters].join(', ')}) {`,
    ...uniforms,
    '  for (let lane = 0; lane < count; lane++) {',
    ...stores.map((line) => `    ${line}`),
    '  }',
    '},',
  ];
}

/**
 * Writes batches as the source of one JavaScript function. Given an `ArrayBuffer` to use as memory, that function
 * returns each batch by its name. They compute in f64, and round what they store.
 */
export function emitJavaScript(kernels: readonly Kernel[], batches: readonly Batch[]): string {
  const called: string[] = [];
  const functionName = (kernel: string) => `k${called.indexOf(kernel) + 1 || called.push(kernel)}`;
  const methods = batches.flatMap((batch) => writeBatch(kernels, batch, functionName));
  const functions: string[] = [];
  // Writing a function adds those that it calls to the list.
  for (const name of called) functions.push(...writeFunction(findKernel(kernels, name), functionName));
  const longest = Math.max(0, ...called.map((name) => Number(findKernel(kernels, name).result) || 0));
  const body = [
    'const floats = new Float32Array(buffer);',
    'const words = new Uint32Array(buffer);',
    `const ${RESULT} = new Float64Array(${longest});`,
    PRELUDE,
    ...functions,
    'return {',
    ...methods.map((line) => `  ${line}`),
    '};',
  ];
  return `(buffer) => {\n  ${body.join('\n  ')}\n}`;
}
