import { checkNames, reject } from '@isofield/field/internal/checks';
import type { RasterBackend } from './machine/machine.ts';

/** What every function of this package takes. */
export interface BackendOptions {
  /** Default `'auto'`. `'wasm'` throws where WebAssembly is forbidden, and `'javascript'` never tries it. */
  readonly backend?: RasterBackend;
}

/** What `sample` takes. */
export interface SampleOptions extends BackendOptions {
  /** Receives the values, in place of a new array. It holds exactly one for each pixel. */
  readonly into?: Float32Array<ArrayBuffer>;
}

/** What `rasterize` takes. */
export interface RasterizeOptions extends BackendOptions {
  /** Receives the pixels, in place of a new array: the `data` of an `ImageData` of the same size, for one. */
  readonly into?: Uint8ClampedArray<ArrayBuffer>;
}

/** Throws at an option that is neither `backend`, `into` nor one of `others`. Returns the back end. */
export function checkOptions(
  owner: string,
  options: BackendOptions,
  others: readonly string[] = [],
): RasterBackend {
  checkNames(owner, options, ['backend', 'into', ...others]);
  const { backend = 'auto' } = options;
  if (backend !== 'auto' && backend !== 'wasm' && backend !== 'javascript')
    reject(`${owner}: backend`, '"auto", "wasm" or "javascript"', backend);
  return backend;
}

/** The caller's array, once checked, or else a new one. */
export function outputArray<Numbers extends Float32Array | Uint8ClampedArray>(
  label: string,
  Type: new (length: number) => Numbers,
  length: number,
  given: Numbers | undefined,
): Numbers {
  if (given === undefined) return new Type(length);
  // By its tag, since an array from another realm is no instance of this one's class.
  if (given?.[Symbol.toStringTag] !== Type.name) reject(label, `a ${Type.name}`, given);
  if (given.length !== length)
    throw new RangeError(`${label} must have a length of ${length}, not ${given.length}`);
  if (given.byteOffset % 4 !== 0)
    throw new RangeError(`${label} must start at a multiple of 4 bytes, not at ${given.byteOffset}`);
  return given;
}
