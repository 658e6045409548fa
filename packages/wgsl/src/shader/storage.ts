import type { Params } from '@isofield/field';
import { gridTableOf, isLink, isParam, type Node } from '@isofield/field/internal';
import { checkStored } from './limits.ts';
import { type Quantity, readQuantity, type Varying } from './quantity.ts';

/** Where a loop's records are. */
export interface Span {
  readonly start: Quantity;
  readonly count: Quantity;
}

/** Records whose number follows a parameter. Their place is settled by each `layOut`. */
interface Region {
  readonly countOf: (params: Params | undefined) => number;
  readonly columns: readonly Varying[];
  start: number;
  count: number;
}

function followsParams({ placement, args, colors }: Node): boolean {
  return [...placement, ...args, ...colors].some((argument) => {
    if (typeof argument === 'number') return false;
    return isLink(argument) ? argument.stride > 0 && isParam(argument.source) : argument.paramSet.size > 0;
  });
}

/** The storage buffer: the records of fixed length, then the regions that grow and shrink. */
export class Storage {
  readonly variable: string;
  isUsed = false;
  private readonly quantities: Quantity[] = [];
  private readonly regions: Region[] = [];
  private readonly spans = new Map<Node, Span>();
  private unchanging: Float32Array<ArrayBuffer> | undefined;

  constructor(prefix: string) {
    this.variable = `${prefix}data`;
  }

  addRecords(records: readonly (readonly Quantity[])[]): Span {
    this.isUsed = true;
    const start = this.quantities.length;
    for (const record of records) for (const quantity of record) this.quantities.push(quantity);
    checkStored(this.quantities.length);
    return { start, count: records.length };
  }

  /** Adds a record of `columns` for each instance, unless the node has them already. */
  addInstances(node: Node, columns: readonly Varying[]): Span {
    this.isUsed = true;
    const span =
      this.spans.get(node) ??
      (followsParams(node)
        ? this.addRegion(node, node.count, columns)
        : this.addFixed(node.count(undefined), columns));
    this.spans.set(node, span);
    return span;
  }

  /** Adds an outline's or a grid's table, unless it is there already, and gives its start. */
  addTable(node: Node): Quantity {
    this.isUsed = true;
    let table: ArrayLike<number> = [];
    // A region is always counted just before it is read.
    const countOf = (params: Params | undefined) => {
      table = node.table?.(params) ?? gridTableOf(node);
      return table.length;
    };
    const columns: Varying[] = [{ label: 'table', read: (_, index = 0) => table[index] }];
    const span =
      this.spans.get(node) ??
      (node.table && node.paramSet.size > 0
        ? this.addRegion(node, countOf, columns)
        : this.addFixed(countOf(undefined), columns));
    this.spans.set(node, span);
    return span.start;
  }

  private addFixed(count: number, columns: readonly Varying[]): Span {
    const start = this.quantities.length;
    checkStored(start + count * columns.length);
    for (let instance = 0; instance < count; instance++) {
      for (const column of columns) this.quantities.push(column.read(undefined, instance));
    }
    return { start, count };
  }

  private addRegion(node: Node, countOf: Region['countOf'], columns: readonly Varying[]): Span {
    const region = { countOf, columns, start: 0, count: 0 };
    this.regions.push(region);
    const { name } = node.definition;
    return {
      start: { label: `${name}Start`, read: () => region.start },
      count: { label: `${name}Count`, read: () => region.count },
    };
  }

  /** Places the regions, and gives the buffer's length. It must come before any span is read. */
  layOut(params: Params | undefined): number {
    let length = this.quantities.length;
    for (const region of this.regions) {
      region.start = length;
      region.count = region.countOf(params);
      length += region.count * region.columns.length;
    }
    checkStored(length);
    // WebGPU cannot bind an empty buffer.
    return Math.max(length, 1);
  }

  declare(attributes: string): string {
    return `${attributes} var<storage, read> ${this.variable}: array<f32>;`;
  }

  pack(params: Params | undefined): Float32Array<ArrayBuffer> {
    if (this.unchanging) return this.unchanging;
    const data = new Float32Array(this.layOut(params));
    let at = 0;
    for (const quantity of this.quantities) data[at++] = readQuantity(quantity, params);
    for (const { columns, count } of this.regions) {
      for (let instance = 0; instance < count; instance++) {
        for (const column of columns) data[at++] = column.read(params, instance);
      }
    }
    if (this.regions.length === 0 && this.quantities.every((quantity) => typeof quantity === 'number')) {
      this.unchanging = data;
    }
    return data;
  }
}
