import type { Chunk } from '../linker/link.ts';

/** The WGSL function of one kind of node. */
export interface NodeKernel {
  /** The function to call. */
  readonly name: string;
  /** Defines it. */
  readonly chunk: Chunk;
}

/** A kind of node, such as `{ type: 'shape', name: 'circle' }`. */
export interface NodeKind {
  readonly type: string;
  readonly name: string;
  /** Which of its kernels, if it has several: a warp's `x`, `y` or `spread`. */
  readonly part?: string;
}

export type KernelTable<Entry> = Readonly<Record<string, Entry | undefined>>;

export function lookUp<Entry>(table: KernelTable<Entry>, kind: NodeKind): Entry {
  const entry = table[[kind.type, kind.name, kind.part].join(' ').trimEnd()];
  if (!entry) throw new Error(`There is no WGSL for the ${kind.type} "${kind.name}"`);
  return entry;
}
