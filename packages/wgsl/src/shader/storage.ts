import type { Params } from '@isofield/field';
import {
  type Argument,
  isPerCopy,
  measure,
  type ParamSet,
  readArgument,
  withParamsOf,
} from '@isofield/field/internal/graph';
import { type Body, gridTableOf } from '@isofield/field/internal/tree';
import { checkStored } from './limits.ts';

/** Numbers whose count follows a parameter: a row for each instance or copy, or else an outline's table. */
interface Region {
  readonly node: Body;
  readonly paramSet: ParamSet;
  readonly columns?: readonly Argument[];
  /** As of the last `pack`. */
  start: number;
}

/** Where a loop's rows are. */
export interface Span {
  readonly start: Argument;
  readonly count: Argument;
}

const startOf = ({ start }: Region) => start;
const countOf = ({ node }: Region, params: Params | undefined) => node.count(params);

function numbersOf(
  { node, columns }: Pick<Region, 'node' | 'columns'>,
  params: Params | undefined,
): ArrayLike<number> {
  if (!columns) return node.table?.(params) ?? gridTableOf(node);
  const count = node.count(params);
  checkStored(count * columns.length);
  const numbers = new Float32Array(count * columns.length);
  for (let copy = 0, at = 0; copy < count; copy++)
    for (const column of columns) numbers[at++] = readArgument(column, params, copy);
  return numbers;
}

/** The storage buffer: what has a fixed length, then the regions that grow and shrink. */
export class Storage {
  readonly variable: string;
  isUsed = false;
  readonly #fixed: Argument[] = [];
  readonly #regions: Region[] = [];
  readonly #spans = new Map<Body, Span>();
  #unchanging: Float32Array<ArrayBuffer> | undefined;

  constructor(prefix: string) {
    this.variable = `${prefix}data`;
  }

  /** Stores some records end to end, and gives where the first starts. */
  addRecords(records: readonly ArrayLike<Argument>[]): number {
    this.isUsed = true;
    const start = this.#fixed.length;
    checkStored(records.reduce((sum, { length }) => sum + length, start));
    for (const record of records) for (let at = 0; at < record.length; at++) this.#fixed.push(record[at]);
    return start;
  }

  /** Stores a row of `columns` for each of a node's instances or copies, or else its table, unless it is there already. */
  place(node: Body, columns?: readonly Argument[]): Span {
    let span = this.#spans.get(node);
    if (span) return span;
    const paramSet = withParamsOf(
      node.table?.inputs ?? [...node.placement, ...node.args, ...node.colors].filter(isPerCopy),
    );
    const region = { node, paramSet, columns, start: 0 };
    if (paramSet.size > 0) this.#regions.push(region);
    else region.start = this.addRecords([numbersOf(region, undefined)]);
    span = { start: measure(region, startOf), count: measure(region, countOf) };
    this.#spans.set(node, span);
    this.isUsed = true;
    return span;
  }

  declare(attributes: string): string {
    return `${attributes} var<storage, read> ${this.variable}: array<f32>;`;
  }

  /** It also places the regions, so it must come before any span is read. */
  pack(params: Params | undefined): Float32Array<ArrayBuffer> {
    if (this.#unchanging) return this.#unchanging;
    let length = this.#fixed.length;
    const parts = this.#regions.map((region) => {
      const numbers = numbersOf(region, params);
      region.start = length;
      length += numbers.length;
      checkStored(length);
      return numbers;
    });
    // WebGPU cannot bind an empty buffer.
    const data = new Float32Array(Math.max(length, 1));
    for (const [at, number] of this.#fixed.entries()) data[at] = readArgument(number, params);
    for (const [at, numbers] of parts.entries()) data.set(numbers, this.#regions[at].start);
    if (parts.length === 0 && this.#fixed.every((number) => typeof number === 'number'))
      this.#unchanging = data;
    return data;
  }
}
