import type { Chunk } from '../linker/link.ts';

/** The WGSL function of one kind of node. */
export interface NodeKernel {
  /** The function to call. */
  readonly name: string;
  /** Defines it. */
  readonly chunk: Chunk;
}

/** A node's function as its public chunk has it, with vectors among its arguments. */
export interface GroupedKernel extends NodeKernel {
  /** How many of the node's numbers each argument takes. */
  readonly widths: readonly number[];
}

/** A kind of node, such as `{ type: 'shape', name: 'circle' }`. */
export interface NodeKind {
  readonly type: string;
  readonly name: string;
  /** Which of its kernels, if it has several: a warp's `x`, `y` or `spread`. */
  readonly part?: string;
}

export type KernelTable<Entry> = Readonly<Record<string, Entry | undefined>>;

export function unknownKind({ type, name }: NodeKind): Error {
  return new Error(
    `There is no WGSL for the ${type} "${name}". Upgrade @isofield/wgsl to match @isofield/field.`,
  );
}

export function lookUp<Entry>(table: KernelTable<Entry>, kind: NodeKind): Entry {
  const entry = table[[kind.type, kind.name, kind.part].join(' ').trimEnd()];
  if (!entry) throw unknownKind(kind);
  return entry;
}
