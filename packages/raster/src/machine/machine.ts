// A *machine* is one thread's working memory, and the *batches* that run on it. A batch is a kernel compiled into a
// loop over many points, or *lanes*. The build compiles each batch twice, to WebAssembly SIMD and to JavaScript, and
// both take the same addresses.
import { bindJavaScript } from '../generated/javascript.ts';
import type { OperationName } from '../generated/operations.ts';
import { NODE_MODULES, OPERATIONS_MODULE } from '../generated/wasm.ts';
import type { CustomKernel } from '../program/resolved.ts';
import type { Batch, Batches, NodeBatches, StartModule } from './batch.ts';
import { customBatches } from './custom.ts';
import {
  BLOCK,
  BLOCK_PIXELS,
  LANE_NUMBERS,
  LANES,
  MEMORY_BYTES,
  PLANE,
  rowsOf,
  UNIT_GRADIENTS,
} from './memory.ts';
import { type BatchSource, compileBatch, interpretBatch } from './run-time.ts';

/** What runs the kernels. By default, WebAssembly SIMD where it is allowed and plain JavaScript elsewhere. */
export type RasterBackend = 'auto' | 'wasm' | 'javascript';

/** The batches that some kinds have besides. A warp's own give its x, and an outline's the distance to one piece. */
export type Part = 'y' | 'spread' | 'crossing';

const PAGE_BYTES = 65_536;

/** Throws unless there are batches for a kind of node: a type and a name, such as "shape circle". */
export function checkKind(kind: string): void {
  if (Object.hasOwn(NODE_MODULES, kind)) return;
  const [type, ...name] = kind.split(' ');
  throw new Error(`There is no CPU kernel for the ${type} "${name.join(' ')}"`);
}

/** A memory, and the batches that work on it. */
export class Machine {
  readonly floats: Float32Array;
  readonly words: Int32Array;
  /** The rows of the block of pixels. Making a view takes longer than copying one. */
  readonly blockRows: readonly Int32Array[];
  /** The kernels of `kernels/`. */
  readonly run: Readonly<Record<OperationName, Batch>>;
  readonly #nodes = new Map<string, NodeBatches>();
  readonly #customs = new WeakMap<CustomKernel['program'], NodeBatches>();
  readonly #compiled = new WeakMap<object, Record<string, Batch>>();

  /** `load` gives the batches of a built-in kind. Only WebAssembly has a `start`. */
  constructor(
    buffer: ArrayBuffer,
    operations: Batches,
    private readonly load: (kind: string) => Batches,
    private readonly start?: StartModule,
  ) {
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
    this.blockRows = rowsOf(this.words.subarray(BLOCK_PIXELS));
    this.run = operations as Machine['run'];
    for (let lane = 0; lane < LANES; lane++) this.floats[LANE_NUMBERS + lane] = lane;
    for (const plane of [0, 3]) this.run.fill(LANES, UNIT_GRADIENTS + plane * PLANE, 1);
  }

  /** Each kind is loaded when it is first met, so the size of the catalogue costs no time. */
  node(kind: string, part?: Part): NodeBatches {
    const name = part ? `${kind} ${part}` : kind;
    let node = this.#nodes.get(name);
    if (!node) {
      const batches = this.load(kind);
      node = { value: batches[name], dual: batches[`${name} dual`] };
      this.#nodes.set(name, node);
    }
    return node;
  }

  custom(kernel: CustomKernel): NodeBatches {
    const node = this.#customs.get(kernel.program) ?? customBatches(kernel.program, this.floats, this.start);
    this.#customs.set(kernel.program, node);
    return node;
  }

  /** One form of some code that the build could not know of. It is made once, and lives as long as `code`. */
  compiled(code: object, form: string, sourceOf: () => BatchSource): Batch {
    let forms = this.#compiled.get(code);
    if (!forms) {
      forms = {};
      this.#compiled.set(code, forms);
    }
    if (!forms[form]) {
      const source = sourceOf();
      forms[form] = compileBatch(source, this.start) ?? interpretBatch(source, this.floats);
    }
    return forms[form];
  }
}

const fromHex = (hex: string) =>
  new Uint8Array(hex.length / 2).map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16));

/** The machine, or why there can't be one. */
function startWasm(): Machine | Error {
  try {
    const pages = Math.ceil(MEMORY_BYTES / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const start: StartModule = (bytes) =>
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } }).exports as Batches;
    const load = (kind: string) => start(fromHex(NODE_MODULES[kind]));
    return new Machine(memory.buffer, start(fromHex(OPERATIONS_MODULE)), load, start);
  } catch (cause) {
    return new Error(
      `WebAssembly SIMD is not available here, so use the back end "auto" or "javascript". ${cause}`,
      { cause },
    );
  }
}

function startJavaScript(): Machine {
  const buffer = new ArrayBuffer(MEMORY_BYTES);
  const batches = bindJavaScript(buffer);
  const words = new Int32Array(buffer);
  // The kernel would take a pixel for a float, and JavaScript changes the bits of those that spell NaN.
  const copyRows: Batch = (count, out, first, second, third, fourth) => {
    for (let lane = 0; lane < count; lane++) {
      words[out + lane] = words[first + lane];
      words[out + BLOCK + lane] = words[second + lane];
      words[out + 2 * BLOCK + lane] = words[third + lane];
      words[out + 3 * BLOCK + lane] = words[fourth + lane];
    }
  };
  return new Machine(buffer, { ...batches, copyRows }, () => batches);
}

let wasm: Machine | Error | undefined;
let javascript: Machine | undefined;

/** This thread's machine for a back end. */
export function machineFor(backend: RasterBackend): Machine {
  if (backend !== 'javascript') {
    wasm ??= startWasm();
    if (wasm instanceof Machine) return wasm;
    if (backend === 'wasm') throw wasm;
  }
  javascript ??= startJavaScript();
  return javascript;
}
