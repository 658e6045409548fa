import type { Params } from '@isofield/field';
import { clampToLink, isParam, type Link, sourceValue } from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';
import { anchoredTable } from './anchors.ts';

/** Where a column's numbers come from. */
export interface ColumnSource {
  /** Whether it is read as a whole, by its position: an outline's pieces, or a grid's texels. */
  readonly isTable?: boolean;
  read(params: Params | undefined): Float32Array;
  /** Whether these parameters give the fixed or default numbers. Any others may change without notice. */
  isSettled(params: Params | undefined): boolean;
}

/** One packed array, and its place among all of them. */
export interface Column extends ColumnSource {
  readonly position: number;
}

/** A packed option of some instances, clamped. It reads as the caller's own array unless something is out of range. */
export function packedColumn(link: Link): ColumnSource {
  const { source } = link;
  const [min, max] = [clampToLink(link, -Infinity), clampToLink(link, Infinity)];
  return {
    read(params) {
      const data = sourceValue(link, params) as Float32Array;
      if (!isParam(source)) return data;
      let fits = !link.range.integer;
      if (min > -Infinity || max < Infinity) {
        for (let index = 0; fits && index < data.length; index++)
          fits = data[index] >= min && data[index] <= max;
      }
      return fits ? data : data.map((value) => clampToLink(link, value));
    },
    isSettled: (params) => !isParam(source) || sourceValue(link, params) === source.value,
  };
}

const singles = /* @__PURE__ */ new WeakMap<Float64Array, Float32Array>();

/** An outline's table. */
export function tableColumn(node: Body): ColumnSource {
  return {
    read(params) {
      const table = node.table?.(params) as Float64Array;
      const single = singles.get(table) ?? anchoredTable(table);
      singles.set(table, single);
      return single;
    },
    isTable: true,
    isSettled: () => node.paramSet.size === 0,
  };
}

/** A table that never changes. */
export function fixedColumn(table: Float32Array): ColumnSource {
  return { read: () => table, isTable: true, isSettled: () => true };
}
