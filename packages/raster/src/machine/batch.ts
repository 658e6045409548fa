/** Runs a kernel on `count` lanes. It takes the addresses of planes, and then what all lanes share. */
export type Batch = (count: number, out: number, ...inputs: number[]) => void;

export type Batches = Readonly<Record<string, Batch>>;

/** The batches of one kind of node. The dual gives three planes: the value and two derivatives. */
export interface NodeBatches {
  readonly value: Batch;
  readonly dual: Batch;
}

/** Compiles a WebAssembly module, and binds it to a machine's memory. */
export type StartModule = (module: Uint8Array<ArrayBuffer>) => Batches;
