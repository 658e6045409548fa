import type { Argument } from '@isofield/field/internal/graph';

const WORDS = { u32: 1, f32: 1, vec2u: 2, vec2f: 2, vec4u: 4, vec4f: 4 } as const;

/** A record in a typed array, laid out as WGSL lays out a struct with these members. */
export interface Layout<Name extends string = string> {
  readonly members: Readonly<Record<Name, keyof typeof WORDS>>;
  /** Where each member starts, in 4-byte words. */
  readonly at: Readonly<Record<Name, number>>;
  readonly words: number;
}

/** Works out where the members of a record go. */
export function layout<Name extends string>(members: Record<Name, keyof typeof WORDS>): Layout<Name> {
  const at = {} as Record<Name, number>;
  let end = 0;
  let alignment = 1;
  for (const name in members) {
    const words = WORDS[members[name]];
    at[name] = Math.ceil(end / words) * words;
    end = at[name] + words;
    alignment = Math.max(alignment, words);
  }
  return { members, at, words: Math.ceil(end / alignment) * alignment };
}

/** One record as a list of arguments. What is left out is zero. */
export function arrange<Name extends string>(
  { at, words }: Layout<Name>,
  record: Partial<Record<NoInfer<Name>, readonly Argument[]>>,
): Argument[] {
  const list: Argument[] = Array(words).fill(0);
  for (const name in record)
    record[name as Name]?.forEach((value, index) => {
      list[at[name as Name] + index] = value;
    });
  return list;
}

/** The members of one record. Those left out are zero. */
export type Members<L> =
  L extends Layout<infer Name> ? Partial<Record<Name, number | readonly number[]>> : never;

/** Packs records into words, each starting `stride` words after the last. */
export function pack<Name extends string>(
  { members, at, words }: Layout<Name>,
  records: readonly Members<Layout<Name>>[],
  stride = words,
): Uint32Array<ArrayBuffer> {
  const integers = new Uint32Array(records.length * stride);
  const floats = new Float32Array(integers.buffer);
  for (const name in members) {
    const target = members[name].includes('f') ? floats : integers;
    for (let index = 0; index < records.length; index++) {
      const value: number | readonly number[] = records[index][name] ?? 0;
      if (typeof value === 'number') target[index * stride + at[name]] = value;
      else target.set(value, index * stride + at[name]);
    }
  }
  return integers;
}
