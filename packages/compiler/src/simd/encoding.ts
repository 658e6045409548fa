// The parts of WebAssembly's binary format that the back end writes.

export type Bytes = readonly number[];

export const ValueType = { i32: 0x7f, f32: 0x7d, v128: 0x7b } as const;

/** Instructions that are not vector ones. Those that open a block give it no result. */
export const Core = {
  loop: [0x03, 0x40],
  if: [0x04, 0x40],
  end: [0x0b],
  repeatIf: [0x0d, 0],
  setGlobal: [0x24, 0],
  add: [0x6a],
  shiftLeft: [0x74],
  less: [0x48],
  addFloat: [0x92],
} as const;

/** Vector instructions, by their number after the prefix. They act on four floats unless the name says otherwise. */
const VECTOR = {
  load: 0x00,
  loadSplat: 0x09,
  store: 0x0b,
  shuffle: 0x0d,
  splatInt: 0x11,
  splat: 0x13,
  splatDouble: 0x14,
  extractLane: 0x1f,
  equalInt: 0x37,
  notEqualInt: 0x38,
  lessInt: 0x3a,
  greaterInt: 0x3c,
  lessOrEqualInt: 0x3e,
  greaterOrEqualInt: 0x40,
  equal: 0x41,
  notEqual: 0x42,
  less: 0x43,
  greater: 0x44,
  lessOrEqual: 0x45,
  greaterOrEqual: 0x46,
  not: 0x4d,
  and: 0x4e,
  or: 0x50,
  xor: 0x51,
  select: 0x52,
  anyTrue: 0x53,
  fromDouble: 0x5e,
  toDouble: 0x5f,
  ceil: 0x67,
  floor: 0x68,
  trunc: 0x69,
  nearest: 0x6a,
  truncDouble: 0x7a,
  shiftLeft: 0xab,
  shiftRightSigned: 0xac,
  shiftRight: 0xad,
  addInt: 0xae,
  subtractInt: 0xb1,
  multiplyInt: 0xb5,
  abs: 0xe0,
  negate: 0xe1,
  sqrt: 0xe3,
  add: 0xe4,
  subtract: 0xe5,
  multiply: 0xe6,
  divide: 0xe7,
  // The "pseudo" forms: one x86 instruction each, where those that order zeros and pass on NaN take eight.
  min: 0xea,
  max: 0xeb,
  addDouble: 0xf0,
  subtractDouble: 0xf1,
  multiplyDouble: 0xf2,
  divideDouble: 0xf3,
  toInt: 0xf8,
  fromInt: 0xfa,
  fromUint: 0xfb,
};

export type Instruction = keyof typeof VECTOR;

/** LEB128. */
export function unsigned(value: number): Bytes {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): Bytes {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

export const vector = (instruction: Instruction): Bytes => [0xfd, ...unsigned(VECTOR[instruction])];
export const getLocal = (index: number): Bytes => [0x20, ...unsigned(index)];
export const setLocal = (index: number): Bytes => [0x21, ...unsigned(index)];
export const intConstant = (value: number): Bytes => [0x41, ...signed(value | 0)];
export const floatConstant = (value: number): Bytes => [
  0x43,
  ...new Uint8Array(Float32Array.of(value).buffer),
];
export const doubleConstant = (value: number): Bytes => [
  0x44,
  ...new Uint8Array(Float64Array.of(value).buffer),
];

/** A load or a store, `words` past the address on the stack. */
export function access(instruction: 'load' | 'loadSplat' | 'store', words: number): Bytes {
  return [...vector(instruction), 2, ...unsigned(4 * words)];
}

/** An exported function, whose own locals are one i32 and then some vectors. */
export interface EncodedFunction {
  readonly name: string;
  readonly parameters: readonly number[];
  readonly results: readonly number[];
  readonly vectorLocals: number;
  readonly code: Bytes;
}

const sized = (bytes: Bytes): Bytes => [...unsigned(bytes.length), ...bytes];
const list = (items: readonly Bytes[]): Bytes => [...unsigned(items.length), ...items.flat()];
const text = (name: string) =>
  sized(
    [...encodeURIComponent(name).matchAll(/%(..)|./g)].map(([char, hex]) =>
      hex ? Number.parseInt(hex, 16) : char.charCodeAt(0),
    ),
  );

/** A module of some functions. It imports `env.memory`, and has one vector global. */
export function encodeModule(functions: readonly EncodedFunction[]): Uint8Array<ArrayBuffer> {
  const section = (id: number, items: readonly Bytes[]) => [id, ...sized(list(items))];
  const each = (encode: (item: EncodedFunction, index: number) => Bytes) => functions.map(encode);
  const magicAndVersion = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = each(({ parameters, results }) => [0x60, ...sized(parameters), ...sized(results)]);
  const memory = [...text('env'), ...text('memory'), 0x02, 0x00, 0];
  const zeroedGlobal = [ValueType.v128, 0x01, 0xfd, 0x0c, ...Array(16).fill(0), ...Core.end];
  const exports = each(({ name }, index) => [...text(name), 0x00, ...unsigned(index)]);
  const bodies = each(({ vectorLocals, code }) =>
    sized([2, 1, ValueType.i32, ...unsigned(vectorLocals), ValueType.v128, ...code, ...Core.end]),
  );
  const signatures = each((_, index) => unsigned(index));
  return Uint8Array.from([
    ...magicAndVersion,
    ...section(1, types),
    ...section(2, [memory]),
    ...section(3, signatures),
    ...section(6, [zeroedGlobal]),
    ...section(7, exports),
    ...section(10, bodies),
  ]);
}
