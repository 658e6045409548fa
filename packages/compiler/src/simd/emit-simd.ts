import type { Kernel } from '@isofield/field/internal/graph';
import { type Batch, type Binding, bindBatch } from '../batch/batch.ts';
import {
  access,
  Core,
  type EncodedFunction,
  encodeModule,
  getLocal,
  intConstant,
  setLocal,
  ValueType,
  vector,
} from './encoding.ts';
import { Graph, type Value } from './graph.ts';
import { lowerKernel } from './lower.ts';
import { lowerOperator } from './operators.ts';
import { Schedule } from './schedule.ts';

// A batch's parameters, as locals.
const COUNT = 0;
const OUT = 1;
const FIRST_ARGUMENT = 2;

const VECTOR_BYTES = 16;

const sumOfLanes = (local: number) =>
  [0, 1, 2, 3].flatMap((lane) => [
    ...getLocal(local),
    ...vector('extractLane'),
    lane,
    ...(lane > 0 ? Core.addFloat : []),
  ]);

function encodeBatch(kernels: readonly Kernel[], batch: Batch): EncodedFunction {
  const { kernel, bindings, addresses, numbers, results } = bindBatch(kernels, batch);
  const integers = FIRST_ARGUMENT + addresses;
  /** The local that says how many bytes of each plane are done. */
  const done = integers + numbers;
  const atLane = (address: number) => [...getLocal(address), ...getLocal(done), ...Core.add];
  const g = new Graph(batch.keepsNaN);

  function readBinding({ source, argument, offset, type }: Binding): Value {
    const local = FIRST_ARGUMENT + argument;
    const code = {
      plane: [...atLane(local), ...access('load', offset)],
      memory: [...getLocal(local), ...access('loadSplat', offset)],
      argument: [...getLocal(local), ...vector('splat')],
    };
    const value = g.input(code[source], source !== 'plane');
    if (type === 'bool') return g.op('notEqual', value, 0);
    return type === 'uint' && source !== 'plane' ? lowerOperator(g, 'toUint', 'float', [value]) : value;
  }

  const members = lowerKernel(g, kernels, kernel, bindings.map(readBinding)).map((member, at) =>
    results[at] === 'bool' ? g.select(member, 1, 0) : member,
  );
  const sizes = batch.returnsTotal
    ? [members.map((member) => g.op('abs', member)).reduce((sum, size) => g.op('add', sum, size))]
    : [];
  /** The local that adds those up. */
  const total = done + 1;
  const schedule = new Schedule(g, [...members, ...sizes], total + sizes.length);
  const wordsToBytes = (local: number) => [
    ...getLocal(local),
    ...intConstant(2),
    ...Core.shiftLeft,
    ...setLocal(local),
  ];
  const hasMore = [...getLocal(done), ...getLocal(COUNT), ...Core.less];
  const turn = [
    schedule.block(g.body),
    ...sizes.map((size) => [
      ...schedule.read(size),
      ...getLocal(total),
      ...vector('add'),
      ...setLocal(total),
    ]),
    // Every member is computed before any is stored, so a batch may write over its own input.
    ...members.flatMap((member) => [atLane(OUT), schedule.read(member)]),
    ...members.map((_, at) => access('store', at * batch.stride)).reverse(),
    [...getLocal(done), ...intConstant(VECTOR_BYTES), ...Core.add, ...setLocal(done)],
  ];
  const code = [
    ...Array.from({ length: integers }, (_, local) => wordsToBytes(local)),
    [...hasMore, ...Core.if],
    schedule.prologue(),
    [...Core.loop, ...turn.flat(), ...hasMore, ...Core.repeatIf, ...Core.end],
    Core.end,
    batch.returnsTotal ? sumOfLanes(total) : [],
  ].flat();
  const parameters = [...Array(integers).fill(ValueType.i32), ...Array(numbers).fill(ValueType.f32)];
  return {
    name: batch.name,
    parameters,
    results: sizes.map(() => ValueType.f32),
    vectorLocals: sizes.length + schedule.localCount,
    code,
  };
}

/**
 * Compiles batches to one WebAssembly module, which imports `env.memory` and exports each batch by its name.
 * They compute in f32, four lanes at a time, and so round `count` up to a multiple of four.
 */
export function emitSIMD(kernels: readonly Kernel[], batches: readonly Batch[]): Uint8Array<ArrayBuffer> {
  return encodeModule(batches.map((batch) => encodeBatch(kernels, batch)));
}
