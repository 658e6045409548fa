import { bindJavaScript } from '../generated/javascript.ts';
import type { OperationName } from '../generated/operations.ts';
import { LANE_NUMBERS, LANES, MEMORY_BYTES } from './memory.ts';

/** What runs the kernels. By default, WebAssembly SIMD where it is allowed and plain JavaScript elsewhere. */
export type RasterBackend = 'auto' | 'wasm' | 'javascript';

/** Runs a kernel on `count` lanes. It takes the addresses of planes, and then what all lanes share. */
export type Batch = (count: number, out: number, ...inputs: number[]) => void;

/** The batches of one kind of node. The dual gives three planes: the value and two derivatives. */
export interface NodeBatches {
  readonly value: Batch;
  readonly dual: Batch;
}

/** A memory, and the batches that work on it. */
export interface Machine {
  readonly floats: Float32Array;
  readonly words: Int32Array;
  readonly run: Readonly<Record<OperationName, Batch>>;
  /** `kind` is a type and a name, such as "shape circle". */
  node(kind: string): NodeBatches;
}

let machine: Machine | undefined;

export function machineFor(_backend: RasterBackend): Machine {
  if (machine) return machine;
  const buffer = new ArrayBuffer(MEMORY_BYTES);
  const batches = bindJavaScript(buffer);
  const floats = new Float32Array(buffer);
  for (let lane = 0; lane < LANES; lane++) floats[LANE_NUMBERS + lane] = lane;
  machine = {
    floats,
    words: new Int32Array(buffer),
    run: batches as Machine['run'],
    node: (kind) => ({ value: batches[kind], dual: batches[`${kind} dual`] }),
  };
  return machine;
}
